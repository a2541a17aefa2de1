#include "ui/files/TransferLine.h"

#include "ui/dialogs/ReplaceQuestion.h"

namespace slipway::ui {

TransferLine::TransferLine()
    : ProgressLine("transferProgress")
{
    connect(this, &ProgressLine::cancelClicked, this, [this] { m_transfer->cancel(); });
}

void TransferLine::start(ClusterSession &session, const std::shared_ptr<Copier> &copier)
{
    m_transfer = new Transfer(session, copier, this);
    askBeforeReplacing(window(), *m_transfer);
    m_skippedFiles = 0;
    showTransfer({});
    emit started();
    connect(m_transfer, &Transfer::progressed, this, [this](const CopyProgress &progress) {
        m_skippedFiles = progress.skippedFiles;
        showTransfer(progress);
    });
    connect(m_transfer, &Transfer::finished, this, [this](const std::optional<Error> &problem) {
        std::exchange(m_transfer, nullptr)->deleteLater();
        hide();
        emit finished(problem, m_skippedFiles);
    });
}

} // namespace slipway::ui
