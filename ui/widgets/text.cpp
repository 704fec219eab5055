#include "ui/widgets/text.h"

#include <QLabel>
#include <QLocale>
#include <QMessageBox>

namespace leaven {

QString countText(std::size_t count)
{
    return QLocale().toString(qulonglong(count));
}

QString percentText(double share, int decimals)
{
    return QLocale().toString(100 * share, 'f', decimals) + QLocale().percent();
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype limit = 1500;
    const QString shown = text.size() > limit ? text.left(limit) + u'…' : text;
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>" + shown.toHtmlEscaped() + "</p>";
}

QString plainMenuText(const QString& text)
{
    constexpr qsizetype limit = 60;
    QString shown = text.simplified();
    if (shown.size() > limit)
        shown = shown.left(limit) + u'…';
    return shown.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    return label;
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor mutedColor(const QPalette& palette)
{
    return palette.color(QPalette::PlaceholderText);
}

QColor addedColor(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xf2, 0xb1, 0x55) : QColor(0xa3, 0x52, 0x00);
}

void showProblem(QWidget* parent, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "Leaven", {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace leaven
