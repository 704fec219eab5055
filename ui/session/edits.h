#pragma once

#include "core/base/documents.h"

#include <QString>

#include <string>

namespace leaven {

class Session;
struct CleaningSettings;

// The user's edits, each a step on the session's undo stack.

/// These act on the current run. An empty name brings the automatic one back.
void renameTopic(Session& session, TopicId topic, const QString& name);
void setTopicNote(Session& session, TopicId topic, const QString& note);
void setTopicsJunk(Session& session, const std::vector<TopicId>& topics, bool junk);
void mergeTopics(Session& session, const std::vector<TopicId>& topics, TopicId into);
/// Takes out again every topic that was merged into this one.
void splitTopic(Session& session, TopicId topic);

/// These change the settings of the next run.
void setCleaning(Session& session, const CleaningSettings& cleaning);
void stopWord(Session& session, const std::string& word);
void banWord(Session& session, const std::string& word);
void setBannedWords(Session& session, const std::vector<std::string>& words);
void setSeedWords(Session& session, const std::vector<std::vector<std::string>>& lists);

} // namespace leaven
