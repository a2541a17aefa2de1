#include "script/ModuleLines.h"

#include "core/Finding.h"
#include "core/ScriptLines.h"
#include "script/ScriptBody.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace slipway {
namespace {

constexpr QLatin1String definition("which module >& /dev/null || source \"`printenv MODULESHOME`/init/csh\"\n");

} // namespace

QList<ModuleLoad> moduleLoads(const QString &script)
{
    static const QRegularExpression command(R"((?:\A|;|&&)\s*(?:module\s+(?:-\S+\s+)*(?:load|add)|ml\s+(?:load|add)|)"
                                            // Lmod's short form, where a version tells a module from one of its verbs.
                                            R"(ml(?=\s+[^\s/-][^\s/]*/))\s+([^;&|#<>\\]*?)(?=\s\d>|[;&|#<>\\]|\z))");
    static const QRegularExpression name(R"re((?<![^\s'"])[^\s'"-][^\s'"]*)re");
    QList<ModuleLoad> loads;
    for (const ScriptLine &line : scriptLines(script)) {
        if (line.isComment() ||
            !(line.text.contains(u"load") || line.text.contains(u"add") || line.text.contains(u"ml ")))
            continue;
        for (const QRegularExpressionMatch &load : command.globalMatch(line.text.toString())) {
            const qsizetype start = line.text.data() - script.data() + load.capturedStart(1);
            for (const QRegularExpressionMatch &word : name.globalMatch(load.captured(1)))
                loads.append({word.captured(), line.number, start + word.capturedStart()});
        }
    }
    return loads;
}

QString withModule(const QString &script, const QString &name)
{
    const QList<ModuleLoad> loads = moduleLoads(script);
    if (std::ranges::count(loads, name, &ModuleLoad::name) > 0)
        return script;
    const QString line = "module load " + quoteFor(shellOfScript(script), name) + '\n';
    if (loads.isEmpty())
        return withModuleCommand(insertedBeforeCommands(script, line + '\n'));
    const qsizetype lineEnd = script.indexOf('\n', loads.last().position);
    return lineEnd < 0 ? script + '\n' + line : QString(script).insert(lineEnd + 1, line);
}

QString withoutModule(const QString &script, const QString &name)
{
    const QList<ModuleLoad> loads = moduleLoads(script);
    const auto load = std::ranges::find(loads, name, &ModuleLoad::name);
    if (load == loads.end())
        return script;
    const QString alone =
        R"(\A\s*(module|ml)\s+\w+\s+['"]?)" + QRegularExpression::escape(name) + R"(['"]?\s*(#.*)?\z)";
    if (!script.section('\n', load->line - 1, load->line - 1).contains(QRegularExpression(alone)))
        return QString(script).remove(load->position - (script[load->position - 1] == ' ' ? 1 : 0),
                                      name.size() + (script[load->position - 1] == ' ' ? 1 : 0));
    QString rest = removingLine({}, load->line).apply(script);
    int line = load->line;
    if (loads.size() == 1 && rest.contains(definition)) {
        rest = withModuleCommand(rest);
        --line;
    }
    // The blank line that came with it goes too.
    const bool leavesTwoBlanks = line > 1 && rest.section('\n', line - 2, line - 1) == "\n";
    return leavesTwoBlanks ? removingLine({}, line).apply(rest) : rest;
}

QString withModuleCommand(QString script)
{
    script.remove(definition);
    const QList<ModuleLoad> loads = moduleLoads(script);
    if (shellOfScript(script) == Shell::Tcsh && !loads.isEmpty())
        script.insert(script.lastIndexOf('\n', loads.first().position) + 1, definition);
    return script;
}

QString nestedModule(const QString &name, const ModuleList &offered)
{
    if (offered.nested.isEmpty() || name.contains('/'))
        return offered.nested.contains(name) ? name : QString();
    const QStringList versions = versionsOf(name, offered.names);
    const auto isNested = [&](const QString &version) {
        return version.startsWith(name) && offered.nested.contains(version);
    };
    return !versions.isEmpty() && std::ranges::all_of(versions, isNested) ? versions.last() : QString();
}

QStringList withUnknownPrerequisites(const QStringList &names, const ModuleList &offered)
{
    constexpr qsizetype maxAsked = 20; // Each may take Lmod a second.
    QStringList unknown;
    for (const QString &name : names.mid(0, maxAsked)) {
        if (const QString nested = nestedModule(name, offered);
            !nested.isEmpty() && !offered.prerequisites.contains(nested))
            unknown.append(nested);
    }
    return unknown;
}

QStringList loadedNames(const QString &script)
{
    QStringList names;
    std::ranges::transform(moduleLoads(script), std::back_inserter(names), &ModuleLoad::name);
    return names;
}

QStringList missingPrerequisites(const QString &name, const QStringList &loaded, const ModuleList &offered)
{
    std::optional<QStringList> fewest;
    for (QStringList set : offered.prerequisites.value(nestedModule(name, offered))) {
        set.removeIf([&loaded](const QString &needed) {
            return loaded.contains(needed) || loaded.contains(needed.section('/', 0, 0));
        });
        // Lmod lists the newest last.
        if (!fewest || set.size() <= fewest->size())
            fewest = set;
    }
    return fewest.value_or(QStringList());
}

QString withPrerequisites(const QString &script, const QString &name, const ModuleList &offered)
{
    const QStringList names = loadedNames(script);
    const qsizetype index = names.indexOf(name);
    if (index < 0)
        return script;
    QString words;
    for (const QString &needed : missingPrerequisites(name, names.first(index), offered))
        words += quoteFor(shellOfScript(script), needed) + ' ';
    qsizetype position = moduleLoads(script)[index].position;
    if (script[position - 1] == '\'' || script[position - 1] == '"')
        --position;
    return QString(script).insert(position, words);
}

QStringList versionsOf(const QString &software, const QStringList &names)
{
    QStringList versions;
    for (const QString &name : names) {
        if (QStringView(name).left(name.indexOf('/')).compare(software, Qt::CaseInsensitive) == 0)
            versions.append(name);
    }
    std::ranges::stable_sort(versions, {},
                             [](const QString &name) { return QVersionNumber::fromString(name.section('/', 1)); });
    return versions;
}

} // namespace slipway
