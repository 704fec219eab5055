#include "core/base/random.h"
#include "core/text/caseless_finder.h"
#include "tests/support/test_registry.h"

using namespace leaven;

class CaselessFinderTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithQt()
    {
        // Letters whose cases differ in length, such as k and the Kelvin sign, and some without case.
        const QStringList letters =
            QString::fromUtf8("a A k K \u212A s S ſ σ ς Σ é É д Д 退 1 \U00010400 \U00010428").split(' ');
        Random random(1);
        const auto draw = [&](std::size_t length) {
            QString text;
            while (length-- > 0)
                text += letters[qsizetype(random.below(std::size_t(letters.size())))];
            return text;
        };
        int found = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const QString piece = draw(1 + random.below(3));
            const CaselessFinder finder(piece.toStdString());
            for (int round = 0; round < 30; ++round) {
                const QString text = draw(random.below(12));
                const bool expected = text.toCaseFolded().contains(piece.toCaseFolded());
                QVERIFY2(finder.isIn(text.toStdString()) == expected, qPrintable(piece + " in " + text));
                found += expected ? 1 : 0;
            }
        }
        QVERIFY(found > 1000);
    }
};

LEAVEN_TEST(CaselessFinderTest)
#include "caseless_finder_test.moc"
