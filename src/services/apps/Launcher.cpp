#include "services/apps/Launcher.h"

#include "backend/profile/TomlFields.h"
#include "core/Files.h"
#include "core/ShellQuote.h"
#include "core/Token.h"
#include "schedulers/Modules.h"

namespace slipway {
namespace {

constexpr Names<Launcher::Kind, 4> kindName{{"shell", "x11", "web", "batch"}};
constexpr auto jobPrefix = "slipway-";
constexpr qsizetype tokenLength = 6;

Result<Launcher> readLauncher(const QString &path)
{
    Launcher launcher;
    const auto readOwnKeys = [&launcher](TomlFields &root) {
        root.require("kind");
        launcher.kind = root.choice("kind", kindName).value_or(Launcher::Kind::Shell);
        launcher.isOnLoginNode = root.flag("login_node").value_or(false);
        launcher.usesContainer = root.flag("container").value_or(false);
        if (launcher.isOnLoginNode && !launcher.needsTerminal())
            root.complain("login_node", Tr::tr("Only a shell or an X11 program may run on the login node."));
    };
    return readRecipe(path, readOwnKeys).map([&launcher](const Recipe &recipe) {
        launcher.recipe = recipe;
        if (launcher.usesContainer) {
            launcher.recipe.fields.prepend({"image", Tr::tr("Image"), Tr::tr("A .sif file, or docker://…"), {}, true});
            launcher.recipe.fields +=
                QList<Recipe::Field>{{"binds", Tr::tr("Folders to bind"), "/data,/scratch/me:/work"},
                                     {"variables", Tr::tr("Environment"), "NAME=value,OTHER=value"},
                                     {"cache", Tr::tr("Download cache"), {}, "{scratch}/containers/cache", true}};
        }
        return launcher;
    });
}

/// Without its first line, which is for the linter.
QString passage(const char *name)
{
    constexpr qint64 mostBytes = 4096;
    return readTextFile(QString(":/launchers/%1.bash").arg(name), mostBytes).value().section('\n', 1);
}

QString preamble(const LaunchOrder &order, const QString &jobName)
{
    const Launcher &launcher = order.launcher;
    QString text;
    for (const QString &module : order.modules)
        text += "module load " + quoteFor(Shell::Bash, module) + " || exit\n";
    if (!launcher.isOnLoginNode)
        text += "unset XDG_RUNTIME_DIR # It names a folder that only the login node has.\n";
    if (launcher.kind == Launcher::Kind::Web)
        text += "app=" + quoteFor(Shell::Bash, jobName) + '\n' + passage("web");
    if (launcher.usesContainer) {
        QStringList options;
        if (launcher.recipe.request.gpus)
            options.append("--nv");
        if (order.unpacksImage)
            options.append("--unsquash");
        text += "options=(" + options.join(' ') + ")\n" + passage("container");
    }
    return text;
}

} // namespace

LauncherBook loadLaunchers()
{
    LauncherBook book;
    for (const QString &path : recipeFiles("launchers")) {
        const Result<Launcher> launcher = readLauncher(path);
        const auto hasItsName = [&launcher](const Launcher &other) {
            return other.recipe.name == launcher->recipe.name;
        };
        if (!launcher)
            book.faults.append(launcher.error());
        else if (std::ranges::none_of(book.launchers, hasItsName))
            book.launchers.append(*launcher);
    }
    std::ranges::stable_sort(book.launchers, {}, [](const Launcher &launcher) { return launcher.recipe.order; });
    return book;
}

Result<LaunchPlan> planLaunch(const LaunchOrder &order, Checker &checker)
{
    const Launcher &launcher = order.launcher;
    LaunchPlan plan{order};
    if (!launcher.isOnLoginNode)
        plan.jobName = jobPrefix + launcher.recipe.name + '-' + QString::fromLatin1(randomToken().first(tokenLength));
    Recipe recipe = launcher.recipe;
    recipe.request.name = plan.jobName;
    recipe.modules.clear();
    recipe.setup.prepend({preamble(order, plan.jobName)});
    return scriptFrom(recipe, Shell::Bash, checker)
        .and_then([&](const QString &script) -> Result<InteractiveCommand> {
            plan.script = script;
            if (launcher.isOnLoginNode || !launcher.needsTerminal())
                return {};
            return checker.dialect().interactiveCommand(checker.dialect().inspect(script).request,
                                                        launcher.kind == Launcher::Kind::X11);
        })
        .map([&plan](const InteractiveCommand &allocator) {
            plan.allocator = allocator.words;
            plan.needsScriptFile = allocator.takesOnlyAPath;
            return plan;
        });
}

QString LaunchPlan::commandText() const
{
    if (!order.launcher.needsTerminal())
        return script;
    static const QRegularExpression plain(R"(\A[\w=:,./-]+\z)");
    QStringList words;
    for (const QString &word : allocator)
        words.append(word.contains(plain) ? word : quoteFor(Shell::Bash, word));
    QStringList lines = script.split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith('#'); });
    return (allocator.isEmpty() ? QString() : words.join(' ') + " bash\n\n") + lines.join('\n');
}

QByteArray LaunchPlan::terminalScript() const
{
    const QByteArray file = "\"$HOME\"/.slipway/" + shellQuote(jobName + ".sh");
    const QByteArray saving = "file=" + file + "\n(umask 077 && mkdir -p ~/.slipway && printf %s " +
                              shellQuote(script) +
                              R"sh( >"$file" && chmod u+x "$file"); trap 'rm -f "$file"' EXIT; trap exit HUP)sh" + '\n';
    const QByteArray program = needsScriptFile ? file : shellJoin({"bash", "-c", script});
    // The trap keeps Ctrl+C, which is meant for the program, from ending this script first.
    return (needsScriptFile ? saving : QByteArray()) + "trap : INT\n" +
           (order.launcher.kind == Launcher::Kind::X11 ? "(" + displayGuard() + ") && " : QByteArray()) +
           withModuleFunction(shellJoin(allocator) + ' ' + program) + "\nprintf '\\n" + endMarker + "%d]\\n' $?";
}

QByteArray displayGuard()
{
    return R"sh([ "$DISPLAY" ] && exit; command -v xauth >/dev/null || echo "There is no xauth."; echo "DISPLAY is not set."; exit 1)sh";
}

const Launcher *launcherOfJob(const LauncherBook &book, const QString &jobName)
{
    static const QRegularExpression syntax(QString(R"(\A%1(.+)-\w{%2}\z)").arg(jobPrefix).arg(tokenLength));
    if (!jobName.startsWith(jobPrefix))
        return nullptr;
    const auto found = std::ranges::find(book.launchers, syntax.match(jobName).captured(1),
                                         [](const Launcher &launcher) { return launcher.recipe.name; });
    return found == book.launchers.end() ? nullptr : &*found;
}

} // namespace slipway
