#include "core/export/formatting.h"
#include "ui/report/formats.h"

#include <algorithm>

namespace leaven::report {
namespace {

/// The text on one line, with nothing in it that Markdown or HTML would act on.
std::string markdownText(std::string_view text)
{
    std::string plain;
    // Up to here, a character could start a list or a rule.
    const std::size_t lead = text.find_first_not_of("0123456789 ");
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char c = text[index];
        const std::string_view rest = text.substr(index);
        if (c == '<' || c == '>' || c == '&') {
            plain += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
            continue;
        }
        const bool startsList =
            index == lead && (index == 0 ? c == '-' || c == '+' || c == '='
                                         : rest.starts_with(". ") || rest.starts_with(") "));
        const bool makesLink =
            rest.starts_with("://") || (c == '.' && text.substr(0, index).ends_with("www"));
        if (startsList || makesLink || std::string_view("\\`*_[]|#~$").find(c) != std::string_view::npos)
            plain += '\\';
        plain += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return plain;
}

struct MarkdownWriter {
    std::string text;

    void operator()(const Paragraph& paragraph) { text += markdownText(paragraph.text) + "\n\n"; }
    void operator()(const Quotation& quotation) { text += "> " + markdownText(quotation.text) + "\n\n"; }

    void operator()(const Bullets& bullets)
    {
        for (const std::string& item : bullets.items)
            text += "- " + markdownText(item) + '\n';
        text += '\n';
    }

    void operator()(const KeyFigures& figures)
    {
        std::vector<std::string> parts;
        for (const KeyFigure& figure : figures)
            parts.push_back("**" + markdownText(figure.value) + "** " + markdownText(figure.label));
        text += joinTexts(parts, " · ") + "\n\n";
    }

    void operator()(const Grid& grid)
    {
        std::string rule;
        for (const GridColumn& column : grid.columns) {
            text += "| " + markdownText(column.title) + ' ';
            rule += column.numeric ? "|--:" : "|---";
        }
        text += "|\n" + rule + "|\n";
        for (const std::vector<Cell>& row : grid.rows) {
            for (const Cell& cell : row) {
                const bool numbered = cell.topic != noTopic && cell.bar < 0;
                text += "| " + (numbered ? numberText(cell.topic + 1) + ". " : "") + markdownText(cell.text) +
                        ' ';
            }
            text += "|\n";
        }
        text += '\n';
    }

    void operator()(const Figures& figures)
    {
        for (const Figure& figure : figures)
            text += "**" + markdownText(figure.title) + ":** " + markdownText(figure.text) + "\n\n";
    }
};

bool needsPictures(const Item& item)
{
    const auto* figures = std::get_if<Figures>(&item);
    return figures != nullptr && std::ranges::all_of(*figures, &std::string::empty, &Figure::text);
}

} // namespace

std::string markdownOf(const Outline& outline)
{
    MarkdownWriter writer{"# " + markdownText(outline.title) + "\n\n" + markdownText(outline.subtitle) +
                          "\n\n"};
    for (const Section& section : outline.sections) {
        if (section.topic == noTopic && std::ranges::any_of(section.items, needsPictures))
            continue;
        writer.text += section.topic == noTopic ? "## " : "### " + numberText(section.topic + 1) + ". ";
        writer.text += markdownText(section.heading) + "\n\n";
        for (const Item& item : section.items)
            std::visit(writer, item);
    }
    writer.text.pop_back();
    return writer.text;
}

} // namespace leaven::report
