#include "check/Checks.h"
#include "core/Spelling.h"
#include "core/Tr.h"
#include "script/ModuleLines.h"

namespace slipway {
namespace {

/// "gcc" and "gcc/9" both find "gcc/9.3", and "matlab/R2020a/default" finds "matlab/R2020a".
bool isOffered(QString name, const QStringList &offered)
{
    if (name.endsWith("/default"))
        name = name.section('/', 0, -2);
    return std::ranges::any_of(offered, [&name](const QString &candidate) {
        return candidate.startsWith(name) &&
               (candidate.size() == name.size() || candidate[name.size()] == '/' || name.endsWith('/') ||
                (name.contains('/') && !candidate[name.size()].isLetterOrNumber()));
    });
}

/// `isSure` is whether nothing but the script's own loads can have changed what is available.
void checkPrerequisites(Check &check, const ModuleLoad &load, const QStringList &earlier, bool isSure)
{
    const ModuleList &offered = check.checker.modules();
    const QStringList missing = missingPrerequisites(load.name, earlier, offered);
    if (nestedModule(load.name, offered).isEmpty() || (missing.isEmpty() && !earlier.isEmpty()))
        return;
    Finding finding{earlier.isEmpty() && isSure ? Severity::Error : Severity::Warning,
                    load.line,
                    Tr::tr("%1 can be loaded only after other modules, such as a compiler.").arg(load.name),
                    {},
                    RequestField::Modules};
    if (!missing.isEmpty()) {
        finding.message = Tr::tr("%1 can be loaded only after %2.").arg(load.name, missing.join(", "));
        finding.fix = {
            Tr::tr("Load %1 first").arg(missing.join(", ")),
            [name = load.name, offered](const QString &script) { return withPrerequisites(script, name, offered); }};
    }
    check.findings.append(finding);
}

} // namespace

void checkModules(Check &check)
{
    static const QRegularExpression widensTheList(R"(\b(module|ml)\s+use\b|MODULEPATH)");
    static const QRegularExpression cannotBeLookedUp(R"([$`@=+*]|\A/|(\A|/)\.)"); // Computed, a file, or hidden.
    const ModuleList &offered = check.checker.modules();
    if (offered.names.isEmpty() || check.script.contains(widensTheList))
        return;

    constexpr qsizetype maxLookUps = 60;
    static const QRegularExpression loadsOthers(R"(^\s*(source|\.)\s|\b(module|ml)\s+(restore|r|swap|switch)\b)",
                                                QRegularExpression::MultilineOption);
    QStringList loaded;
    for (const ModuleLoad &load : moduleLoads(check.script).mid(0, maxLookUps)) {
        const QStringList earlier = std::exchange(loaded, loaded + QStringList{load.name});
        const bool isSure = !QStringView(check.script).first(load.position).contains(loadsOthers);
        if (load.name.contains(cannotBeLookedUp))
            continue;
        if (isOffered(load.name, offered.names)) {
            checkPrerequisites(check, load, earlier, isSure);
            continue;
        }
        const QString software = load.name.section('/', 0, 0);
        QStringList versions = versionsOf(software, offered.names);
        // A version may be hidden or an alias, and only Lmod lists what another module adds.
        const bool isMissing =
            !isOffered(software, versions) && isSure && (earlier.isEmpty() || !offered.nested.isEmpty());
        if (versions.isEmpty()) {
            QStringList packages;
            for (const QString &name : offered.names) {
                if (const QStringView package = QStringView(name).left(name.indexOf('/'));
                    packages.isEmpty() || packages.last() != package)
                    packages.append(package.toString());
            }
            versions = versionsOf(closestSpelling(software, packages), offered.names);
        }

        // A profile lists only some of the site's modules.
        Finding finding{versions.isEmpty() ? Severity::Note : Severity::Warning,
                        load.line,
                        Tr::tr("The site's profile does not list the module %1.").arg(load.name),
                        {},
                        RequestField::Modules};
        if (offered.isComplete) {
            finding.severity = isMissing ? Severity::Error : Severity::Warning;
            finding.message = (isMissing ? Tr::tr("The cluster has no module %1.")
                                         : Tr::tr("The cluster does not list the module %1."))
                                  .arg(load.name);
        }
        if (!versions.isEmpty()) {
            constexpr qsizetype maxNamed = 5;
            const QString closest = closestSpelling(load.name, versions);
            const QString meant = closest.isEmpty() ? versions.last() : closest;
            finding.message +=
                ' ' + Tr::tr("It has %1.").arg(versions.last(std::min(versions.size(), maxNamed)).join(", "));
            finding.fix = {Tr::tr("Load %1").arg(meant), [load, meant](QString script) {
                               return script.replace(load.position, load.name.size(), meant);
                           }};
        }
        check.findings.append(finding);
    }
}

} // namespace slipway
