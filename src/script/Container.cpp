#include "script/Container.h"

#include "core/Shell.h"
#include "core/Tr.h"
#include "script/ModuleLines.h"
#include "script/Passages.h"
#include "script/ScriptBody.h"
#include "script/TaskLaunch.h"

#include <QRegularExpression>

namespace slipway {
namespace {

constexpr QStringView marker = u"# Container: ";
constexpr QStringView inImage = uR"( "${in_image[@]}")";

QString quotedAll(const QStringList &texts)
{
    QStringList words;
    std::ranges::transform(texts, std::back_inserter(words), quoteExpanding);
    return words.join(' ');
}

/// The inverse of quoteExpanding(), for each word.
std::optional<QStringList> typedWords(const QString &words)
{
    static const QRegularExpression textDollar(R"(\$(?=[A-Za-z_]))");
    static const QRegularExpression variable(R"(\$\{(\w+)\?\}(?!\w))");
    std::optional<QStringList> texts = splitShellWords(words);
    if (texts)
        texts->replaceInStrings(textDollar, "\\$")
            .replaceInStrings("${HOME}", "~")
            .replaceInStrings(variable, "$\\1")
            .replaceInStrings(QRegularExpression(R"(\$\{(\w+)\?\})"), "${\\1}");
    return texts;
}

/// A comma or a space ends a value only where another NAME= follows, and not within quotes.
Result<QStringList> splitVariables(const QString &typed)
{
    static const QRegularExpression assignment(
        R"re(\G[\s,]*([A-Za-z_]\w*=)(?:"([^"]*)"|'([^']*)'|(.*?))(?=[\s,]+[A-Za-z_]\w*=|[\s,]*\z))re");
    QStringList pairs;
    for (const QRegularExpressionMatch &match : assignment.globalMatch(typed))
        pairs.append(match.captured(1) + match.captured(match.lastCapturedIndex()));
    if (pairs.isEmpty() && !typed.trimmed().isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Write each variable as NAME=value."));
    return pairs;
}

QString joinVariables(QStringList pairs)
{
    for (QString &pair : pairs) {
        const QChar quote = pair.contains('"') ? '\'' : '"';
        if (splitVariables(pair).value_or(QStringList()) != QStringList{pair})
            pair.insert(pair.indexOf('=') + 1, quote).append(quote);
    }
    return pairs.join(", ");
}

Result<QStringList> optionsOf(const Container &container)
{
    const std::optional<QStringList> further = splitShellWords(container.options);
    if (!further)
        return fail(ErrorKind::BadInput, Tr::tr("A quote is left open in the container's options."));
    QStringList words;
    for (const QString &bind : container.binds.split(',')) {
        if (!bind.trimmed().isEmpty())
            words += {"--bind", bind.trimmed()};
    }
    if (!container.overlay.isEmpty())
        words += {"--overlay", container.overlay};
    if (container.cleansEnvironment)
        words.append("--cleanenv");
    return words + *further;
}

void readOptions(QStringList words, Container &container)
{
    QStringList binds;
    for (; words.size() > 1 && words.first() == "--bind"; words.remove(0, 2))
        binds.append(words[1]);
    container.binds = binds.join(", ");
    if (words.size() > 1 && words.first() == "--overlay") {
        container.overlay = words[1];
        words.remove(0, 2);
    }
    container.cleansEnvironment = words.removeOne("--cleanenv");
    for (QString &word : words) {
        if (splitShellWords(word) != QStringList{word})
            word = quoteFor(Shell::Bash, word);
    }
    container.options = words.join(' ');
}

/// In lower case, so that nothing takes them for variables that the script uses.
QString patternOfJobVariables(const SchedulerTraits &scheduler)
{
    QStringList names{scheduler.variablePrefix + ".*"};
    for (const QStringList &spellings : scheduler.variables) {
        if (!spellings.first().startsWith(scheduler.variablePrefix) && !names.contains(spellings.first()))
            names.append(spellings.first());
    }
    return names.join('|').toLower();
}

Result<QString> withTasksInImage(const QString &commands)
{
    static const QRegularExpression launcher(R"(\A[^#"']*\b(srun|mpirun|mpiexec)\s)");
    static const QRegularExpression plainMpi(R"(\A\s*mpi(?:run|exec)(?:\s+-np?\s+\S+)?(?=\s+[^\s\\-]))");
    QStringList lines = commands.split('\n');
    for (QString &line : lines) {
        if (!line.contains(launcher) || line.contains(inImage))
            continue;
        const QList<TaskLaunch> launches = taskLaunchesIn(line);
        const qsizetype program = launches.size() == 1 ? launches.first().start + launches.first().length
                                                       : plainMpi.match(line).capturedEnd();
        if (program < 0)
            return fail(ErrorKind::BadInput,
                        Tr::tr("Put %1 before the program in this line: %2").arg(inImage.trimmed(), line.trimmed()));
        line.insert(program, inImage);
    }
    return lines.join('\n');
}

/// Modules are loaded on the node, so it comes after them.
QString withNewBlock(const QString &script, const QString &lines)
{
    if (const qsizetype commands = script.indexOf('\n' + commandsMarker.toString()); commands >= 0)
        return QString(script).insert(commands + 1, lines);
    const QList<ModuleLoad> loads = moduleLoads(script);
    const qsizetype lineEnd = loads.isEmpty() ? -1 : script.indexOf('\n', loads.last().position);
    return lineEnd < 0 ? insertedBeforeCommands(script, lines) : QString(script).insert(lineEnd + 1, lines);
}

} // namespace

QString quoteExpanding(const QString &text)
{
    static const QRegularExpression special(R"(\\\$|(?<![^=:])~(?![^/:])|\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\})");
    const auto literal = [](const QString &piece) {
        return piece.isEmpty() ? QString() : quoteFor(Shell::Bash, piece);
    };
    static const QRegularExpression option(R"(\A--?[A-Za-z][\w-]*\z)");
    if (text.contains(option))
        return text;
    QString word;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : special.globalMatch(text)) {
        word += literal(text.sliced(copied, match.capturedStart() - copied));
        word += match.lastCapturedIndex() > 0 ? "\"${" + match.captured(match.lastCapturedIndex()) + "?}\""
                : match.captured() == "~"     ? QString("\"${HOME}\"")
                                              : QString("\\$");
        copied = match.capturedEnd();
    }
    word += literal(text.sliced(copied));
    return word.isEmpty() ? "''" : word;
}

QString findContainerRuntime()
{
    return R"sh(runtime=$(command -v apptainer || command -v singularity) || { echo "apptainer: command not found"; exit 127; })sh"
           "\n";
}

Result<QString> containerCommand(const Container &container, const SchedulerTraits &scheduler)
{
    if (container.image.startsWith('-'))
        return fail(ErrorKind::BadInput, Tr::tr("An image's name cannot start with a dash."));
    const Result<QStringList> options = optionsOf(container);
    const Result<QStringList> variables = splitVariables(container.variables);
    if (!options || !variables)
        return fail(options ? variables.error() : options.error());
    const QStringList settings{marker.toString() + "the image, and how to run in it.",
                               "set +u",
                               "image=" + quoteExpanding(container.image),
                               "image_options=(" + quotedAll(*options) + ')',
                               "image_variables=(" + quotedAll(*variables) + ')',
                               "image_cache=" + quoteExpanding(container.cache),
                               container.unpacks ? "image_unpacks=yes" : "image_unpacks=''",
                               "# The rest of this block needs no editing."};
    return settings.join('\n') + '\n' + findContainerRuntime() +
           passage("container.bash").replace("@JOB@", patternOfJobVariables(scheduler));
}

std::optional<Container> containerOf(const QString &script)
{
    const std::optional<Block> block = findBlock(script, marker);
    if (!block)
        return {};
    const auto words = [lines = block->linesIn(script).join('\n')](const QString &name) {
        const QRegularExpression setting('^' + name + R"(=(?|\((.*)\)|(.*))$)", QRegularExpression::MultilineOption);
        return typedWords(setting.match(lines).captured(1)).value_or(QStringList());
    };
    Container container{.image = words("image").value(0),
                        .variables = joinVariables(words("image_variables")),
                        .cache = words("image_cache").value(0),
                        .unpacks = !words("image_unpacks").value(0).isEmpty()};
    readOptions(words("image_options"), container);
    return container.image.isEmpty() ? std::nullopt : std::optional(container);
}

Result<QString> withContainer(const QString &script, const Container &container, const SchedulerTraits &scheduler)
{
    const std::optional<Block> old = containerOf(script) ? findBlock(script, marker) : std::nullopt;
    if (container.image.isEmpty())
        return old ? script.first(old->start) + script.sliced(old->end).remove(inImage.toString()) : script;
    if (shellOfScript(script) != Shell::Bash)
        return fail(ErrorKind::BadInput, Tr::tr("Only a bash script can run in a container."));
    return containerCommand(container, scheduler).and_then([&](QString lines) {
        lines += passage("enter-image.bash") + '\n';
        const QString placed = old ? withBlock(script, old, lines) : withNewBlock(script, lines);
        const qsizetype end = placed.indexOf(lines) + lines.size();
        return withTasksInImage(placed.sliced(end)).map([&](const QString &rest) { return placed.first(end) + rest; });
    });
}

} // namespace slipway
