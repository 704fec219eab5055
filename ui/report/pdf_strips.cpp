#include "ui/report/pdf_strips.h"

#include "ui/drawing/topic_colors.h"
#include "ui/report/formats.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace leaven::report {
namespace {

/// Plain text, broken into lines.
class WrappedText {
public:
    WrappedText(const std::string& text, const QFont& font, double width,
                Qt::Alignment alignment = Qt::AlignLeft)
        : m_layout(std::make_shared<QTextLayout>(QString::fromStdString(text).simplified(), font)),
          m_pitch(std::round(1.4 * font.pixelSize())),
          m_baseline((m_pitch + QFontMetricsF(font).capHeight()) / 2)
    {
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_layout->setTextOption(option);
        m_layout->setCacheEnabled(true);
        useEmojiFont(*m_layout);
        m_layout->beginLayout();
        for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine())
            line.setLineWidth(width);
        m_layout->endLayout();
    }

    int lines() const { return m_layout->lineCount(); }
    double pitch() const { return m_pitch; }

    /// Draws nothing for a line past the last.
    void drawLine(QPainter& painter, int index, QPointF corner, const QColor& color) const
    {
        if (index >= lines())
            return;
        const QTextLine line = m_layout->lineAt(index);
        painter.setPen(color);
        drawTextLine(painter, line, corner + QPointF(0, m_baseline - line.ascent()));
    }

private:
    std::shared_ptr<QTextLayout> m_layout;
    double m_pitch;
    double m_baseline;
};

constexpr double cellPadding = 5;
constexpr double gridChipWidth = 26;

class StripMaker {
public:
    explicit StripMaker(const Outline& outline) : m_outline(outline), m_style(reportChartStyle(outline)) {}

    std::vector<Strip> make()
    {
        addText({m_outline.title, font(25, true), contentWidth}, m_style.text);
        addText({m_outline.subtitle, font(14), contentWidth}, m_style.muted);
        bool afterTopic = false;
        for (const Section& section : m_outline.sections) {
            if (section.topic == noTopic)
                addHeading(section);
            else
                addTopicHeading(section, afterTopic);
            afterTopic = section.topic != noTopic;
            const std::size_t first = m_strips.size();
            for (const Item& item : section.items)
                std::visit(*this, item);
            // Each section stays on one page if it fits on one, but the first, which must follow the title.
            if (&section != &m_outline.sections.front())
                keepTogether(first);
        }
        return std::move(m_strips);
    }

    void operator()(const Paragraph& paragraph)
    {
        addText({paragraph.text, font(paragraph.minor ? 11 : 12), contentWidth},
                paragraph.minor ? m_style.muted : m_style.text);
        addSpace(7);
    }

    void operator()(const Quotation& quotation)
    {
        const WrappedText text(quotation.text, font(11), contentWidth - 12);
        addText(text, m_style.text, 12, [&quotation, text](QPainter& painter, int /*line*/) {
            painter.fillRect(QRectF(0, 0, 2.5, text.pitch()), topicColor(quotation.topic));
        });
        addSpace(4);
    }

    void operator()(const Bullets& bullets)
    {
        const WrappedText bullet("•", font(12), 16);
        for (const std::string& item : bullets.items) {
            addText({item, font(12), contentWidth - 16}, m_style.text, 16,
                    [bullet, color = m_style.text](QPainter& painter, int line) {
                        bullet.drawLine(painter, line, {4, 0}, color);
                    });
            addSpace(3);
        }
        addSpace(6);
    }

    void operator()(const KeyFigures& figures)
    {
        constexpr double height = 58;
        m_strips.push_back({height, [&figures, style = m_style, large = font(21, true)](QPainter& painter) {
                                QRectF box(0, 0, (contentWidth + 10) / double(figures.size()) - 10, height);
                                for (const KeyFigure& figure : figures) {
                                    painter.setPen(Qt::NoPen);
                                    painter.setBrush(QColor(0xf3, 0xf4, 0xf6));
                                    painter.drawRoundedRect(box, 5, 5);
                                    painter.setFont(large);
                                    drawLabel(painter, box.adjusted(13, 8, -5, -24),
                                              QString::fromStdString(figure.value), style.text);
                                    painter.setFont(style.font);
                                    drawLabel(painter, box.adjusted(13, 34, -5, -8),
                                              QString::fromStdString(figure.label), style.muted);
                                    box.translate(box.width() + 10, 0);
                                }
                            }});
        addSpace(13);
    }

    void operator()(const Figures& figures)
    {
        double height = 0;
        for (const Figure& figure : figures)
            height = std::max(height, figure.size.height());
        constexpr double caption = 20;
        m_strips.push_back({caption + height, [&figures, style = m_style](QPainter& painter) {
                                double left = 0;
                                for (const Figure& figure : figures) {
                                    painter.setFont(style.font);
                                    drawLabel(painter, {left, 0, figure.size.width(), 15},
                                              QString::fromStdString(figure.title), style.muted);
                                    figure.draw(painter, {{left, caption}, figure.size}, style);
                                    left += figure.size.width() + figureGap;
                                }
                            }});
        addSpace(8);
    }

    void operator()(const Grid& grid)
    {
        std::vector<Cell> titles;
        titles.reserve(grid.columns.size());
        for (const GridColumn& column : grid.columns)
            titles.push_back({column.title});
        addRow(grid, titles, font(11, true), m_style.muted);
        m_strips.back().keepWithNext = true;
        const auto head = std::make_shared<const Strip>(m_strips.back());
        const std::size_t first = m_strips.size();
        for (const std::vector<Cell>& row : grid.rows)
            addRow(grid, row, font(11), m_style.text);
        for (Strip& strip : std::span(m_strips).subspan(first))
            strip.head = head;
        addSpace(8);
    }

private:
    QFont font(int pixels, bool bold = false) const { return reportFont(m_outline, pixels, bold); }
    void addSpace(double height) { m_strips.push_back({height}); }

    void addRule(double thickness, const QColor& color)
    {
        m_strips.push_back({thickness, [=](QPainter& painter) {
                                painter.fillRect(QRectF(0, 0, contentWidth, thickness), color);
                            }});
    }

    /// From that strip to the last.
    void keepTogether(std::size_t first)
    {
        for (std::size_t index = first; index + 1 < m_strips.size(); ++index)
            m_strips[index].keepWithNext = true;
    }

    /// A strip a line. `margin` paints what stands to the left of each.
    void addText(const WrappedText& text, const QColor& color, double indent = 0,
                 const std::function<void(QPainter&, int)>& margin = {})
    {
        for (int line = 0; line < text.lines(); ++line) {
            const auto paint = [=](QPainter& painter) {
                if (margin)
                    margin(painter, line);
                text.drawLine(painter, line, {indent, 0}, color);
            };
            const bool wouldStandAlone = (line == 0 && text.lines() > 1) || line + 2 == text.lines();
            m_strips.push_back({text.pitch(), paint, wouldStandAlone});
        }
    }

    void addHeading(const Section& section)
    {
        addSpace(20);
        const std::size_t first = m_strips.size();
        addText({section.heading, font(17, true), contentWidth}, m_style.text);
        addSpace(2);
        addRule(1.5, m_style.text);
        addSpace(11);
        keepTogether(first);
        m_strips.back().keepWithNext = true;
    }

    void addTopicHeading(const Section& section, bool afterTopic)
    {
        if (afterTopic)
            addSpace(17);
        const std::size_t first = m_strips.size();
        addText({section.heading, font(15, true), contentWidth - 42}, m_style.text, 42,
                [&section, number = font(13, true)](QPainter& painter, int line) {
                    painter.setFont(number);
                    if (line == 0)
                        drawTopicChip(painter, {0, 1, 33, 19}, section.topic);
                });
        addSpace(4);
        keepTogether(first);
        m_strips.back().keepWithNext = true;
    }

    /// A strip for each line of the row's tallest cell, so that a long list of words can run over pages.
    void addRow(const Grid& grid, const std::vector<Cell>& row, const QFont& cellFont, const QColor& color)
    {
        std::vector<std::pair<WrappedText, double>> texts;
        int lines = 1;
        double left = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const Cell& cell = row[index];
            const GridColumn& column = grid.columns[index];
            const double indent = cell.topic != noTopic && cell.bar < 0 ? gridChipWidth + 7 : 0;
            const double width = cell.bar >= 0 ? 40 : column.width - 2 * cellPadding - indent;
            const Qt::Alignment alignment = column.numeric || cell.bar >= 0 ? Qt::AlignRight : Qt::AlignLeft;
            texts.emplace_back(WrappedText(cell.text, cellFont, width, alignment),
                               left + cellPadding + indent);
            lines = std::max(lines, texts.back().first.lines());
            left += column.width;
        }
        for (int line = 0; line < lines; ++line) {
            const double top = line == 0 ? 3 : 0;
            const bool isLast = line + 1 == lines;
            const double height = top + texts.front().first.pitch() + (isLast ? 4 : 0);
            const auto paint = [=, &grid, style = m_style](QPainter& painter) {
                for (const auto& [text, x] : texts)
                    text.drawLine(painter, line, {x, top}, color);
                painter.setFont(style.font);
                if (line == 0)
                    drawCellMarks(painter, grid, row);
                if (isLast)
                    painter.fillRect(QRectF(0, height - 0.7, contentWidth, 0.7), style.grid);
            };
            m_strips.push_back({height, paint, !isLast});
        }
    }

    static void drawCellMarks(QPainter& painter, const Grid& grid, const std::vector<Cell>& row)
    {
        double left = cellPadding;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const Cell& cell = row[index];
            const double width = grid.columns[index].width;
            if (cell.bar >= 0)
                painter.fillRect(QRectF(left + 47, 6, cell.bar * (width - 57), 9), topicColor(cell.topic));
            else if (cell.topic != noTopic)
                drawTopicChip(painter, {left, 3, gridChipWidth, 15}, cell.topic);
            left += width;
        }
    }

    const Outline& m_outline;
    ChartStyle m_style;
    std::vector<Strip> m_strips;
};

} // namespace

std::vector<Strip> stripsOf(const Outline& outline)
{
    return StripMaker(outline).make();
}

} // namespace leaven::report
