#pragma once

#include "core/expansion/expander.h"
#include "core/text/vocabulary.h"

#include <QStringList>

namespace leaven {

/// An ExpansionGraph, cut down to what can be read on screen.
struct WordGraph {
    struct Candidate {
        QString word;
        float weight = 0; ///< The sum over all its edges, shown or not
        bool added = false;
    };
    struct Edge {
        int component = 0;
        int candidate = 0;
        float weight = 0;
    };

    QStringList components;            ///< Each once
    std::vector<Candidate> candidates; ///< The added words, then a few that came close
    std::vector<Edge> edges;
};

WordGraph makeWordGraph(const ExpansionGraph& graph, const Vocabulary& vocabulary);

} // namespace leaven
