#include "ui/dialogs/ImageDialog.h"

#include "core/Files.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace slipway::ui {

ImageDialog::ImageDialog(const QString &path, QImage image, QWidget *parent)
    : QDialog(parent)
    , m_image(std::move(image))
    , m_view(named(new QLabel, "image", QFileInfo(path).fileName()))
{
    m_view->setAlignment(Qt::AlignCenter);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton *close = button(tr("Close"), "closeImage");
    QLabel *size =
        named(plainLabel(tr("%L1 × %L2 pixels").arg(m_image.width()).arg(m_image.height()), "muted"), "imageSize");
    setUpDialog(this, QFileInfo(path).fileName(), close,
                column(space::medium, paragraph(path, "heading"), Stretched{m_view},
                       row(space::small, size, Stretch(), close)));
    resizeWithinScreen(this,
                       (m_image.size() + QSize(2 * space::large, 120)).expandedTo({420, 320}).boundedTo({1000, 760}));
}

/// An SVG is opened as text, since it can name this computer's files.
bool ImageDialog::isImage(const QString &path)
{
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    return !suffix.startsWith("svg") && QImageReader::supportedImageFormats().contains(suffix);
}

Result<QImage> ImageDialog::read(RemoteFiles &files, const QString &path, qint64 bytes)
{
    constexpr qint64 maxBytes = 64 << 20;
    if (bytes > maxBytes)
        return fail(tooLarge(path, maxBytes));
    return files.read(path, 0, maxBytes).and_then([&path](QByteArray content) -> Result<QImage> {
        QBuffer buffer(&content);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        QImage image = reader.format().startsWith("svg") ? QImage() : reader.read();
        if (image.isNull())
            return fail(ErrorKind::BadInput, tr("%1: %2").arg(path, reader.errorString()));
        return image;
    });
}

void ImageDialog::resizeEvent(QResizeEvent * /*event*/)
{
    const QSize room = (m_view->size() * devicePixelRatio()).boundedTo(m_image.size() * devicePixelRatio());
    QPixmap shown = QPixmap::fromImage(m_image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    shown.setDevicePixelRatio(devicePixelRatio());
    m_view->setPixmap(shown);
}

} // namespace slipway::ui
