#pragma once

#include <QColor>
#include <QString>

#include <filesystem>
#include <string_view>

class QLabel;
class QPalette;
class QWidget;

namespace leaven {

inline QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline std::filesystem::path toPath(const QString& path)
{
    return {path.toStdU16String()};
}

/// 13083 as "13,083", and 0.123 as "12.3%", in the user's locale.
QString countText(std::size_t count);
QString percentText(double share, int decimals = 1);

/// Qt reads a tooltip as HTML if it looks like HTML. This one shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);

/// For menus, buttons and tabs, where & marks a shortcut key. Long text is cut.
QString plainMenuText(const QString& text);

/// A wrapping label that never reads its text as HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same for secondary text, and in bold for the heading of a panel.
QLabel* mutedLabel(const QString& text = {}, QWidget* parent = nullptr);
QLabel* headingLabel(const QString& text = {}, QWidget* parent = nullptr);

bool isDark(const QPalette& palette);
QColor mutedColor(const QPalette& palette);
/// Marks the words that expansion added, everywhere.
QColor addedColor(const QPalette& palette);

/// A message box whose text stays plain. It returns at once.
void showProblem(QWidget* parent, const QString& message);

} // namespace leaven
