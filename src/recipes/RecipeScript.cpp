#include "recipes/Recipe.h"
#include "schedulers/Registry.h"
#include "script/CommandTranslator.h"
#include "script/ModuleLines.h"
#include "script/ScriptBody.h"
#include "script/Staging.h"
#include "script/Sweep.h"

namespace slipway {
namespace {

QString textOf(const QList<Recipe::Passage> &passages, Shell shell)
{
    QString text;
    for (const Recipe::Passage &passage : passages)
        text += passage.in(shell);
    return text;
}

/// Sites set a default below the newest version on purpose.
QString preferredVersion(QStringList versions, const ModuleList &offered)
{
    std::ranges::stable_sort(versions, {}, [&offered](const QString &name) {
        return std::pair(offered.defaults.contains(name), !offered.nested.contains(name));
    });
    return versions.last();
}

QString moduleLines(const Recipe &recipe, Shell shell, const ModuleList &offered)
{
    QStringList names = modulesFor(recipe, offered);
    if (!recipe.container.image.isEmpty())
        names += containerModules(names, offered);
    QString lines;
    for (const QString &name : std::as_const(names))
        lines += "module load " + quoteFor(shell, name) + '\n';
    return lines;
}

QString fieldLines(const Recipe &recipe, Shell shell, const Site &site)
{
    QString lines;
    for (const Recipe::Field &field : recipe.fields) {
        const QString value = field.initialWith(site.scratch);
        lines += assignment(shell, field.variable, field.quoted(shell, value)) + '\n';
    }
    return lines;
}

/// Recipes are written in Slurm's terms.
Result<Recipe> inDialect(Recipe recipe, const ScriptDialect &dialect)
{
    const ScriptDialect &written = dialectOf(defaultScheduler);
    if (&dialect == &written)
        return recipe;
    recipe.request.otherOptions.clear();
    if (!recipe.commandsWithoutSlurm.isEmpty())
        recipe.commands = recipe.commandsWithoutSlurm;
    CommandTranslator translator(recipe.request, written, dialect, CommandTranslator::Counts::OfAllocation);
    // Slurm sets the first only for a job with GPUs, and so do the others the second.
    const auto translated = [&](QString text) {
        text.replace("srun hostname", dialect.hostListCommand(recipe.request));
        return translator.translate(
            text.replace("SLURM_JOB_GPUS", "CUDA_VISIBLE_DEVICES").remove(QRegularExpression("unset SLURM_.*\n")));
    };
    for (QList<Recipe::Passage> *passages : {&recipe.setup, &recipe.commands}) {
        for (Recipe::Passage &passage : *passages)
            passage = {translated(passage.bash), translated(passage.tcsh)};
    }
    if (!translator.leftovers().isEmpty())
        return fail(ErrorKind::Refused, Tr::tr("The recipe \"%1\" works only with Slurm.").arg(recipe.title),
                    translator.leftovers().first());
    recipe.setup.prepend({translator.definitions(Shell::Bash), translator.definitions(Shell::Tcsh)});
    return recipe;
}

void translateRecipeLines(QString &script, const Recipe &recipe, Shell from, Shell to)
{
    for (const Recipe::Field &field : recipe.fields) {
        const std::optional<QString> value = variableOf(script, field.variable);
        if (!value)
            continue;
        // A plain value first, so that the line's whole text is known.
        script = withVariable(script, field.variable, "x");
        script.replace('\n' + assignment(from, field.variable, "x\n"),
                       '\n' + assignment(to, field.variable, field.quoted(to, *value) + '\n'));
    }
    qsizetype position = 0;
    for (const Recipe::Passage &passage : recipe.setup + recipe.commands) {
        const qsizetype found = script.indexOf('\n' + passage.in(from), position);
        if (found < 0 || passage.bash == passage.tcsh || passage.in(from).isEmpty())
            continue;
        script.replace(found + 1, passage.in(from).size(), passage.in(to));
        position = found + passage.in(to).size();
    }
}

} // namespace

QStringList modulesFor(const Recipe &recipe, const ModuleList &offered)
{
    QStringList names;
    for (const QStringList &alternatives : recipe.modules) {
        for (const QString &software : alternatives) {
            if (const QStringList versions = versionsOf(software, offered.names); !versions.isEmpty()) {
                const QString chosen = preferredVersion(versions, offered);
                names += missingPrerequisites(chosen, names, offered) << chosen;
                break;
            }
        }
    }
    return names;
}

QStringList containerModules(const QStringList &loaded, const ModuleList &offered)
{
    const QStringList runtimes{"apptainer", "singularity"};
    const auto isLoaded = [&loaded](const QString &runtime) { return !versionsOf(runtime, loaded).isEmpty(); };
    return std::ranges::any_of(runtimes, isLoaded) ? QStringList() : modulesFor({.modules = {runtimes}}, offered);
}

QString containerCache(const QString &scratch)
{
    return scratch.isEmpty() ? QString() : scratch + "/containers/cache";
}

Result<QString> scriptFrom(const Recipe &written, Shell shell, Checker &checker)
{
    const Result<Recipe> translated = inDialect(written, checker.dialect());
    if (!translated)
        return fail(translated.error());
    const Recipe &recipe = *translated;
    Container container = recipe.container;
    if (container.cache.isEmpty())
        container.cache = containerCache(checker.site().scratch);
    if (!container.image.isEmpty())
        shell = Shell::Bash;
    JobRequest request = recipe.request;
    if (request.name.isEmpty())
        request.name = recipe.name;
    if (request.partition.isEmpty())
        request.partition = checker.partitionsFor(request).value(0).remove('*');
    request.interpreter = checker.site().interpreter(shell);

    QStringList parts{recipeMarker.toString() + recipe.name + '\n', moduleLines(recipe, shell, checker.modules()),
                      fieldLines(recipe, shell, checker.site()), textOf(recipe.setup, shell),
                      commandsMarker.toString() + '\n' + textOf(recipe.commands, shell)};
    parts.removeAll(QString());
    request.commands = parts.join('\n');
    checker.dialect().dropUnsupported(request);
    return checker.dialect()
        .write(request)
        .map(withModuleCommand)
        .map([&checker](QString script) {
            const QString &resource = checker.site().memoryResource;
            return resource.isEmpty() ? script : script.replace("\n#$ -l h_vmem=", "\n#$ -l " + resource + '=');
        })
        .and_then([&](const QString &script) { return withContainer(script, container, checker.dialect().traits()); });
}

QString withShell(const QString &script, Shell shell, const Recipe *recipe, const Checker &checker)
{
    if (containerOf(script))
        return script;
    // A directive may name the shell too.
    const QString interpreter = checker.site().interpreter(shell);
    const QString edited = checker.dialect()
                               .changing({}, [&interpreter](JobRequest &request) { request.interpreter = interpreter; })
                               .apply(script);
    QString changed = "#!" + interpreter + '\n' + (edited.startsWith("#!") ? edited.section('\n', 1) : edited);
    if (recipe && shellOfScript(script) != shell)
        translateRecipeLines(changed, inDialect(*recipe, checker.dialect()).value_or(*recipe), shellOfScript(script),
                             shell);
    return withSweep(withStaging(withModuleCommand(changed), stagingOf(script)), sweepOf(script),
                     checker.dialect().taskIndexVariable());
}

} // namespace slipway
