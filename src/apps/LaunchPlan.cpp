#include "apps/LaunchPlan.h"

#include "core/JobId.h"
#include "script/Passages.h"

namespace slipway {
namespace {

using enum Launcher::Kind;

constexpr auto sourceDesktop = ". \"$SLIPWAY_PRIVATE/desktop.sh\"\n";

bool isGated(const LaunchOrder &order)
{
    return order.kind() == Web || order.kind() == Desktop || order.kind() == Ssh;
}

/// See gate.pl.
QString protectionOf(const LaunchOrder &order)
{
    const Launcher &launcher = order.launcher;
    if (order.kind() != Web)
        return "own";
    if (order.isUnprotected)
        return "none";
    return launcher.usesSocketOnly ? "socket" : launcher.tokenCheck.isEmpty() ? "isolate" : launcher.tokenCheck;
}

QString gateLines(const LaunchOrder &order, const QString &jobId)
{
    QStringList helpers{"gate.pl"};
    if (order.kind() != Web)
        helpers.append(order.kind() == Ssh ? "sshd.bash" : "desktop.sh");
    QString writing;
    for (const QString &name : std::as_const(helpers))
        writing += "  cat >\"$SLIPWAY_PRIVATE/" + name + "\" <<'HELPER'\n" + passage(name) + "HELPER\n";
    return "app=" + order.jobName() + "-${" + jobId + "%%.*} protection=" + quoteFor(Shell::Bash, protectionOf(order)) +
           '\n' + passage("gate.bash").replace("  : HELPERS\n", writing);
}

/// What runs on the node itself, before the launcher's own lines.
QString preamble(const LaunchOrder &order, const Checker &checker)
{
    const QString jobId = checker.dialect().traits().variables[Meaning::JobId].first();
    // First, since it runs the script again.
    QString text = isGated(order) ? gateLines(order, jobId) : QString();
    if (order.needsTerminal() && !order.launcher.isOnLoginNode)
        text += "echo \"" + QString(jobMarker) + '$' + jobId + "]\"\n";
    QStringList modules = order.modules;
    if (!order.container.image.isEmpty())
        modules += containerModules(modules, checker.modules());
    if (order.kind() == Desktop)
        modules += desktopModules(checker.modules());
    for (const QString &module : std::as_const(modules))
        text += "module load " + quoteFor(Shell::Bash, module) + " || exit\n";
    if (!order.launcher.isOnLoginNode)
        text += "unset XDG_RUNTIME_DIR # It names a folder that only the login node has.\n";
    if (!order.folder.isEmpty())
        text += "cd -- " + quoteExpanding(order.folder) + " || exit\n";
    if (order.kind() == Desktop)
        text += sourceDesktop + QString(order.usesDesktop ? "start_window_manager\n" : "");
    return text;
}

void addAroundCommands(const LaunchOrder &order, QList<Recipe::Passage> &commands)
{
    QString first;
    if (order.kind() == Ssh) {
        first =
            QString(order.container.image.isEmpty() ? "" : "pass_job_in\n") +
            R"sh(bash "$SLIPWAY_PRIVATE/sshd.bash" prepare && bash "$SLIPWAY_PRIVATE/sshd.bash" remember "${in_image[@]}" || exit)sh"
            "\n";
    } else if (order.kind() == Desktop) {
        first =
            sourceDesktop +
            QString(R"sh([ -e "$SLIPWAY_PRIVATE/details" ] || { echo "There is no VNC server or Xpra."; exit 1; })sh"
                    "\n") +
            (order.usesDesktop ? "start_window_manager\n" : "");
    }
    if (order.kind() == X11 || order.kind() == Desktop || order.kind() == Web) {
        first += "export SLIPWAY_APP=\"$$-$(date +%s)\"\n";
        commands.append({passage("background.sh")});
    }
    commands.prepend({first});
}

Result<QString> scriptOf(const LaunchOrder &order, Checker &checker)
{
    const SchedulerTraits &scheduler = checker.dialect().traits();
    Recipe recipe = order.launcher;
    recipe.request = checker.dialect().inspect(order.resources).request;
    recipe.request.name = order.jobName();
    recipe.modules.clear();
    recipe.container = {};
    for (Recipe::Field &field : recipe.fields)
        field.initial = order.fields.value(field.variable);
    Container container = order.container;
    if (isGated(order))
        container.binds += ",$SLIPWAY_PRIVATE";
    QString first = preamble(order, checker);
    // These enter the image by themselves.
    if (!container.image.isEmpty() && (order.launcher.usesContainer || order.kind() == Ssh)) {
        const Result<QString> lines = containerCommand(std::exchange(container, {}), scheduler);
        if (!lines)
            return lines;
        first += *lines;
    }
    // This keeps the place of lines that are in the cluster's own terms, and so must not be translated.
    constexpr QLatin1StringView place("\n: slipway_preamble\n");
    recipe.setup.prepend({place});
    addAroundCommands(order, recipe.commands);
    return scriptFrom(recipe, Shell::Bash, checker)
        .and_then([&](const QString &script) { return withContainer(script, container, scheduler); })
        .map([&](QString script) { return script.replace(script.indexOf(place), place.size(), first); });
}

} // namespace

Error missingImage()
{
    return {ErrorKind::BadInput, Tr::tr("Choose an image, or type its path.")};
}

Result<LaunchPlan> planLaunch(const LaunchOrder &order, Checker &checker)
{
    if (order.launcher.usesContainer && order.container.image.isEmpty())
        return fail(missingImage());
    return scriptOf(order, checker).and_then([&](const QString &script) -> Result<LaunchPlan> {
        if (order.launcher.isOnLoginNode || !order.needsTerminal())
            return LaunchPlan{order, script};
        return checker.dialect()
            .interactiveCommand(checker.dialect().inspect(script).request, order.forwardsDisplay())
            .map([&](const InteractiveCommand &allocator) { return LaunchPlan{order, script, allocator}; });
    });
}

std::optional<Finding> firstError(const LaunchPlan &plan, Checker &checker)
{
    if (plan.order.launcher.isOnLoginNode)
        return {};
    const QList<Finding> findings = checker.check(plan.script).findings;
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    return error == findings.end() ? std::nullopt : std::optional(*error);
}

QString LaunchPlan::commandText() const
{
    // These are the same for every app, and would hide the rest.
    static const QRegularExpression gate(R"(\n(# The script starts again behind.*\n)(?s:.*?)\nexec > .*\n)");
    QString text = QString(script).replace(gate, "\n\\1# [...]\n").remove(passage("background.sh"));
    if (!order.needsTerminal())
        return text;
    static const QRegularExpression plain(R"(\A[\w=:,./-]+\z)");
    QStringList words;
    for (const QString &word : allocator.words)
        words.append(word.contains(plain) ? word : quoteFor(Shell::Bash, word));
    QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith('#'); });
    return (words.isEmpty() ? QString() : words.join(' ') + " bash\n\n") + lines.join('\n');
}

QString noteOf(const Job &job)
{
    return job.name + '-' + JobId(job.id).number().toString();
}

} // namespace slipway
