#include "core/export/formatting.h"
#include "ui/drawing/topic_colors.h"
#include "ui/report/formats.h"

#include <QBuffer>
#include <QFile>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace leaven::report {
namespace {

std::string htmlText(const std::string& text)
{
    return QString::fromStdString(text).toHtmlEscaped().toStdString();
}

std::string cssColor(const QColor& color)
{
    return color.name().toStdString();
}

std::string htmlChip(TopicId topic)
{
    const QColor color = topicColor(topic);
    return R"(<span class="chip" style="background:)" + cssColor(color) + ";color:" + cssColor(inkOn(color)) +
           "\">" + numberText(topic + 1) + "</span>";
}

std::string htmlCell(const Cell& cell)
{
    if (cell.bar >= 0) {
        return "<div class=\"share\"><span>" + htmlText(cell.text) +
               "</span><div><i style=\"width:" + formatPercent(cell.bar) +
               ";background:" + cssColor(topicColor(cell.topic)) + "\"></i></div></div>";
    }
    if (cell.topic == noTopic)
        return htmlText(cell.text);
    return "<a href=\"#topic-" + numberText(cell.topic + 1) + "\">" + htmlChip(cell.topic) + "<bdi>" +
           htmlText(cell.text) + "</bdi></a>";
}

/// What QSvgGenerator writes inside its svg element, less the empty group for each change of pen.
std::string svgContent(const Figure& figure, const ChartStyle& style)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    QPainter painter(&generator);
    figure.draw(painter, {{}, figure.size}, style);
    painter.end();
    static const QRegularExpression surplus(
        R"(<g [^>]*>\s*</g>\s*|</svg>\s*$| vector-effect="none"(?=[^<>]*>))");
    QString svg = QString::fromUtf8(buffer.data());
    return svg.remove(0, svg.indexOf("<g ")).remove(surplus).toStdString();
}

struct HtmlWriter {
    const Outline& outline;
    std::string html;

    void operator()(const Paragraph& paragraph)
    {
        html += (paragraph.minor ? "<p class=\"minor\">" : "<p>") + htmlText(paragraph.text) + "</p>\n";
    }

    void operator()(const Quotation& quotation)
    {
        html += R"(<blockquote dir="auto" lang=")" + htmlText(outline.language) +
                "\" style=\"border-color:" + cssColor(topicColor(quotation.topic)) + "\">" +
                htmlText(quotation.text) + "</blockquote>\n";
    }

    void operator()(const Bullets& bullets)
    {
        html += "<ul>\n";
        for (const std::string& item : bullets.items)
            html += "<li>" + htmlText(item) + "</li>\n";
        html += "</ul>\n";
    }

    void operator()(const KeyFigures& figures)
    {
        html += "<div class=\"keys\">\n";
        for (const KeyFigure& figure : figures)
            html += "<div><b>" + htmlText(figure.value) + "</b> " + htmlText(figure.label) + "</div>\n";
        html += "</div>\n";
    }

    void operator()(const Grid& grid)
    {
        const auto alignment = [](const GridColumn& column) {
            return column.numeric ? " class=\"numeric\"" : "";
        };
        html += "<div class=\"grid\"><table>\n<thead><tr>";
        for (const GridColumn& column : grid.columns) {
            html += "<th style=\"width:" + formatPercent(column.width / contentWidth) + '"' +
                    alignment(column) + '>' + htmlText(column.title) + "</th>";
        }
        html += "</tr></thead>\n<tbody>\n";
        for (const std::vector<Cell>& row : grid.rows) {
            html += "<tr>";
            for (std::size_t index = 0; index < row.size(); ++index)
                html += std::string("<td") + alignment(grid.columns[index]) + '>' + htmlCell(row[index]) +
                        "</td>";
            html += "</tr>\n";
        }
        html += "</tbody></table></div>\n";
    }

    void operator()(const Figures& figures)
    {
        html += "<div class=\"figures\">\n";
        for (const Figure& figure : figures) {
            html += "<figure><figcaption>" + htmlText(figure.title) +
                    "</figcaption>\n<svg role=\"img\" aria-label=\"" +
                    htmlText(figure.text.empty() ? figure.title : figure.text) + "\" viewBox=\"0 0 " +
                    numberText(figure.size.width()) + ' ' + numberText(figure.size.height()) + "\">\n" +
                    svgContent(figure, reportChartStyle(outline)) + "</svg></figure>\n";
        }
        html += "</div>\n";
    }
};

} // namespace

std::string htmlOf(const Outline& outline, const Job& job)
{
    QFile css(":/leaven/report.css");
    css.open(QIODevice::ReadOnly);
    HtmlWriter writer{outline, R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>)"};
    std::string& html = writer.html;
    html += htmlText(outline.title) + "</title>\n<style>\n" + css.readAll().toStdString() +
            "</style>\n</head>\n<body>\n<main>\n<h1>" + htmlText(outline.title) +
            "</h1>\n<p class=\"subtitle\">" + htmlText(outline.subtitle) + "</p>\n";
    for (std::size_t done = 0; const Section& section : outline.sections) {
        job.report(Stage::Writing, done++, outline.sections.size());
        if (section.topic == noTopic) {
            html += "<section>\n<h2>" + htmlText(section.heading) + "</h2>\n";
        } else {
            html += R"(<section class="topic" id="topic-)" + numberText(section.topic + 1) + "\">\n<h3>" +
                    htmlChip(section.topic) + "<bdi>" + htmlText(section.heading) + "</bdi></h3>\n";
        }
        for (const Item& item : section.items)
            std::visit(writer, item);
        html += "</section>\n";
    }
    return html + "</main>\n</body>\n</html>\n";
}

} // namespace leaven::report
