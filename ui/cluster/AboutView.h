#pragma once

#include "async/LatestWork.h"
#include "session/ClusterSource.h"

#include <QTextBrowser>

namespace slipway::ui {

/// What the cluster is made of, its partitions, and where to get help.
class AboutView : public QTextBrowser
{
    Q_OBJECT

public:
    AboutView();

    void showCluster(const SnapshotPtr &snapshot, const ClusterSource &source, const Site &site,
                     const QString &scheduler);
    /// The next cluster is described anew, even if it looks the same.
    void forget() { m_basis.reset(); }

private:
    std::optional<std::tuple<QString, qsizetype, QList<Partition>, QColor>>
        m_basis; ///< What it was made from, in short.
    LatestWork m_work;
};

} // namespace slipway::ui
