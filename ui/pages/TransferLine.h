#pragma once

#include "services/files/Transfer.h"
#include "ui/widgets/ProgressLine.h"

#include <QPointer>

namespace slipway::ui {

/// Runs one upload or download at a time, and is on view while it lasts.
class TransferLine : public ProgressLine
{
    Q_OBJECT

public:
    TransferLine();

    /// Asks first if that would replace any of the names.
    void start(ClusterSession &session, const std::shared_ptr<Copier> &copier, const QStringList &replacedNames);
    [[nodiscard]] bool isBusy() const { return !m_transfer.isNull(); }

signals:
    void started();
    void finished(const std::optional<slipway::Error> &problem);

private:
    QPointer<Transfer> m_transfer;
};

} // namespace slipway::ui
