#pragma once

#include "tests/ui/window/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

#include <deque>

namespace leaven::test {

/// Answers the dialogs that come up, in order, as a user would.
class DialogAnswers : public QObject {
public:
    DialogAnswers() { startTimer(5); }

    void choose(const QString& path)
    {
        m_answers.emplace_back([path](QWidget* shown) {
            auto* dialog = qobject_cast<QFileDialog*>(shown);
            if (dialog != nullptr) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog*>(dialog)->accept();
            }
            return dialog != nullptr;
        });
    }

    void press(QMessageBox::StandardButton button)
    {
        m_answers.emplace_back([this, button](QWidget* shown) {
            auto* box = qobject_cast<QMessageBox*>(shown);
            if (box != nullptr) {
                lastMessage = box->text();
                box->button(button)->click();
            }
            return box != nullptr;
        });
    }

    bool waitUntilGiven()
    {
        return waitUntil([this] { return m_answers.empty(); });
    }

    QString lastMessage;

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        if (!m_answers.empty() && m_answers.front()(QApplication::activeModalWidget()))
            m_answers.pop_front();
    }

private:
    std::deque<std::function<bool(QWidget*)>> m_answers;
};

inline QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.exists() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline bool writeContent(const QString& path, const QByteArray& content)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size();
}

/// 120 rows on three subjects that share no word, in turn; then a row of stop words, and one of markup.
inline QByteArray threeSubjectsCsv()
{
    const QList<QByteArrayList> subjects{
        {"parcel", "courier", "delivery", "tracking", "doorstep", "warehouse"},
        {"invoice", "refund", "payment", "charged", "receipt", "billing"},
        {"password", "login", "account", "locked", "username", "reset"}};
    QByteArray csv = "id,text\n";
    for (int row = 0; row < 120; ++row) {
        const QByteArrayList& words = subjects[row % 3];
        const int first = row / 3;
        csv += QByteArray::number(row) + ",The " + words[first % 6] + " and my " +
               words[(first + 1 + first / 6 % 2) % 6] + " or " + words[(first + 3 + first / 12 % 3) % 6] +
               '\n';
    }
    return csv + "120,the and of\n121,=1+1 <b>parcel</b> courier\n";
}

/// A quick published method, so that these tests do not depend on what the default is.
inline void chooseQuickMethod(Session& session, int iterations = 60)
{
    session.changeSettings([iterations](Settings& settings) {
        settings.expansion.method = "cofe";
        settings.expansion.scale = 2;
        settings.model = {.method = "lda", .topics = 3, .iterations = iterations};
    });
}

/// Opens threeSubjectsCsv() from a file at `path`.
inline bool openThreeSubjects(WindowDriver& driver, const QString& path)
{
    if (!writeContent(path, threeSubjectsCsv()))
        return false;
    driver.session.open(std::make_shared<const Dataset>(readDataset(path.toStdU16String(), {})));
    chooseQuickMethod(driver.session);
    return driver.waitForTexts();
}

inline bool fitThreeSubjects(WindowDriver& driver, const QString& path)
{
    if (!openThreeSubjects(driver, path))
        return false;
    driver.click("run");
    return driver.waitForRun();
}

} // namespace leaven::test
