#pragma once

#include "core/DryRun.h"
#include "core/Site.h"
#include "core/Snapshot.h"
#include "schedulers/ScriptDialect.h"

namespace slipway {

class NodeMatcher;
class UsageCache;

/// Where a request could run. Nodes are positions in the snapshot's list.
struct NodeMatch
{
    QList<qsizetype> matching; ///< Each could take a part of the job.
    QList<qsizetype> free;     ///< Those of them that have room for a part now.
    bool fitsNodesThatAreUp = false;
    bool fitsNow = false;
    const Reservation *waitsFor = nullptr; ///< It needs nodes that this one has, or will have before the job ends.
    bool waitsForALimit = false;
};

struct CheckReport
{
    JobRequest request;
    QList<Finding> findings;        ///< By line. Their fixes apply to plainScript() of what was checked.
    std::optional<NodeMatch> nodes; ///< Empty where it cannot be told.
    QStringList unchecked;          ///< What bears on the verdict and is not in it, as noun phrases.

    [[nodiscard]] qsizetype count(Severity severity) const;
    /// A sentence, or nothing if all was checked.
    [[nodiscard]] QString describeUnchecked() const;
};

/// Finds what is wrong with a job script, for one cluster, without asking the cluster anything. It is quick enough for
/// every keystroke. Belongs to one thread.
class Checker
{
public:
    static constexpr qsizetype maxFindings = 200;

    Checker(const ScriptDialect &dialect, Site site);
    ~Checker();
    Q_DISABLE_COPY_MOVE(Checker)

    /// Without a snapshot only the script itself and the site's rules are checked.
    void setSnapshot(SnapshotPtr snapshot);
    void setModules(ModuleList modules);
    /// A further source of findings.
    using Advisor = std::function<QList<Finding>(const ScriptReading &)>;
    void setAdvisor(Advisor advisor) { m_advisor = std::move(advisor); }

    [[nodiscard]] const ScriptDialect &dialect() const { return m_dialect; }
    [[nodiscard]] const Site &site() const { return m_site; }
    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_snapshot; }
    /// The cluster's, or else those that the site's profile names.
    [[nodiscard]] const ModuleList &modules() const { return m_modules; }

    /// The scheduler's answer to this very script, if there is one, outranks what Slipway would conclude.
    [[nodiscard]] CheckReport check(const QString &script, const std::optional<DryRun> &dryRun = {});
    /// The partitions in which the user could run the request, the default one first.
    [[nodiscard]] QStringList partitionsFor(const JobRequest &request);

private:
    const ScriptDialect &m_dialect;
    Site m_site;
    ModuleList m_modules;
    Advisor m_advisor;
    SnapshotPtr m_snapshot;
    std::optional<SubmitEnvironment> m_environment; ///< Of the last dry run. A poll sees only that of a login.
    std::unique_ptr<NodeMatcher> m_matcher;
    std::unique_ptr<UsageCache> m_usage;
};

} // namespace slipway
