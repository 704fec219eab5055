#include "core/models/plain_lda.h"

namespace leaven {

PlainLda::PlainLda(Documents documents, const Parameters& parameters)
    : m_documents(std::move(documents)), m_parameters(parameters), m_random(parameters.seed),
      m_inDocument(m_documents.size() * parameters.topics),
      m_ofWord(parameters.vocabularySize * parameters.topics), m_inTopic(parameters.topics)
{
    for (std::size_t document = 0; document < m_documents.size(); ++document)
        m_documentOf.insert(m_documentOf.end(), m_documents.length(document), document);
    for (std::size_t token = 0; token < m_documentOf.size(); ++token) {
        m_topicOf.push_back(TopicId(m_random.below(parameters.topics)));
        count(token, +1);
    }
}

void PlainLda::count(std::size_t token, int change)
{
    const TopicId topic = m_topicOf[token];
    m_inDocument[cell(m_documentOf[token], topic)] += change;
    m_ofWord[cell(m_documents.values[token], topic)] += change;
    m_inTopic[std::size_t(topic)] += change;
}

// Griffiths and Steyvers (2004), equation 5. With all counts leaving the token out,
//
//     P(topic k | the rest)  ∝  (n_dk + α) / (n_d + Kα)  ×  (n_wk + β) / (n_k + Vβ)
std::vector<PlainLda::Odds> PlainLda::odds() const
{
    const auto [words, topics, alpha, beta, seed] = m_parameters;
    const std::size_t document = m_documentOf[m_next];
    const WordId word = m_documents.values[m_next];
    const auto otherTokens = double(m_documents.length(document) - 1);

    std::vector<Odds> all(topics);
    double total = 0;
    for (TopicId topic = 0; topic < TopicId(topics); ++topic) {
        const int itself = topic == m_topicOf[m_next] ? 1 : 0;
        Odds& each = all[std::size_t(topic)];
        each.inDocument = documentCount(document, topic) - itself;
        each.ofWord = wordCount(word, topic) - itself;
        each.inTopic = m_inTopic[std::size_t(topic)] - itself;
        each.documentLikesTopic = (each.inDocument + alpha) / (otherTokens + double(topics) * alpha);
        each.topicLikesWord = (each.ofWord + beta) / (each.inTopic + double(words) * beta);
        total += each.documentLikesTopic * each.topicLikesWord;
    }
    for (Odds& each : all)
        each.probability = each.documentLikesTopic * each.topicLikesWord / total;
    return all;
}

PlainLda::Draw PlainLda::step()
{
    Draw draw{odds(), m_random.uniform()};
    std::size_t topic = 0;
    double end = draw.odds[0].probability;
    while (end <= draw.point && topic + 1 < draw.odds.size())
        end += draw.odds[++topic].probability;
    draw.topic = TopicId(topic);

    count(m_next, -1);
    m_topicOf[m_next] = draw.topic;
    count(m_next, +1);
    m_next = (m_next + 1) % m_topicOf.size();
    ++m_steps;
    return draw;
}

void PlainLda::sweep()
{
    for (std::size_t left = m_topicOf.size(); left > 0; --left)
        step();
}

} // namespace leaven
