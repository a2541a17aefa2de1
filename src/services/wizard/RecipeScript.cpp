#include "services/wizard/ModuleLines.h"
#include "services/wizard/Recipe.h"
#include "services/wizard/ScriptBody.h"
#include "services/wizard/Staging.h"
#include "services/wizard/Sweep.h"

namespace slipway {
namespace {

QString textOf(const QList<Recipe::Passage> &passages, Shell shell)
{
    QString text;
    for (const Recipe::Passage &passage : passages)
        text += passage.in(shell);
    return text;
}

QString moduleLines(const Recipe &recipe, Shell shell, const ModuleList &offered)
{
    QString lines;
    for (const QString &name : modulesFor(recipe, offered))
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
                names.append(versions.last());
                break;
            }
        }
    }
    return names;
}

Result<QString> scriptFrom(const Recipe &recipe, Shell shell, Checker &checker)
{
    JobRequest request = recipe.request;
    if (request.name.isEmpty())
        request.name = recipe.name;
    if (request.partition.isEmpty())
        request.partition = checker.partitionsFor(request).value(0);
    request.interpreter = checker.site().interpreter(shell);

    QStringList parts{recipeMarker.toString() + recipe.name + '\n', moduleLines(recipe, shell, checker.modules()),
                      fieldLines(recipe, shell, checker.site()), textOf(recipe.setup, shell),
                      commandsMarker.toString() + '\n' + textOf(recipe.commands, shell)};
    parts.removeAll(QString());
    request.commands = parts.join('\n');
    return checker.dialect().write(request).map(withModuleCommand);
}

QString withShell(const QString &script, Shell shell, const Recipe *recipe, const Checker &checker)
{
    const qsizetype firstLineEnd = script.indexOf('\n');
    const QString rest =
        script.startsWith("#!") ? script.mid(firstLineEnd < 0 ? script.size() : firstLineEnd + 1) : script;
    QString changed = "#!" + checker.site().interpreter(shell) + '\n' + rest;
    if (recipe && shellOfScript(script) != shell)
        translateRecipeLines(changed, *recipe, shellOfScript(script), shell);
    return withSweep(withStaging(withModuleCommand(changed), stagingOf(script)), sweepOf(script),
                     checker.dialect().taskIndexVariable());
}

} // namespace slipway
