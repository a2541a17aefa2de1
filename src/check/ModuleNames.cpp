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

} // namespace

void checkModules(Check &check)
{
    static const QRegularExpression widensTheList(R"(\b(module|ml)\s+use\b|MODULEPATH)");
    static const QRegularExpression cannotBeLookedUp(R"([$`@=+*]|\A/|(\A|/)\.)"); // Computed, a file, or hidden.
    const ModuleList &offered = check.checker.modules();
    if (offered.names.isEmpty() || check.script.contains(widensTheList))
        return;

    constexpr qsizetype maxLookUps = 60;
    for (const ModuleLoad &load : moduleLoads(check.script).mid(0, maxLookUps)) {
        if (load.name.contains(cannotBeLookedUp) || isOffered(load.name, offered.names))
            continue;
        const QString software = load.name.section('/', 0, 0);
        QStringList versions = versionsOf(software, offered.names);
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
            finding.severity = Severity::Error;
            finding.message = Tr::tr("The cluster has no module %1.").arg(load.name);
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
