#include "ui/dialogs/ManualWindow.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QShortcut>
#include <QTextTable>

namespace slipway::ui {
namespace {

constexpr int pictureWidth = 800;

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QTextBrowser(parent)
{
    setObjectName("manual");
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Slipway's manual"));
    setAccessibleName(windowTitle());
    setOpenExternalLinks(true);
    resizeWithinScreen(this, {pictureWidth + 6 * space::large, 760});
    document()->setDocumentMargin(2 * space::large);
    new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualWindow::styleDocument);
    setSource(QUrl("qrc:/docs/README.md"));
}

QVariant ManualWindow::loadResource(int type, const QUrl &name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    QImage picture = QImage::fromData(resource.toByteArray())
                         .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

/// Markdown takes no style sheet.
void ManualWindow::styleDocument()
{
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(space::tight);
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(colours().outline);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(space::large);
            format.setBottomMargin(space::small);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace slipway::ui
