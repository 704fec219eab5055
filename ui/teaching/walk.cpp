#include "ui/teaching/walk.h"

#include "core/evaluation/topic_matching.h"

namespace leaven {

Walk::Walk(std::shared_ptr<const Excerpt> excerpt, bool withAddedWords,
           const PlainLda::Parameters& parameters)
    : m_excerpt(std::move(excerpt)),
      m_sampler(withAddedWords ? m_excerpt->expanded : m_excerpt->own, parameters)
{
    const std::vector<std::uint32_t> counts = countWords(m_sampler.documents(), parameters.vocabularySize);
    for (WordId word = 0; word < counts.size(); ++word) {
        if (counts[word] > 0)
            m_words.push_back(word);
    }
    takeUp(0);
}

void Walk::advance()
{
    if (isDrawn())
        takeUp(m_sampler.nextToken());
    else
        m_draw = m_sampler.step();
}

void Walk::sweep()
{
    m_sampler.sweep();
    takeUp(m_sampler.nextToken());
}

void Walk::takeUp(std::size_t token)
{
    m_token = token;
    m_sampler.moveTo(token);
    m_draw = {m_sampler.odds()};
}

bool Walk::isAdded(std::size_t token) const
{
    const std::size_t text = m_sampler.documentOf(token);
    return token - m_sampler.documents().offsets[text] >= m_excerpt->own.length(text);
}

TopicId Walk::mainTopic(std::size_t text) const
{
    TopicId main = 0;
    for (TopicId topic = 1; topic < TopicId(m_sampler.parameters().topics); ++topic) {
        if (m_sampler.documentCount(text, topic) > m_sampler.documentCount(text, main))
            main = topic;
    }
    return main;
}

QStringList Walk::leadingWords(TopicId topic, std::size_t count) const
{
    std::vector<ScoredWord> words;
    for (const WordId word : m_words) {
        if (const int tokens = m_sampler.wordCount(word, topic); tokens > 0)
            words.push_back({word, float(tokens)});
    }
    std::vector<ScoredWord> leading(std::min(count, words.size()));
    std::ranges::partial_sort_copy(words, leading, stronger);
    QStringList names;
    for (const ScoredWord& word : leading)
        names.append(m_excerpt->word(word.word));
    return names;
}

std::pair<std::size_t, std::size_t> Walk::textsSortedByTheme() const
{
    Matrix texts(m_sampler.parameters().topics, std::size_t(m_excerpt->themes.size()));
    std::size_t themed = 0;
    for (std::size_t text = 0; text < m_excerpt->size(); ++text) {
        if (const std::int32_t theme = m_excerpt->themeOf[text]; theme >= 0) {
            ++texts[std::size_t(mainTopic(text))][std::size_t(theme)];
            ++themed;
        }
    }
    std::size_t sorted = 0;
    for (const TopicMatch& match : matchGreedily(texts))
        sorted += std::size_t(match.similarity);
    return {sorted, themed};
}

} // namespace leaven
