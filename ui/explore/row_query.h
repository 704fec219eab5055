#pragma once

#include "core/project/run.h"

#include <QString>

namespace leaven {

enum class RowOrder { File, Text, Length, Topic };

/// Which texts to list, and in what order.
struct RowQuery {
    std::shared_ptr<const Dataset> dataset;
    std::shared_ptr<const Corpus> corpus; ///< These three may be null
    std::shared_ptr<const Run> run;
    std::shared_ptr<const Topics> topics;
    TopicId topic = noTopic;
    /// Each of its parts must be in the text, in any case, or be one of the text's tokens.
    /// "+word" also finds the texts to which the run added that word.
    QString search;
    RowOrder order = RowOrder::File;
    bool descending = false;
};

std::vector<RowIndex> findRows(const RowQuery& query, const Job& job = {});

} // namespace leaven
