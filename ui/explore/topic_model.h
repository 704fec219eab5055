#pragma once

#include "ui/explore/words_delegate.h"
#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace leaven {

/// The current run's topics, less those merged into others; during a fit, the topics as they form.
/// Editing a name renames the topic.
class TopicModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        NumberColumn,
        NameColumn,
        ShareColumn,
        WordsColumn,
        StabilityColumn,
        CoherenceColumn,
        ColumnCount
    };

    explicit TopicModel(Session& session, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    bool isLive() const { return !m_liveWords.empty(); }
    bool hasValues(Column column) const;
    /// Invalid if the topic is not listed.
    QModelIndex indexOfTopic(TopicId topic) const;

private:
    void reload();
    void allChanged();
    ShownWords wordsOf(TopicId topic) const;
    float selectedWeight(TopicId topic) const;
    QVariant nameData(const Topic& topic, int role) const;
    QVariant shareData(const Topic& topic, int role) const;
    QVariant assessmentData(TopicId topic, int column, int role) const;

    Session& m_session;
    RunRecord m_record;
    std::vector<std::vector<std::string>> m_liveWords;
    std::vector<TopicId> m_listed;
    double m_largestShare = 0;
};

} // namespace leaven
