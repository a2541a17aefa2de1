#include "apps/SetupCheck.h"

#include "apps/Diagnosis.h"
#include "apps/Surroundings.h"
#include "apps/TerminalScripts.h"
#include "core/Tr.h"
#include "schedulers/Batch.h"
#include "schedulers/Registry.h"
#include "script/ModuleLines.h"

#include <QDeadlineTimer>

namespace slipway {
namespace {

using namespace std::chrono_literals;

template <typename T>
SetupItem itemOf(const QString &subject, const Result<T> &result, const QString &ifGood)
{
    return {subject, result.has_value(), result ? ifGood : result.error().fullText().simplified()};
}

Result<> tryDisplay(Transport &node)
{
    return node.openTerminal(displayGuard(), Transport::X11::Untrusted)
        .and_then([](const RemoteTerminalPtr &terminal) -> Result<> {
            QByteArray output;
            std::array<char, 1024> buffer{};
            for (const QDeadlineTimer deadline(15s); terminal->stream.awaitInput(deadline);) {
                const qsizetype count = terminal->stream.read(buffer.data(), buffer.size());
                if (count >= 0) {
                    output.append(buffer.data(), count);
                    continue;
                }
                const std::optional<Error> missing = diagnoseApp(QString::fromUtf8(output));
                return missing ? fail(*missing) : Result<>();
            }
            return fail(ErrorKind::Unreachable, Tr::tr("The server stopped answering."));
        });
}

SetupItem containerItem(const QHash<QByteArray, Batch::Section> &found, const ModuleList &modules)
{
    const QStringList offered = versionsOf("singularity", modules.names) + versionsOf("apptainer", modules.names);
    QString text = found.value("runtime").text.trimmed();
    if (text.isEmpty() && offered.isEmpty())
        return {Tr::tr("Containers"), false,
                Tr::tr("Neither Apptainer nor Singularity is on the PATH or among the modules.")};
    text = text.isEmpty() ? Tr::tr("The module %1.").arg(offered.last()) : text + '.';
    if (!found.value("fuse").succeeded)
        text += ' ' + Tr::tr("You have no access to FUSE on the login node, so images may have to be unpacked.");
    return {Tr::tr("Containers"), true, text};
}

SetupItem desktopItem(const Batch::Section &server, const ModuleList &modules)
{
    const QStringList offered = desktopModules(modules);
    if (server.succeeded || !offered.isEmpty())
        return {Tr::tr("Desktops"), true,
                server.succeeded ? server.text.trimmed() : Tr::tr("The module %1.").arg(offered.last())};
    return {Tr::tr("Desktops"), false,
            Tr::tr("The login node has no VNC server or Xpra. The compute nodes or an image may have one.")};
}

} // namespace

Result<QList<SetupItem>> checkSetup(ClusterBackend &backend, const Site &site)
{
    Batch batch;
    batch.attempt("runtime", "apptainer --version || singularity --version");
    batch.attempt("fuse", "[ -w /dev/fuse ]");
    batch.attempt("desktop",
                  "PATH=$PATH:/opt/TurboVNC/bin; command -v Xtigervnc || command -v Xvnc || command -v xpra");
    const Scheduler &scheduler = schedulerOf(backend.capabilities().dialect->traits().id);
    batch.attempt("x11", scheduler.x11Test());
    // Only where they are: a line itself may hold a secret.
    batch.attempt("leftovers", R"sh(cd && grep -nHE '^[^#]*(SGE_(ROOT|CELL)|/(uge|sge)[^ ]*/settings\.c?sh)' \
    .bashrc .bash_profile .profile .cshrc .tcshrc .login .zshrc | cut -d : -f 1,2)sh");
    const Result<Transport *> node = backend.loginNode();
    const Result<CommandOutput> output =
        node.and_then([&batch](Transport *open) { return open->query({batch.script(), 2min}); });
    if (!output)
        return fail(output.error());
    const QHash<QByteArray, Batch::Section> found = batch.split(output->out);
    const ModuleList modules = backend.modules().value_or(ModuleList());
    const Result<QString> scratch = scratchOf(backend, site).map_error([&site](const Error &error) {
        return Error{error.kind, error.message, site.scratch.isEmpty() ? QString() : error.advice};
    });
    // Those lines are in their place on a cluster whose own variables they set.
    const bool areInUse = scheduler.traits().variablePrefix == "SGE_";
    const QString leftovers = areInUse ? QString() : found.value("leftovers").text.simplified().replace(' ', ", ");
    const Result<> display = tryDisplay(**node).and_then([&]() -> Result<> {
        if (found.value("x11").succeeded)
            return {};
        return fail(
            ErrorKind::Refused,
            Tr::tr("The display reaches the login node, but %1's own X11 is off. A plug-in may stand in for it.")
                .arg(scheduler.name()));
    });
    return QList<SetupItem>{
        {Tr::tr("Connection"), true, backend.capabilities().connection},
        itemOf(Tr::tr("Scheduler"), backend.poll(PollScope::OwnJobs),
               Tr::tr("%1 answers.").arg(backend.capabilities().scheduler)),
        itemOf(Tr::tr("Accounting"), backend.pastJobs({systemTime() - 1min, systemTime()}),
               Tr::tr("It answers, so your history is kept.")),
        {Tr::tr("Modules"), modules.isComplete,
         modules.isComplete ? Tr::tr("Offered: %L1.").arg(modules.names.size())
                            : Tr::tr("There is no module command in your login shell.")},
        itemOf(Tr::tr("Scratch folder"), scratch, scratch.value_or(QString())),
        itemOf(Tr::tr("X11"), display, Tr::tr("The display reaches the login node, and the scheduler passes it on.")),
        containerItem(found, modules),
        desktopItem(found.value("desktop"), modules),
        {Tr::tr("Start-up files"), leftovers.isEmpty(),
         leftovers.isEmpty()
             ? Tr::tr("They have no lines left from Grid Engine.")
             : Tr::tr("Remove the lines left from Grid Engine, which can break logins and jobs: %1").arg(leftovers)}};
}

} // namespace slipway
