#pragma once

#include "apps/Launcher.h"
#include "session/ClusterSession.h"

#include <QUrl>

namespace slipway {

class TerminalStream;
class Tunnel;

/// One program that was started from a launcher, with its job. It belongs to its session.
class App : public QObject
{
    Q_OBJECT

public:
    /// Without start(), it follows a job of that name which an earlier Slipway began.
    App(ClusterSession &session, LaunchPlan plan);
    ~App() override;
    Q_DISABLE_COPY_MOVE(App)

    void start();
    /// Frees its allocation, also while it waits.
    void stop();

    [[nodiscard]] ClusterSession &session() const { return m_session; }
    [[nodiscard]] const LaunchPlan &plan() const { return m_plan; }
    [[nodiscard]] const std::optional<Job> &job() const { return m_job; }
    [[nodiscard]] bool isReal() const { return !m_session.capabilities().connection.isEmpty(); }
    [[nodiscard]] bool hasTerminal() const { return m_hasTerminal; }
    [[nodiscard]] bool isOver() const { return m_isOver; }
    /// Its wait in the queue and its time left, or how it ended.
    [[nodiscard]] QString status() const;
    [[nodiscard]] const std::optional<Error> &problem() const { return m_problem; }
    [[nodiscard]] bool mayWorkUnpacked() const;
    [[nodiscard]] bool mayWorkUnprotected() const;
    /// Whether it is a web program that answers.
    [[nodiscard]] bool isReachable() const { return m_tunnel != nullptr; }
    /// For a browser. It works once.
    [[nodiscard]] QUrl newLink();

    void type(const QByteArray &bytes);
    void resize(QSize size);

signals:
    void changed();
    void printed(const QByteArray &bytes);
    /// Only for one that was started here.
    void becameReachable();

private:
    void openTerminal();
    void attach(const RemoteTerminalPtr &terminal);
    void submit();
    void followJob();
    void lookForEndpoint();
    void readEndOfLog();
    void end(const std::optional<Error> &problem);

    ClusterSession &m_session;
    LaunchPlan m_plan;
    std::optional<Job> m_job;
    std::unique_ptr<TerminalStream> m_terminal;
    std::unique_ptr<Tunnel> m_tunnel;
    ClusterSession::Activity m_activity; ///< While it has a terminal.
    QTimer m_endpointTimer;
    QSize m_size = RemoteTerminal::firstSize;
    QByteArray m_lastOutput;
    std::optional<Error> m_problem;
    bool m_wasStartedHere = false;
    bool m_hasTerminal = false;
    bool m_wasStopped = false;
    bool m_isOver = false;
};

} // namespace slipway
