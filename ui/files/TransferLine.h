#pragma once

#include "files/Transfer.h"
#include "ui/widgets/ProgressLine.h"

#include <QPointer>

namespace slipway::ui {

/// Runs one upload or download at a time, and is on view while it lasts.
class TransferLine : public ProgressLine
{
    Q_OBJECT

public:
    TransferLine();

    /// Asks first if that would replace any file.
    void start(ClusterSession &session, const std::shared_ptr<Copier> &copier);
    [[nodiscard]] bool isBusy() const { return !m_transfer.isNull(); }

signals:
    void started();
    void finished(const std::optional<slipway::Error> &problem, qsizetype skippedFiles);

private:
    QPointer<Transfer> m_transfer;
    qsizetype m_skippedFiles = 0;
};

} // namespace slipway::ui
