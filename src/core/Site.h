#pragma once

#include "core/Finding.h"
#include "core/Shell.h"

#include <QMap>
#include <QRegularExpression>

namespace slipway {

/// Something that a site asks of jobs and its scheduler does not announce. The format is in docs/profiles.md.
/// It applies where all its conditions hold, and is broken where any demand is unmet, or at once if it has none.
struct SiteRule
{
    struct JavaMemory
    {
        qint64 heapMiB = 0;
        qint64 jobMiB = 0;

        bool operator==(const JavaMemory &) const = default;
    };

    QString message;
    Severity severity = Severity::Error;

    // Conditions. An empty one always holds.
    QString partition;
    QString account;
    QStringList nodes; ///< The job could be given one of these.
    std::optional<int> minGpus;
    bool memoryPerProcess = false;
    QRegularExpression script;
    QRegularExpression unlessScript;

    // Demands.
    bool needsMemory = false;
    std::optional<int> maxCpus;
    std::optional<int> maxCpusPerNode;
    std::optional<int> maxNodes;
    std::optional<Seconds> maxTime;
    std::optional<double> maxMemoryShare; ///< Of the smallest node that the job could be given.
    QList<JavaMemory> javaMemory;         ///< By heap. Sizes between two are interpolated.

    bool operator==(const SiteRule &) const = default;
};

/// What a site's guide says of some nodes, and no scheduler does.
struct Hardware
{
    QStringList nodes;
    QString cpuModel;
    std::optional<qint64> gpuMemoryMiB; ///< Of each GPU.
    QString interconnect;

    bool operator==(const Hardware &) const = default;
};

struct HelpLink
{
    QString title;
    QString url; ///< Of the web, or a mail address.

    bool operator==(const HelpLink &) const = default;
};

/// The habits of a site, which hold for its real cluster as for the simulated one.
struct Site
{
    QStringList hosts; ///< Its login nodes.
    QString scratch;   ///< May hold $USER.
    QString bash;
    QString tcsh;
    Shell usualShell = Shell::Bash;
    QStringList modules; ///< Those that its guide names; it may have more.
    QList<SiteRule> rules;
    QStringList imageFolders;             ///< Where it keeps container images for everyone.
    QString formerScheduler;              ///< Its id, if there was one.
    QMap<QString, QString> renamedQueues; ///< From their names under the former scheduler.
    QString memoryResource;               ///< What Grid Engine jobs ask for memory by, if not h_vmem.
    QList<Hardware> hardware;
    QList<HelpLink> links;

    /// What follows "#!".
    [[nodiscard]] QString interpreter(Shell shell) const
    {
        const QString &path = shell == Shell::Bash ? bash : tcsh;
        return path.isEmpty() ? "/bin/" + shellName(shell) : path;
    }
    bool operator==(const Site &) const = default;
};

/// The software that `module load` offers.
struct ModuleList
{
    QStringList names;       ///< Sorted, such as "gcc/12.2".
    bool isComplete = false; ///< The cluster itself listed them.
    QStringList defaults;    ///< What a name without a version loads.
    QStringList nested;      ///< Sorted. Those of the names that can be loaded only after other modules.
    /// For nested modules that have been asked about: the sets of modules that make each available, any one of them.
    QHash<QString, QList<QStringList>> prerequisites;
};

} // namespace slipway
