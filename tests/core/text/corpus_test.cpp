#include "core/base/parallel.h"
#include "core/text/corpus.h"
#include "core/text/language.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <fstream>

using namespace leaven;

namespace {

Corpus corpusOfTexts(const std::vector<std::string>& texts, const CleaningSettings& settings = {})
{
    return buildCorpus(test::stringsOf(texts), settings);
}

QString spelledOut(const Documents& documents, const Vocabulary& vocabulary)
{
    QStringList rows;
    for (std::size_t row = 0; row < documents.size(); ++row) {
        QStringList words;
        for (const WordId word : documents[row])
            words << QString::fromStdString(vocabulary[word]);
        rows << words.join(u' ');
    }
    return rows.join(u'|');
}

QString afterCleaning(const std::vector<std::string>& texts, const CleaningSettings& settings = {})
{
    const Corpus corpus = corpusOfTexts(texts, settings);
    return spelledOut(corpus.documents, corpus.vocabulary());
}

} // namespace

class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void stopWordsAreFunctionWords()
    {
        QCOMPARE(afterCleaning({"RT I'm sure I’m not, don't: it's the computer system, in Qt or C# x"}),
                 "sure computer system qt c#");
        QCOMPARE(afterCleaning({"the card"}, {.builtInStopWords = false, .stopWords = {" CARD "}}), "the");
    }

    void eachLanguageIsDetectedAndStopped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("en") << "Where is the parcel that I ordered?" << "parcel ordered";
        QTest::newRow("pt") << "A minha encomenda ainda não chegou" << "encomenda chegou";
        QTest::newRow("es") << "Mi pedido todavía no ha llegado" << "pedido llegado";
        QTest::newRow("fr") << "Je n'ai pas reçu l'article qu'il a promis" << "reçu article promis";
        QTest::newRow("de") << "Ich habe das Paket noch nicht erhalten" << "paket erhalten";
        QTest::newRow("it") << "Non ho ancora notizie dell'ordine che ho pagato" << "notizie ordine pagato";
        QTest::newRow("nl") << "Ik heb het pakket nog niet ontvangen" << "pakket ontvangen";
        QTest::newRow("ru") << "Мой заказ ещё не пришёл" << "заказ пришёл";
        QTest::newRow("zh") << "我的订单还没到" << "订单";
        QTest::newRow("ja") << "私の車はまだ修理中です" << "車 修理 中";
        QTest::newRow("und") << "Przesyłka wciąż nieodebrana" << "przesyłka wciąż nieodebrana";
    }

    void eachLanguageIsDetectedAndStopped()
    {
        QFETCH(QString, text);
        QCOMPARE(corpusOfTexts({text.toStdString()}).cleaning.settings.language, QTest::currentDataTag());
        QTEST(afterCleaning({text.toStdString()}), "words");
    }

    void aStopListIsReadAsSaved()
    {
        const QTemporaryDir temporary;
        const std::string path = temporary.filePath("stop.txt").toStdString();
        std::ofstream(path, std::ios::binary) << "\uFEFFCard  \r\n# about refund\r\n\r\nCAFÉ, Isn’t\r\n";
        QCOMPARE(afterCleaning({"card café isn't refund"},
                               {.builtInStopWords = false, .stopWords = readStopWords(path)}),
                 "refund");
    }

    void wordsAreOrderedByCountThenSpelling()
    {
        QCOMPARE(corpusOfTexts({"pear fig", "plum plum"}).vocabulary().words(),
                 (std::vector<std::string>{"plum", "fig", "pear"}));
    }

    void everyExclusionHasItsReason()
    {
        const Corpus corpus =
            corpusOfTexts({"card card", " ", "12 http://a.com !", "the x", "the rarity", "No comment."},
                          {.minCount = 2, .dropNonAnswers = true});
        using enum Exclusion;
        QCOMPARE(corpus.exclusions,
                 (std::vector{None, Blank, NoWords, OnlyStopWords, OnlyRareWords, NonAnswer}));
        QCOMPARE(cleanTexts(test::stringsOf({"zebra", "Card!"}), corpus.cleaning).exclusions,
                 (std::vector{UnknownWords, None}));
        LEAVEN_VERIFY_REFUSED(corpusOfTexts({"the and of"}), "only stop words");
        LEAVEN_VERIFY_REFUSED(corpusOfTexts({"card"}, {.minCount = 5}), "Lower the minimum count");
        LEAVEN_VERIFY_REFUSED(corpusOfTexts({"card"}, {.language = "klingon"}), "not a language code");
    }

    void addresseesAreNotTopics()
    {
        std::vector<std::string> texts(5, ".@Shop the @acme phone, says @user");
        texts.insert(texts.end(), 5, "RT @acme: acme phone");
        QVERIFY(afterCleaning(texts).startsWith("acme phone says|"));
        QVERIFY(afterCleaning(texts, {.builtInStopWords = false}).startsWith("shop the"));
    }

    void pretokenizedFiltersNothing()
    {
        QCOMPARE(afterCleaning({"The  a 12 @x, http://y", ""},
                               {.pretokenized = true, .minCount = 9, .stemming = true}),
                 "The a 12 @x, http://y|");
    }

    void theMinimumCountGrowsWithTheCorpus()
    {
        QCOMPARE(corpusOfTexts({"late card"}).cleaning.settings.minCount, 1);
        QCOMPARE(corpusOfTexts(std::vector<std::string>(10'000, "late card")).cleaning.settings.minCount, 5);
    }

    void commonWordsCanBeCapped()
    {
        QCOMPARE(afterCleaning({"bank card card card", "bank loan", "bank fee"}, {.maxDocumentShare = 0.5}),
                 "card card card|loan|fee");
    }

    void stemsAreShownAsWords()
    {
        const Corpus corpus = corpusOfTexts({"deliveries delivery delivery charged charges"},
                                            {.stopWords = {"charge"}, .stemming = true});
        QCOMPARE(spelledOut(corpus.documents, corpus.vocabulary()), "delivery delivery delivery");
        QCOMPARE(findWord("Deliveries", corpus.cleaning), WordId{0});
        QVERIFY(!findWord("charged", corpus.cleaning));
    }

    void accentsFoldOnlyWhereTheyAreAccents()
    {
        QCOMPARE(afterCleaning({"cartão cartao não वापसी чай"}, {.language = "pt", .foldAccents = true}),
                 "cartao cartao वापसी чай");
    }

    void phrasesJoinNeighboursOnly()
    {
        std::vector<std::string> texts{"credit on the card", "Credit Cards"};
        for (char letter = 'a'; letter < 'k'; ++letter)
            texts.push_back(std::string("credit card and word") + letter);
        const Corpus corpus = corpusOfTexts(texts, {.phrases = true, .stemming = true});
        QVERIFY(spelledOut(corpus.documents, corpus.vocabulary())
                    .startsWith("credit card|credit_card|credit_card worda"));
        QCOMPARE(findWord("credit cards", corpus.cleaning), corpus.vocabulary().find("credit_card"));
        QCOMPARE(afterCleaning(texts, {.stopWords = {"credit_card"}, .phrases = true}).count("credit_card"),
                 0);
    }

    void searchFindsWhatIsShown()
    {
        const Corpus corpus = corpusOfTexts({"#fail @shop 👍🏽 C++ c# U.S. Café"},
                                            {.hashtags = TokenRule::Keep, .keepEmoji = true});
        QCOMPARE(corpus.vocabulary().size(), 7U);
        for (WordId word = 0; word < corpus.vocabulary().size(); ++word)
            QCOMPARE(findWord(corpus.vocabulary()[word], corpus.cleaning), word);
        QCOMPARE(findWord("@Shop", corpus.cleaning), corpus.vocabulary().find("shop"));
    }

    void repeatsArePointedOutAndCanBeLeftOut()
    {
        const std::vector<std::string> texts{"RT big news http://t.co/1",
                                             "late card",
                                             "rt Big news! http://t.co/2",
                                             "RT big news",
                                             "no comment",
                                             "N/A",
                                             "late fee"};
        const Corpus plain = corpusOfTexts(texts);
        QCOMPARE(plain.firstCopy, (std::vector<RowIndex>{0, 1, 0, 0, 4, 5, 6}));
        QCOMPARE(plain.notes.size(), 2U);
        const Corpus once = corpusOfTexts(texts, {.countDuplicatesOnce = true, .dropNonAnswers = true});
        QVERIFY(once.notes.empty() && once.isLearnt(0) && !once.isLearnt(2) && once.documents.length(2) == 2);
        QCOMPARE(once.vocabulary()[0], "late");
    }

    void cleaningIsRepeatable()
    {
        const Dataset sample = sampleDataset();
        Strings texts;
        for (int copy = 0; copy < 4; ++copy)
            texts.bytes.appendRows(sample.texts.bytes);
        for (const bool thorough : {false, true}) {
            const CleaningSettings settings{
                .phrases = thorough, .stemming = thorough, .foldAccents = thorough};
            Corpus alone;
            withThreads(1, [&] { alone = buildCorpus(texts, settings); });
            withThreads(0, [&] {
                const Corpus shared = buildCorpus(texts, settings);
                QVERIFY(shared.documents == alone.documents &&
                        shared.vocabulary().words() == alone.vocabulary().words());
            });
            QVERIFY(cleanTexts(texts, alone.cleaning).documents == alone.documents);
            QVERIFY(buildCorpus(texts, alone.cleaning.settings).documents == alone.documents);
        }
    }
};

LEAVEN_TEST(CorpusTest)
#include "corpus_test.moc"
