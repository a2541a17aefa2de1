#include "ui/widgets/ProgressLine.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QProgressBar>

namespace slipway::ui {
namespace {

constexpr int steps = 1000;

} // namespace

ProgressLine::ProgressLine(const char *objectName)
    : m_text(paragraph())
    , m_bar(new QProgressBar)
{
    setObjectName(objectName);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    QPushButton *cancel = button(tr("Cancel"), "cancelTransfer");
    setLayout(row(space::medium, Stretched{column(space::tight, m_text, m_bar)}, cancel));
    connect(cancel, &QPushButton::clicked, this, &ProgressLine::cancelClicked);
    hide();
}

void ProgressLine::showProgress(const QString &text, std::optional<double> share)
{
    m_text->setText(text);
    m_bar->setMaximum(share ? steps : 0);
    m_bar->setValue(qRound(steps * share.value_or(0)));
    show();
}

void ProgressLine::showTransfer(const CopyProgress &progress)
{
    if (progress.totalFiles == 0) {
        showProgress(tr("Preparing…"), {});
        return;
    }
    showProgress(tr("Copying %1 · %2 of %3 · file %4 of %5")
                     .arg(progress.file, locale().formattedDataSize(progress.bytes, 1),
                          locale().formattedDataSize(progress.totalBytes, 1),
                          locale().toString(std::min(progress.files + 1, progress.totalFiles)),
                          locale().toString(progress.totalFiles)),
                 static_cast<double>(progress.bytes) /
                     static_cast<double>(std::max({progress.totalBytes, progress.bytes, qint64{1}})));
}

} // namespace slipway::ui
