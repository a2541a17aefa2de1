#include "ui/widgets/ProgressLine.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"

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
    QPushButton *cancel = button(tr("Cancel"), "cancelTransfer");
    QHBoxLayout *line = row(space::medium, column(space::tight, m_text, m_bar), cancel);
    line->setStretch(0, 1);
    setLayout(line);
    connect(cancel, &QPushButton::clicked, this, &ProgressLine::cancelClicked);
    hide();
}

void ProgressLine::showProgress(const CopyProgress &progress)
{
    const bool isCounted = progress.totalFiles > 0;
    m_bar->setMaximum(isCounted ? steps : 0);
    m_bar->setValue(
        static_cast<int>(steps * progress.bytes / std::max({progress.totalBytes, progress.bytes, qint64{1}})));
    m_text->setText(isCounted ? tr("Copying %1 · %2 of %3 · file %4 of %5")
                                    .arg(progress.file, locale().formattedDataSize(progress.bytes, 1),
                                         locale().formattedDataSize(progress.totalBytes, 1),
                                         locale().toString(std::min(progress.files + 1, progress.totalFiles)),
                                         locale().toString(progress.totalFiles))
                              : tr("Preparing…"));
    show();
}

} // namespace slipway::ui
