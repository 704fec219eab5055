#pragma once

#include "ui/drawing/chart_style.h"

#include <functional>
#include <string>
#include <variant>

// What a report says, apart from its format. All text is plain UTF-8, already masked; sizes are CSS pixels.
namespace leaven::report {

constexpr double contentWidth = 680;
constexpr double figureGap = 22;

struct Paragraph {
    std::string text;
    bool minor = false;
};

struct Bullets {
    std::vector<std::string> items;
};

struct KeyFigure {
    std::string value;
    std::string label;
};
using KeyFigures = std::vector<KeyFigure>;

struct Quotation {
    std::string text;
    TopicId topic = noTopic;
};

struct Cell {
    std::string text;
    TopicId topic = noTopic; ///< Its chip comes before the text, or its colour is the bar's
    double bar = -1;         ///< From 0 to 1, for a bar after the text
};

struct GridColumn {
    std::string title;
    double width = 0;
    bool numeric = false;
};

struct Grid {
    std::vector<GridColumn> columns;
    std::vector<std::vector<Cell>> rows;
};

struct Figure {
    std::string title;
    std::string text; ///< The same in words, for screen readers and Markdown; empty if it cannot be said
    QSizeF size;
    std::function<void(QPainter&, const QRectF&, const ChartStyle&)> draw;
};
/// Side by side.
using Figures = std::vector<Figure>;

using Item = std::variant<Paragraph, Bullets, KeyFigures, Quotation, Grid, Figures>;

struct Section {
    std::string heading;
    TopicId topic = noTopic; ///< A topic's section is one level down
    std::vector<Item> items;
};

struct Outline {
    std::string title;
    std::string subtitle;
    std::string language; ///< Of the quotations: Chinese and Japanese draw some characters differently
    std::vector<Section> sections;
};

} // namespace leaven::report
