#pragma once

#include <QWidget>

namespace leaven {

class Session;

/// Texts beside topics, each above the details of what is selected in it.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    explicit ExplorePage(Session& session, QWidget* parent = nullptr);
};

} // namespace leaven
