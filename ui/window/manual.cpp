#include "ui/window/manual.h"

#include <QBoxLayout>
#include <QDir>
#include <QListWidget>
#include <QTextBrowser>
#include <QTextTable>

namespace leaven {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    /// Pictures are fitted to the page.
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        // Qt shows the backslash of a table's escaped bar if that is inside code.
        if (type == QTextDocument::MarkdownResource)
            return QString::fromUtf8(resource.toByteArray()).replace("\\|", "∣");
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        const double width = viewport()->width() - 4 * document()->documentMargin();
        if (image.width() > width) {
            image = image.scaledToWidth(int(width * devicePixelRatio()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatio());
        }
        return image;
    }

    /// Markdown's tables come with double rules and no padding.
    void styleTables()
    {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setCellPadding(5);
                format.setTopMargin(8);
                format.setBottomMargin(12);
                table->setFormat(format);
            }
        }
    }
};

QString titleOfPage(const QString& path)
{
    QFile page(path);
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readLine()).remove('#').trimmed() : path;
}

} // namespace

Manual::Manual(QWidget* parent, const QString& page) : QDialog(parent)
{
    setWindowTitle(tr("Leaven manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new QListWidget;
    pages->setAccessibleName(tr("Pages"));
    pages->setSpacing(2);
    pages->setWordWrap(true);
    pages->setFixedWidth(12 * fontMetrics().height());
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(tr("Page"));
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(pages);
    layout->addWidget(browser, 1);
    resize(parent->size() * 0.9);

    const QDir folder(":/leaven/docs");
    QStringList names = QStringList{"tutorial.md",   "window.md",  "input.md",    "cleaning.md",
                                    "evaluation.md", "reports.md", "teaching.md", "lesson-plan.md"} +
                        folder.entryList({"*.md"});
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        pages->addItem(titleOfPage(folder.filePath(name)));
    connect(pages, &QListWidget::currentRowChanged, browser, [browser, folder, names](int row) {
        if (row >= 0 && browser->source().fileName() != names[row])
            browser->setSource("qrc" + folder.filePath(names[row]));
    });
    connect(browser, &QTextBrowser::sourceChanged, pages, [pages, names](const QUrl& source) {
        pages->setCurrentRow(int(names.indexOf(source.fileName())));
    });
    connect(browser, &QTextBrowser::sourceChanged, browser, [browser] { browser->styleTables(); });
    // Once the page has its width.
    QMetaObject::invokeMethod(
        pages, [pages, row = int(names.indexOf(page))] { pages->setCurrentRow(row); }, Qt::QueuedConnection);
}

} // namespace leaven
