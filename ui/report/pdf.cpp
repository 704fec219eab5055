#include "core/base/version.h"
#include "core/export/json_values.h"
#include "ui/report/formats.h"
#include "ui/report/pdf_strips.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace leaven::report {
namespace {

// A4 is 794 by 1123 CSS pixels.
constexpr QPointF pageCorner((794 - contentWidth) / 2, 52);
constexpr double pageHeight = 1004;

using Page = std::vector<const Strip*>;

/// The height of the strips that must share a page with the first.
double heightKeptTogether(std::span<const Strip> strips)
{
    double height = 0;
    for (const Strip& strip : strips) {
        height += strip.height;
        if (!strip.keepWithNext || height > pageHeight)
            break;
    }
    return height;
}

std::vector<Page> paginate(std::span<const Strip> strips)
{
    std::vector<Page> pages(1);
    double used = 0;
    for (std::size_t index = 0; index < strips.size(); ++index) {
        const Strip& strip = strips[index];
        const bool startsGroup = index == 0 || !strips[index - 1].keepWithNext;
        const double together = startsGroup ? heightKeptTogether(strips.subspan(index)) : strip.height;
        if (strip.paint && used + (together > pageHeight ? strip.height : together) > pageHeight) {
            pages.emplace_back();
            used = 0;
            if (strip.head) {
                pages.back().push_back(strip.head.get());
                used = strip.head->height;
            }
        }
        pages.back().push_back(&strip);
        used += strip.height;
    }
    return pages;
}

} // namespace

std::string pdfOf(const Outline& outline, const Job& job)
{
    const std::vector<Strip> strips = stripsOf(outline);
    const std::vector<Page> pages = paginate(strips);
    const ChartStyle style = reportChartStyle(outline);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(qtText(outline.title));
    writer.setCreator("Leaven " + qtText(version()));
    writer.setResolution(96);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({0, 0, 0, 0});
    QPainter painter(&writer);
    for (std::size_t number = 0; number < pages.size(); ++number) {
        job.report(Stage::Writing, number, pages.size());
        if (number > 0)
            writer.newPage();
        QPointF corner = pageCorner;
        for (const Strip* strip : pages[number]) {
            if (strip->paint) {
                painter.save();
                painter.translate(corner);
                strip->paint(painter);
                painter.restore();
            }
            corner.ry() += strip->height;
        }
        const QRectF footer(pageCorner.x(), pageCorner.y() + pageHeight + 18, contentWidth, 14);
        painter.setFont(reportFont(outline, 10));
        drawLabel(painter, footer.adjusted(0, 0, -90, 0), qtText(outline.title), style.muted);
        drawLabel(painter, footer, QString("%1 of %2").arg(number + 1).arg(pages.size()), style.muted,
                  Qt::AlignRight);
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace leaven::report
