#include "ui/session/edits.h"

#include "ui/session/session.h"

#include <QHashFunctions>

#include <algorithm>
#include <climits>

namespace leaven {
namespace {

/// Swaps one value for another.
template <typename Value>
class Replacement : public QUndoCommand {
public:
    using Setter = std::function<void(const Value&)>;

    Replacement(const QString& text, Value before, Value after, Setter set)
        : QUndoCommand(text), m_before(std::move(before)), m_after(std::move(after)), m_set(std::move(set))
    {
    }

    /// Steps in a row with the same id, other than -1, become one.
    void setId(int id) { m_id = id; }
    int id() const override { return m_id; }
    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Replacement*>(next)->m_after;
        return true;
    }

    void undo() override { m_set(m_before); }
    void redo() override { m_set(m_after); }

private:
    Value m_before;
    Value m_after;
    Setter m_set;
    int m_id = -1;
};

void editTopics(Session& session, const QString& text, const std::function<void(TopicEdits&)>& change,
                int id = -1)
{
    const RunRecord* record = session.currentRun();
    if (record == nullptr)
        return;
    TopicEdits edits = record->edits;
    change(edits);
    std::erase_if(edits, [](const auto& entry) { return entry.second == TopicEdit{}; });
    if (edits == record->edits)
        return;
    // Undoing shows the run concerned, so that no change goes unseen.
    const auto set = [&session, edited = std::weak_ptr(record->run)](const TopicEdits& value) {
        if (const auto run = edited.lock(); run && session.recordOf(run.get()) != nullptr) {
            session.addRun(run);
            session.setEdits(run.get(), value);
        }
    };
    auto* step = new Replacement<TopicEdits>(text, record->edits, edits, set);
    step->setId(id);
    session.undoStack().push(step);
}

/// `member` picks one value of the settings, so that undoing leaves the others as they are by then.
template <typename Value, typename Member>
void editSetting(Session& session, const QString& text, const Member& member, const Value& value)
{
    const Value& before = member(session.settings());
    if (before == value)
        return;
    session.undoStack().push(
        new Replacement<Value>(text, before, value, [&session, member](const Value& next) {
            session.changeSettings([&](Settings& settings) { member(settings) = next; });
        }));
}

std::vector<std::string> withWord(std::vector<std::string> words, const std::string& word)
{
    if (std::ranges::find(words, word) == words.end())
        words.push_back(word);
    return words;
}

} // namespace

void renameTopic(Session& session, TopicId topic, const QString& name)
{
    editTopics(session, Session::tr("rename topic %1").arg(topic + 1),
               [&](TopicEdits& edits) { edits[topic].name = name.simplified().toStdString(); });
}

void setTopicNote(Session& session, TopicId topic, const QString& note)
{
    // The keys typed into one note are undone together.
    const int typing = int(
        qHashMulti(0, session.currentRun() != nullptr ? session.currentRun()->run.get() : nullptr, topic) %
        INT_MAX);
    editTopics(
        session, Session::tr("note on topic %1").arg(topic + 1),
        [&](TopicEdits& edits) { edits[topic].note = note.trimmed().toStdString(); }, typing);
}

void setTopicsJunk(Session& session, const std::vector<TopicId>& topics, bool junk)
{
    editTopics(session, junk ? Session::tr("mark as junk") : Session::tr("unmark as junk"),
               [&](TopicEdits& edits) {
                   for (const TopicId topic : topics)
                       edits[topic].junk = junk;
               });
}

void mergeTopics(Session& session, const std::vector<TopicId>& topics, TopicId into)
{
    editTopics(session, Session::tr("merge into topic %1").arg(into + 1), [&](TopicEdits& edits) {
        // Aiming at the end of a chain rules out a cycle.
        while (edits[into].mergedInto != noTopic)
            into = edits[into].mergedInto;
        for (const TopicId topic : topics)
            if (topic != into)
                edits[topic].mergedInto = into;
    });
}

void splitTopic(Session& session, TopicId topic)
{
    editTopics(session, Session::tr("unmerge topic %1").arg(topic + 1), [&](TopicEdits& edits) {
        for (auto& [id, edit] : edits)
            if (edit.mergedInto == topic)
                edit.mergedInto = noTopic;
    });
}

void setCleaning(Session& session, const CleaningSettings& cleaning)
{
    editSetting(
        session, Session::tr("change the cleaning"),
        [](auto& settings) -> auto& { return settings.cleaning; }, cleaning);
}

void stopWord(Session& session, const std::string& word)
{
    editSetting(
        session, Session::tr("ignore a word"),
        [](auto& settings) -> auto& { return settings.cleaning.stopWords; },
        withWord(session.settings().cleaning.stopWords, word));
    Q_EMIT session.notified(
        Session::tr("“%1” is ignored from the next run on.").arg(QString::fromStdString(word)));
}

void banWord(Session& session, const std::string& word)
{
    setBannedWords(session, withWord(session.settings().expansion.bannedWords, word));
    Q_EMIT session.notified(
        Session::tr("“%1” is no longer added to texts.").arg(QString::fromStdString(word)));
}

void setBannedWords(Session& session, const std::vector<std::string>& words)
{
    editSetting(
        session, Session::tr("change the words never added"),
        [](auto& settings) -> auto& { return settings.expansion.bannedWords; }, words);
}

void setSeedWords(Session& session, const std::vector<std::vector<std::string>>& lists)
{
    editSetting(
        session, Session::tr("change the seed words"),
        [](auto& settings) -> auto& { return settings.model.seedWords; }, lists);
}

} // namespace leaven
