#pragma once

#include "core/models/plain_lda.h"
#include "ui/teaching/excerpt.h"

namespace leaven {

/// The plain sampler on an excerpt, in half steps: a token's odds are shown, and then its topic is drawn.
class Walk {
public:
    Walk(std::shared_ptr<const Excerpt> excerpt, bool withAddedWords, const PlainLda::Parameters& parameters);

    const Excerpt& excerpt() const { return *m_excerpt; }
    const PlainLda& sampler() const { return m_sampler; }

    /// The token in hand, with its text and its word.
    std::size_t token() const { return m_token; }
    std::size_t text() const { return m_sampler.documentOf(m_token); }
    QString word() const { return m_excerpt->word(m_sampler.documents().values[m_token]); }
    /// Its odds, as the sampler gave them, and the draw once that is made.
    const PlainLda::Draw& draw() const { return m_draw; }
    bool isDrawn() const { return m_draw.topic != noTopic; }

    /// Draws, or after a draw takes up the next token.
    void advance();
    void sweep();
    void takeUp(std::size_t token);

    bool isAdded(std::size_t token) const;
    /// The topic with most of the text's tokens; the lowest of those that tie.
    TopicId mainTopic(std::size_t text) const;
    QStringList leadingWords(TopicId topic, std::size_t count) const;
    /// With topics and themes paired one to one, the texts whose main topic is their theme's, and the texts
    /// that have a theme.
    std::pair<std::size_t, std::size_t> textsSortedByTheme() const;

private:
    std::shared_ptr<const Excerpt> m_excerpt;
    PlainLda m_sampler;
    std::vector<WordId> m_words;
    std::size_t m_token = 0;
    PlainLda::Draw m_draw;
};

} // namespace leaven
