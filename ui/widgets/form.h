#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QScrollArea;

namespace leaven {

/// A dialog's column of labelled controls under headings.
class Form : public QWidget {
public:
    explicit Form(QWidget* parent = nullptr);

    /// The form in a pane that scrolls when the screen is too low for it.
    QScrollArea* inScrollArea();

protected:
    QWidget* addHeading(const QString& text);
    /// `name` is how tests and accessibility tools find the control. An empty label gives it the whole line.
    void addControl(QWidget* control, const char* name, const QString& label, const QString& toolTip);
    QComboBox* addComboBox(const char* name, const QString& label, const QString& toolTip);
    QCheckBox* addCheckBox(const char* name, const QString& text, const QString& toolTip);
    void showControl(QWidget* control, bool visible);

    /// Its items hold language codes, and the first, for detection, an empty one.
    QComboBox* addLanguageBox();
    static void showDetectedLanguage(QComboBox* box, const std::string& code);
    /// Selects the item with that data, which is added under `text` if there is none.
    static void choose(QComboBox* box, const QVariant& data, const QString& text);

private:
    QFormLayout* m_layout;
};

} // namespace leaven
