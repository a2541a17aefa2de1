#include "ui/pages/TransferLine.h"

#include "ui/dialogs/Confirm.h"

namespace slipway::ui {

TransferLine::TransferLine()
    : ProgressLine("transferProgress")
{
    connect(this, &ProgressLine::cancelClicked, this, [this] { m_transfer->cancel(); });
}

void TransferLine::start(ClusterSession &session, const std::shared_ptr<Copier> &copier,
                         const QStringList &replacedNames)
{
    const auto begin = [this, &session, copier] {
        m_transfer = new Transfer(session, copier, this);
        showTransfer({});
        emit started();
        connect(m_transfer, &Transfer::progressed, this, &ProgressLine::showTransfer);
        connect(m_transfer, &Transfer::finished, this, [this](const std::optional<Error> &problem) {
            std::exchange(m_transfer, nullptr)->deleteLater();
            hide();
            emit finished(problem);
        });
    };
    if (replacedNames.isEmpty())
        begin();
    else
        confirm(window(),
                tr("These are there already. Replace the files that have the same names?") + "\n\n" +
                    fewOf(replacedNames),
                tr("Replace"), begin);
}

} // namespace slipway::ui
