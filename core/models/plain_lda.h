#pragma once

#include "core/base/documents.h"
#include "core/base/random.h"

namespace leaven {

/// LDA by collapsed Gibbs sampling, one token at a time, as in Griffiths and Steyvers (2004), "Finding
/// scientific topics". It is written to be read: the Learn tab steps through it, and the fast LDA is tested
/// against it. Tokens are numbered through all the documents, of which at least one must have a word.
class PlainLda {
public:
    struct Parameters {
        std::size_t vocabularySize = 0;
        std::size_t topics = 0;
        double alpha = 0.1;
        double beta = 0.1;
        std::uint64_t seed = 1;
    };

    /// One topic's claim on a token. The counts leave that token out.
    struct Odds {
        int inDocument = 0; ///< The document's tokens in the topic
        int ofWord = 0;     ///< The word's tokens in the topic
        int inTopic = 0;    ///< All the topic's tokens
        double documentLikesTopic = 0;
        double topicLikesWord = 0;
        double probability = 0; ///< Their product, as a share of all topics' products

        bool operator==(const Odds&) const = default;
    };

    struct Draw {
        std::vector<Odds> odds;
        double point = 0; ///< Where it fell, from 0 to 1, with the probabilities laid end to end
        TopicId topic = noTopic;
    };

    /// Gives each token a random topic.
    PlainLda(Documents documents, const Parameters& parameters);

    /// The odds that the next step draws from.
    std::vector<Odds> odds() const;
    /// Draws a topic for the next token, and moves on.
    Draw step();
    /// A step for every token.
    void sweep();

    std::size_t nextToken() const { return m_next; }
    /// Tokens may be visited in any order.
    void moveTo(std::size_t token) { m_next = token; }
    /// The steps so far, in whole sweeps.
    std::size_t sweeps() const { return m_steps / m_topicOf.size(); }

    const Parameters& parameters() const { return m_parameters; }
    const Documents& documents() const { return m_documents; }
    std::size_t documentOf(std::size_t token) const { return m_documentOf[token]; }
    const std::vector<TopicId>& assignments() const { return m_topicOf; }
    int documentCount(std::size_t document, TopicId topic) const
    {
        return m_inDocument[cell(document, topic)];
    }
    int wordCount(WordId word, TopicId topic) const { return m_ofWord[cell(word, topic)]; }

private:
    std::size_t cell(std::size_t row, TopicId topic) const
    {
        return row * m_parameters.topics + std::size_t(topic);
    }
    void count(std::size_t token, int change);

    Documents m_documents;
    Parameters m_parameters;
    Random m_random;
    std::vector<std::size_t> m_documentOf;
    std::vector<TopicId> m_topicOf;
    std::vector<int> m_inDocument;
    std::vector<int> m_ofWord;
    std::vector<int> m_inTopic;
    std::size_t m_next = 0;
    std::size_t m_steps = 0;
};

} // namespace leaven
