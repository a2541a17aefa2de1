#pragma once

#include "apps/BatchApp.h"
#include "apps/TerminalApp.h"

namespace slipway {

/// The apps of one cluster: those that are started here, and those that are found running. It belongs to its session,
/// which must have a snapshot.
class AppList : public QObject
{
    Q_OBJECT

public:
    AppList(ClusterSession &session, LauncherBook book);

    /// In the order of their coming.
    [[nodiscard]] QList<App *> apps() const { return findChildren<App *>(Qt::FindDirectChildrenOnly); }

    Result<App *> launch(const LaunchPlan &plan);
    /// A shell in one of the user's running jobs.
    Result<App *> visit(const Job &job, bool withDisplay);
    /// Adds those that an earlier Slipway began, here or on another computer.
    void adoptRunning();

signals:
    /// Before it has printed anything.
    void added(slipway::App *app);

private:
    [[nodiscard]] Result<TerminalApp *> newTerminal(const LaunchOrder &order);
    void adoptTerminals();

    ClusterSession &m_session;
    LauncherBook m_book;
    QSet<QString> m_seenJobs;
    bool m_hasAdoptedTerminals = false;
};

} // namespace slipway
