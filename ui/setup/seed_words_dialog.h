#pragma once

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace leaven {

class Session;

/// The words of a typed list, which commas or spaces separate.
std::vector<std::string> typedWords(const QString& text);
QString typedList(const std::vector<std::string>& words);

/// Edits the seed words: a line for each topic to steer. It deletes itself when closed.
class SeedWordsDialog : public QDialog {
    Q_OBJECT

public:
    SeedWordsDialog(Session& session, QWidget* parent);

private:
    std::vector<std::vector<std::string>> lists() const;
    void takeCurrentTopics();
    void showUnknownWords();

    Session& m_session;
    QPlainTextEdit* m_editor;
    QLabel* m_unknown;
};

} // namespace leaven
