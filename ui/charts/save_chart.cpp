#include "ui/charts/save_chart.h"

#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QFileInfo>
#include <QGraphicsView>
#include <QSaveFile>
#include <QSvgGenerator>

namespace leaven {
namespace {

void renderChart(QWidget& chart, QPaintDevice& device)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(chart.rect(), chart.palette().base());
    // QWidget::render() would rasterise a scene.
    if (auto* view = qobject_cast<QGraphicsView*>(&chart))
        view->render(&painter, chart.rect());
    else
        chart.render(&painter, {}, {}, QWidget::DrawChildren);
}

} // namespace

bool saveChart(QWidget& chart, const QString& path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&file);
        drawing.setSize(chart.size());
        drawing.setViewBox(chart.rect());
        drawing.setResolution(chart.logicalDpiY());
        drawing.setTitle(chart.accessibleName().toHtmlEscaped());
        renderChart(chart, drawing);
        return file.commit();
    }
    QImage image(2 * chart.size(), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    renderChart(chart, image);
    return image.save(&file, "PNG") && file.commit();
}

QAction* addSaveChartAction(QWidget* chart, const QString& name)
{
    auto* action = new QAction(QObject::tr("Save chart as PNG or SVG…"), chart);
    QObject::connect(action, &QAction::triggered, chart, [chart, name] {
        const QString path = askSavePath(chart, QObject::tr("Save chart"), name,
                                         QObject::tr("PNG image (*.png);;SVG drawing (*.svg)"));
        if (!path.isEmpty() && !saveChart(*chart, path))
            showProblem(chart,
                        QObject::tr("%1 could not be written. Choose another folder, or free some space.")
                            .arg(QFileInfo(path).fileName()));
    });
    chart->addAction(action);
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
    // The Menu key needs the focus.
    if (chart->focusPolicy() == Qt::NoFocus)
        chart->setFocusPolicy(Qt::TabFocus);
    return action;
}

} // namespace leaven
