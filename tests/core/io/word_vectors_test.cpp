#include "core/io/vector_matching.h"
#include "tests/support/archives.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"

#include <QtEndian>

using namespace leaven;

namespace {

WordVectors vectorsIn(const std::string& bytes, const Corpus& corpus)
{
    VectorFile file(test::sourceOf("vectors", bytes), {});
    return matchVectors(file, corpus);
}

/// For the words "at", "card" and "paris", the first of which is half of the tokens.
WordVectors vectorsIn(const std::string& bytes)
{
    return vectorsIn(bytes, buildCorpus(test::stringsOf({"at at card paris"}), {.pretokenized = true}));
}

std::vector<float> valuesOf(const WordVectors& vectors)
{
    return {vectors.values.values().begin(), vectors.values.values().end()};
}

std::string floatBytes(std::vector<float> values)
{
    std::string bytes(values.size() * sizeof(float), '\0');
    qToLittleEndian<float>(values.data(), qsizetype(values.size()), bytes.data());
    return bytes;
}

} // namespace

class WordVectorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesTheSameVectors()
    {
        const std::string glove = "card 0.25 -1\nother 5 5\nat 1e1 2\n";
        const std::vector<std::string> files{
            glove,
            "\uFEFF3 2\r\ncard 0.25 -1 \r\nother 5 5 \r\n\r\nat\t+10\t2",
            "3 2\ncard " + floatBytes({0.25, -1}) + "\nother " + floatBytes({5, 5}) + "\nat " +
                floatBytes({10, 2}) + "\n",
            "3 2\ncard " + floatBytes({0.25, -1}) + "other " + floatBytes({5, 5}) + "at " +
                floatBytes({10, 2}),
            "leaven-int8 3 2\ncard " + floatBytes({0.25}) + "\x01\xFC\nother " + floatBytes({1}) +
                "\5\5\nat " + floatBytes({2}) + "\5\1\n",
            test::gzipped(glove),
            test::zipped({{"README", "Read me first."}, {"vectors.txt", glove}})};
        for (const std::string& file : files) {
            const WordVectors vectors = vectorsIn(file);
            QCOMPARE(valuesOf(vectors), (std::vector<float>{10, 2, 0.25, -1, 0, 0}));
            QCOMPARE(vectors.wordsInFile, 3U);
            QCOMPARE(vectors.knownWords, 2U);
            QCOMPARE(vectors.coverage, 0.75);
        }
    }

    void oddTokensShiftNothing()
    {
        const WordVectors vectors =
            vectorsIn(". . . 0.1 0.2\n 7 7\nat name@example.com 8 8\nat\u00A0home 9 9\ncaf\xE9\x85 6 6\n"
                      "card 24 7 7\nat 1 2\ncard 3 4\nat 5 5\n");
        QCOMPARE(valuesOf(vectors), (std::vector<float>{1, 2, 3, 4, 0, 0}));
    }

    void recordsMayStraddleTheBuffer()
    {
        const std::string text = QByteArray("filler 0.123 0.456\n").repeated(70'000).toStdString();
        QCOMPARE(vectorsIn(text + "paris 1 2\n").values[2][1], 2.0F);
        const std::string binary =
            QByteArray::fromStdString("filler " + floatBytes({1, 1})).repeated(70'000).toStdString();
        QCOMPARE(vectorsIn("70001 2\n" + binary + "paris " + floatBytes({1, 2})).values[2][1], 2.0F);
    }

    void unusableVectorsAreCountedAndZero()
    {
        const WordVectors vectors = vectorsIn("at nan 1\ncard 1 -inf\nparis 0 0\n");
        QCOMPARE(valuesOf(vectors), std::vector<float>(6));
        QCOMPARE(vectors.unusableWords, 3U);
        QCOMPARE(vectors.coverage, 0.0);
    }

    void capitalsServeOnlyWhenNeeded()
    {
        QCOMPARE(valuesOf(vectorsIn("Paris 1 1\nPARIS 2 2\nCard 3 3\ncard 4 4\n")),
                 (std::vector<float>{0, 0, 4, 4, 1, 1}));
    }

    void phrasesAndTagsBorrowVectors()
    {
        const Corpus corpus = buildCorpus(test::stringsOf({"#fail credit_card"}),
                                          {.hashtags = TokenRule::Keep, .phrases = true});
        QCOMPARE(valuesOf(vectorsIn("credit 1 2\ncard 3 4\nfail 5 6\n", corpus)),
                 (std::vector<float>{5, 6, 2, 3}));
    }

    void aGermanLocaleChangesNothing()
    {
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::German));
        const WordVectors vectors = vectorsIn("at 0.25 1.5\n");
        QLocale::setDefault(before);
        QCOMPARE(vectors.values[0][0], 0.25F);
    }

    void wrongFilesAreNamed()
    {
        LEAVEN_VERIFY_REFUSED(vectorsIn("a 1 2 3\nb 1 2 3\nother 1"),
                              "line 3: It seems to be a file of word vectors that is cut off");
        LEAVEN_VERIFY_REFUSED(vectorsIn("2 2\nat " + floatBytes({1, 2}) + "other " + floatBytes({1})),
                              "cut off");
        LEAVEN_VERIFY_REFUSED(vectorsIn("a 1 2\nb 1 2\nat 1 x\n"), "line 3: \"x\" is not a number");
        LEAVEN_VERIFY_REFUSED(vectorsIn("2 2\nat 1 2 3\ncard 1 2 3\n"), "The header promises 2 numbers");
        LEAVEN_VERIFY_REFUSED(vectorsIn("label\ttext\n1\tmy card is late\n"), "a file of texts");
        LEAVEN_VERIFY_REFUSED(vectorsIn("\xBA\x16\x4F\x2F\x0C"), "fastText's own format");
        LEAVEN_VERIFY_REFUSED(vectorsIn("1 5000\nat 1 2\n"), "4,096 dimensions");
        LEAVEN_VERIFY_REFUSED(vectorsIn(""), "is empty");
    }

    void theBundledVectorsKnowEnglishOnly()
    {
        const WordVectors english = bundledWordVectors(buildCorpus(sampleDataset().texts, {}));
        if (english.name.empty())
            QSKIP("This build has no bundled vectors.");
        QVERIFY(english.coverage > 0.95);
        QCOMPARE(english.values.columns(), 100U);
        QVERIFY(bundledWordVectors(
                    buildCorpus(test::stringsOf({"A encomenda não chegou e o cartão foi cobrado"}), {}))
                    .coverage < 0.3);
    }
};

LEAVEN_TEST(WordVectorsTest)
#include "word_vectors_test.moc"
