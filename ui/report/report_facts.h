#pragma once

#include "core/trends/topic_map.h"
#include "core/trends/trends.h"
#include "ui/report/masking.h"
#include "ui/report/outline.h"
#include "ui/report/report.h"

namespace leaven::report {

/// What is worked out once for all sections of a report. Whatever comes from the user's texts is masked here,
/// or is taken through `masker`.
struct Facts {
    Facts(const RunRecord& record, ReportOptions options, const Job& job);

    const RunRecord& record;
    const Run& run;
    ReportOptions options;
    Masker masker;
    std::vector<TopicId> order;     ///< The topics to report, the largest first
    std::vector<std::string> names; ///< By TopicId
    Breakdown periods;              ///< No slices unless there are two to compare
    Breakdown groups;               ///< Likewise
    std::vector<MapPlace> map;

    const Topic& topic(TopicId id) const { return record.topics->list[std::size_t(id)]; }
    std::string quotedName(TopicId id) const;
    /// Such as "9 of 10"; empty if stability was not measured.
    std::string foundIn(TopicId id) const;
    /// Such as "rose from 2.0% to 5.1%"; empty unless the change is clear.
    std::string change(TopicId id) const;
};

/// Its figures refer to the facts.
Outline outlineOf(const Facts& facts);

Section summarySection(const Facts& facts);
Section topicSection(const Facts& facts, TopicId id);
Section methodSection(const Facts& facts);

} // namespace leaven::report
