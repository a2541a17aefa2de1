#include "apps/AppList.h"
#include "apps/OrderSettings.h"
#include "apps/Surroundings.h"
#include "cli/AppConsole.h"
#include "cli/Command.h"
#include "cli/Output.h"
#include "cli/TerminalPrompter.h"
#include "core/JobId.h"

namespace slipway::cli {
namespace {

Result<> awaitFirstPoll(const ClusterSession &session)
{
    QEventLoop loop;
    QObject::connect(&session, &ClusterSession::polled, &loop, &QEventLoop::quit);
    loop.exec();
    return session.problem() ? fail(*session.problem()) : Result<>();
}

Surroundings lookAround(ClusterSession &session, const Launcher &launcher)
{
    QEventLoop loop;
    Surroundings found;
    session.ask(
        Lane::Modules,
        [&launcher, site = session.site()](ClusterBackend &backend) {
            return Result<Surroundings>(findSurroundings(backend, site, {launcher}));
        },
        &loop,
        [&](const Result<Surroundings> &result) {
            found = result.value_or(Surroundings());
            loop.quit();
        });
    loop.exec();
    return found;
}

Result<LaunchOrder> startingOrder(const Invocation &invocation, const ClusterSession &session, const Launcher &launcher,
                                  Checker &checker, const QString &scratch)
{
    if (!invocation.isSet("preset"))
        return defaultOrder(launcher, checker, scratch);
    return AppMemory(session.kept()).load().and_then([&](const Remembered &remembered) -> Result<LaunchOrder> {
        if (const LaunchOrder *preset = remembered.find(launcher.name, invocation.value("preset")))
            return restored(*preset, launcher, scratch);
        return fail(ErrorKind::BadInput,
                    Tr::tr("This launcher has no preset \"%1\" on this cluster.").arg(invocation.value("preset")),
                    remembered.presetsOf(launcher.name).join(", "));
    });
}

Result<App *> startNew(const Invocation &invocation, ClusterSession &session, AppList &apps, const Launcher &launcher)
{
    const Surroundings found = lookAround(session, launcher);
    Checker checker(*session.capabilities().dialect, session.site());
    checker.setSnapshot(session.snapshot());
    checker.setModules(found.modules);
    return startingOrder(invocation, session, launcher, checker, found.scratch)
        .and_then([&](const LaunchOrder &order) { return withSettings(order, invocation.values("set"), checker); })
        .and_then([&](const LaunchOrder &order) { return planLaunch(order, checker); })
        .and_then([&](const LaunchPlan &plan) -> Result<App *> {
            if (const std::optional<Finding> error = firstError(plan, checker))
                return fail(ErrorKind::Refused, error->message, Tr::tr("Nothing was submitted."));
            return apps.launch(plan);
        });
}

Result<App *> returnTo(const QString &jobId, bool withDisplay, const ClusterSession &session, AppList &apps,
                       const Launcher &launcher)
{
    const auto isThatJob = [&jobId](const QString &id) {
        return JobId(id).withoutServer() == JobId(jobId).withoutServer();
    };
    const bool wantsShell = launcher.kind == Launcher::Kind::Shell;
    apps.adoptRunning();
    App *found = nullptr;
    for (App *app : apps.apps()) {
        const bool isWanted =
            wantsShell ? qobject_cast<TerminalApp *>(app) && !withDisplay : app->order().launcher.name == launcher.name;
        if (!found && isWanted && isThatJob(app->jobId()))
            found = app;
        else
            delete app;
    }
    const QList<Job> &jobs = session.snapshot()->jobs;
    const auto job = std::ranges::find_if(jobs, isThatJob, &Job::id);
    if (found)
        return found;
    if (wantsShell && job != jobs.end())
        return apps.visit(*job, withDisplay);
    return fail(ErrorKind::Refused, Tr::tr("No job %1 of that launcher is in the queue.").arg(jobId));
}

Result<> run(const Invocation &invocation)
{
    const LauncherBook book = loadLaunchers();
    for (const Error &fault : book.faults)
        tell(fault.fullText());
    const Launcher *launcher = book.find(invocation.arguments().first());
    if (!launcher) {
        QStringList names;
        for (const Launcher &known : book.entries)
            names.append(known.name);
        return fail(ErrorKind::BadInput, Tr::tr("There is no launcher \"%1\".").arg(invocation.arguments().first()),
                    names.join(", "));
    }
    const bool returns = invocation.isSet("job");
    const bool withDisplay = invocation.values("set") == QStringList{"x11=true"};
    if (returns && (invocation.isSet("preset") || (invocation.isSet("set") && !withDisplay)))
        return fail(ErrorKind::BadInput, Tr::tr("With --job, only x11=true can be set."));
    return invocation.source().and_then([&](const ClusterSource &source) {
        ClusterSession session(
            source, {.makePrompter = [](const std::stop_token &) { return std::make_unique<TerminalPrompter>(); }});
        return awaitFirstPoll(session)
            .and_then([&] {
                auto *apps = new AppList(session, book);
                return returns ? returnTo(invocation.value("job"), withDisplay, session, *apps, *launcher)
                               : startNew(invocation, session, *apps, *launcher);
            })
            .and_then([&](App *app) {
                // From here on only the user's own jobs matter.
                session.setHidden(true);
                return AppConsole(invocation.wantsJson()).follow(*app);
            });
    });
}

} // namespace

Command launchCommand()
{
    return {.name = "launch",
            .syntax = "SOURCE LAUNCHER",
            .summary = Tr::tr("Start an app, such as jupyter or shell, and connect to it."),
            .options = {{"set", Tr::tr("Fill in one of its fields."), "FIELD=VALUE"},
                        {"preset", Tr::tr("Start from a preset that was saved in the window."), "NAME"},
                        {"job", Tr::tr("Return to the app in this job, or open a shell in any job of yours."), "ID"}},
            .run = run};
}

} // namespace slipway::cli
