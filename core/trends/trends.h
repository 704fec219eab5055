#pragma once

#include "core/io/dataset.h"
#include "core/project/topics.h"

namespace leaven {

/// A share with its 95% interval (Wilson 1927). It allows for the number of texts, not for the model's
/// errors.
struct ShareEstimate {
    double share = 0;
    double low = 0;
    double high = 0;
};

ShareEstimate estimateShare(std::size_t count, std::size_t total);

enum class Period { Day, Week, Month, Quarter, Year };

/// Such as "month".
const char* periodName(Period period);

/// A period or a group.
struct Slice {
    std::string label;
    std::size_t rows = 0;              ///< Used rows; 0 for a gap in time
    std::vector<std::uint32_t> counts; ///< For each topic, the rows whose main topic it is
    bool partial = false;              ///< A first or last period that the dates cover only in part
    bool tooFew = false; ///< A period with no rows, or a mere handful beside the others: not drawn
    bool rest = false;   ///< All the smaller groups together

    ShareEstimate share(TopicId topic) const { return estimateShare(counts[std::size_t(topic)], rows); }
};

struct Breakdown {
    std::vector<Slice> slices; ///< Empty without the column
    std::size_t leftOut = 0;   ///< Used rows without a date, or without a group
    Period period = Period::Month;
    std::string span; ///< Over time: such as "3 Jan 2024 to 10 Jun 2024"
};

/// Weeks start on Monday. Without a period, it takes the shortest that gives few enough, full enough slices.
Breakdown sharesOverTime(const Dataset& dataset, const Topics& topics, std::optional<Period> period = {});

/// The largest groups first. Beyond `most` slices, the last one holds all the rest.
Breakdown sharesByGroup(const Dataset& dataset, const Topics& topics, std::size_t most);

/// A topic's share in some slices against its share in the others.
struct Contrast {
    double share = 0;
    double otherShare = 0;
    double z = 0;          ///< The difference in standard errors
    std::size_t slice = 0; ///< The first of the slices in question

    /// Three standard errors, not two, because every topic is tested.
    bool isClear() const { return z > 3 || z < -3; }
};

/// The later periods against the earlier, split where the rows are most nearly halved.
Contrast changeOverTime(const Breakdown& breakdown, TopicId topic);

/// Of the groups with clearly more of the topic than the others, the one with most. Not clear if there is
/// none.
Contrast leadingGroup(const Breakdown& breakdown, TopicId topic);

} // namespace leaven
