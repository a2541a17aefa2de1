#include "cli/AppConsole.h"

#include "cli/Output.h"
#include "core/HostList.h"

#include <QJsonDocument>

namespace slipway::cli {

Result<> AppConsole::follow(App &app)
{
    connect(&m_console, &Console::interrupted, this, [this, &app] { interrupt(app); });
    connect(&app, &App::changed, this, [this, &app] { tellNews(app); });
    if (auto *terminal = qobject_cast<TerminalApp *>(&app))
        followTerminal(*terminal);
    if (auto *batch = qobject_cast<BatchApp *>(&app))
        followBatch(*batch);
    // Nobody can press Refresh here.
    connect(&app.session(), &ClusterSession::polled, this, [this, &app] {
        if (const std::optional<Error> &problem = app.session().problem();
            problem && problem->kind != ErrorKind::Unreachable)
            m_loop.exit(1);
    });
    if (m_loop.exec() != 0)
        return fail(*app.session().problem());
    if (!app.isOver() || !app.problem())
        return {};
    Error problem = *app.problem();
    if (app.mayWorkUnprotected())
        problem.advice +=
            '\n' +
            (app.order().forwardsDisplay()
                 ? tr("--set unprotected=true gives it full access to your desktop.")
                 : tr("--set unprotected=true starts it anyway. Other users of the node can then use it as you."));
    return fail(problem);
}

void AppConsole::followTerminal(TerminalApp &app)
{
    app.resize(Console::size());
    connect(&m_console, &Console::resized, &app, &TerminalApp::resize);
    connect(&m_console, &Console::typed, &app, &TerminalApp::type);
    connect(&app, &TerminalApp::printed, this, writeOut);
    connect(&app, &TerminalApp::printed, &m_console, &Console::takeKeys, Qt::SingleShotConnection);
    connect(&app, &App::changed, this, [this, &app] {
        if (app.isOver() || app.isDetached())
            m_loop.quit();
    });
    app.attach();
}

void AppConsole::followBatch(BatchApp &app)
{
    connect(&app, &BatchApp::becameReachable, this, [this, &app] { announce(app); });
    connect(&app, &App::changed, this, [this, &app] {
        const bool isHandedOver = !app.serves() && !app.jobId().isEmpty() && !app.wasStopped();
        if (isHandedOver) {
            app.disconnect(this);
            announce(app);
        }
        if (isHandedOver || app.isSettled())
            m_loop.quit();
    });
}

void AppConsole::announce(const BatchApp &app) const
{
    const QString node = app.job() ? expandHostList(app.job()->hostList).value_or(QStringList()).value(0) : QString();
    QList<std::pair<QString, QString>> facts{{"id", app.jobId()}, {"node", node}};
    Tunnel *tunnel = app.tunnel();
    if (const HostEntry *entry = app.hostEntry()) {
        facts += {{"url", "ssh://" + entry->host()}, {"ssh_config", entry->configPath()}};
    } else if (tunnel && app.order().kind() == Launcher::Kind::Desktop) {
        const Settings &details = tunnel->endpoint().details;
        facts +=
            {{"url",
              QString("%1://127.0.0.1:%2").arg(details["viewer"] == "xpra" ? "tcp" : "vnc").arg(tunnel->serverPort())},
             {"password", details["password"]}};
    } else {
        facts.emplaceBack("url", tunnel ? tunnel->newEntrance(Tunnel::Use::Lasting).toString() : QString());
    }
    QJsonObject object;
    QStringList words;
    for (const auto &[key, value] : std::as_const(facts)) {
        object.insert(key, toJson(value));
        words.append(value);
    }
    say(m_wantsJson ? QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))
                    : words.join(' ').trimmed());
}

void AppConsole::tellNews(const App &app)
{
    const bool waits = app.job() && isWaiting(app.job()->state) && !app.order().needsTerminal();
    const QString news = app.isOver()    ? QString()
                         : app.problem() ? app.problem()->fullText()
                         : waits         ? tr("Job %1 is in the queue.").arg(app.jobId())
                                         : app.remark();
    if (!news.isEmpty() && std::exchange(m_lastNews, news) != news)
        tell(news);
}

void AppConsole::interrupt(App &app)
{
    if (app.wasStopped() || (app.mayHoldWork() && app.order().kind() != Launcher::Kind::X11)) {
        if (!app.jobId().isEmpty() && !app.wasStopped())
            tell(tr("Job %1 goes on. Return to it with launch --job %1, or end it with cancel.").arg(app.jobId()));
        m_loop.quit();
    } else {
        app.stop();
    }
}

} // namespace slipway::cli
