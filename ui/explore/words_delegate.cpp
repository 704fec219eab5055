#include "ui/explore/words_delegate.h"

#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

#include <QPainter>

namespace leaven {
namespace {

struct PlacedWord {
    qsizetype index = -1; ///< -1 for the mark that stands for words left out
    QString text;
    QRect box;
};

QList<PlacedWord> placeWords(const ShownWords& words, const QRect& area, const QFontMetrics& metrics)
{
    const int lineHeight = metrics.height();
    const int lines = std::max(1, area.height() / lineHeight);
    const int gap = lineHeight / 3;
    const int top = area.top() + (area.height() - lines * lineHeight) / 2;
    const bool reserveLines = lines > 1 && !words.isEmpty() && words.last().added;
    QList<PlacedWord> placed;
    int line = 0;
    int x = area.left();
    const auto put = [&](qsizetype index, const QString& text, int width) {
        placed.append({index, text, {x, top + line * lineHeight, width, lineHeight}});
        x += width + gap;
    };
    for (qsizetype index = 0; index < words.size();) {
        const bool ownOnFirstLine = reserveLines && !words[index].added;
        const bool canWrap = line + 1 < lines && !ownOnFirstLine;
        const QString rest = reserveLines && !ownOnFirstLine
                                 ? QObject::tr("%1 more").arg(words.size() - index)
                                 : QString(u'…');
        const int reserved = canWrap || index + 1 == words.size() ? 0 : gap + metrics.horizontalAdvance(rest);
        const QString text = words[index].label();
        const int width = metrics.horizontalAdvance(text);
        if (x == area.left() || x + width + reserved <= area.right() + 1) {
            put(index++, text, width);
            continue;
        }
        if (!canWrap) {
            const QString mark =
                x + metrics.horizontalAdvance(rest) <= area.right() + 1 ? rest : QString(u'…');
            put(-1, mark, metrics.horizontalAdvance(mark));
            if (!ownOnFirstLine)
                break;
            while (!words[index].added)
                ++index;
        }
        ++line;
        x = area.left();
    }
    for (PlacedWord& word : placed)
        word.box.translate(0, (lines - 1 - line) * lineHeight / 2);
    return placed;
}

} // namespace

QString joinWords(const ShownWords& words)
{
    QStringList labels;
    for (const ShownWord& word : words)
        labels.append(word.label());
    return labels.join(' ');
}

std::optional<ShownWord> WordsDelegate::wordAt(const ShownWords& words, const QRect& cell,
                                               const QFontMetrics& metrics, const QPoint& point)
{
    for (const PlacedWord& word : placeWords(words, cell.adjusted(cellMargin, 0, -cellMargin, 0), metrics))
        if (word.index >= 0 && word.box.contains(point))
            return words[word.index];
    return {};
}

void WordsDelegate::paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const
{
    const auto words = index.data(WordsRole).value<ShownWords>();
    if (words.isEmpty()) {
        painter.setPen(mutedColor(option.palette));
        painter.drawText(option.rect, Qt::AlignVCenter | Qt::TextWordWrap, option.text);
        return;
    }
    const QColor own = painter.pen().color();
    for (const PlacedWord& word : placeWords(words, option.rect, option.fontMetrics)) {
        if (word.index < 0)
            painter.setPen(mutedColor(option.palette));
        else
            painter.setPen(words[word.index].added ? addedColor(option.palette) : own);
        painter.drawText(word.box.left(), word.box.top() + option.fontMetrics.ascent(), word.text);
    }
}

} // namespace leaven
