#include "apps/Launcher.h"

#include "backend/profile/TomlFields.h"
#include "core/Files.h"
#include "core/ShellQuote.h"
#include "core/Token.h"
#include "schedulers/Modules.h"

#include <QCryptographicHash>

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
        launcher.tokenCheck = root.text("token_check").value_or(QString());
        if (!launcher.tokenCheck.contains(QRegularExpression(R"(\A(/[!-~]*)?\z)")))
            root.complain("token_check", Tr::tr("\"token_check\" must be a path that starts with a slash."));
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

QString resource(const QString &name)
{
    constexpr qint64 maxBytes = 16 << 10;
    return readTextFile(":/launchers/" + name, maxBytes).value();
}

/// Without its first line, which is for the linter.
QString passage(const char *name)
{
    return resource(name + QString(".bash")).section('\n', 1);
}

QString webPassage(const LaunchOrder &order, const QString &jobName)
{
    const QString &check = order.launcher.tokenCheck;
    const QString protection = order.isUnprotected ? "none" : check.isEmpty() ? "isolate" : check;
    return "app=" + quoteFor(Shell::Bash, jobName) + " protection=" + quoteFor(Shell::Bash, protection) + '\n' +
           passage("web").replace("@GATE@\n", resource("gate.pl"));
}

/// PBS and Grid Engine would show every user the variables that are passed on to a job, so they go in its private
/// script. Those that the job has by itself stay, except for the PATH.
QByteArray savingWithEnvironment(const QString &script)
{
    return "(umask 077 && mkdir -p ~/.slipway && { printf '%s\\n' " + shellQuote(script.section('\n', 0, 0)) +
           R"sh( 'own=$(unset PATH; export -p)' '{'
(unset PWD OLDPWD SHLVL _; export -p); printf '%s\n' 'eval "$own"; } 2>/dev/null' )sh" +
           shellQuote(moduleFunctionDefinition()) + ' ' + shellQuote(script.section('\n', 1)) +
           R"sh(; } >"$file" && chmod u+x "$file"); trap 'rm -f "$file"' EXIT; trap exit HUP)sh" + '\n';
}

QString preamble(const LaunchOrder &order, const QString &jobName)
{
    const Launcher &launcher = order.launcher;
    // First, since it runs the script again.
    QString text = launcher.kind == Launcher::Kind::Web ? webPassage(order, jobName) : QString();
    for (const QString &module : order.modules)
        text += "module load " + quoteFor(Shell::Bash, module) + " || exit\n";
    if (!launcher.isOnLoginNode)
        text += "unset XDG_RUNTIME_DIR # It names a folder that only the login node has.\n";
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

QString LaunchOrder::programKey() const
{
    QStringList parts{launcher.recipe.name};
    for (const Recipe::Field &field : launcher.recipe.fields)
        parts.append(field.initial);
    // A field may hold a secret.
    return QString::fromLatin1(QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex());
}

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
    // The gate is the same for every web program, and would hide the rest.
    static const QRegularExpression gate(R"(\n(# The script starts again behind.*\n)(?s:.*?)\nexec > .*\n)");
    if (!order.launcher.needsTerminal())
        return QString(script).replace(gate, "\n\\1# [...]\n");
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
    const QByteArray saving = "file=" + file + '\n' + savingWithEnvironment(script);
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
