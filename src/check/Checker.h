#pragma once

#include "core/Site.h"
#include "core/Snapshot.h"
#include "schedulers/ScriptDialect.h"

namespace slipway {

class NodeMatcher;

/// Where a request could run. Nodes are positions in the snapshot's list.
struct NodeMatch
{
    QList<qsizetype> matching; ///< Each could take a part of the job.
    QList<qsizetype> free;     ///< Those of them that have room for a part now.
    bool fitsNodesThatAreUp = false;
    bool fitsNow = false;
};

struct CheckReport
{
    JobRequest request;
    QList<Finding> findings;        ///< By line. Their fixes apply to plainScript() of what was checked.
    std::optional<NodeMatch> nodes; ///< Empty where it cannot be told.

    [[nodiscard]] qsizetype count(Severity severity) const;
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

    [[nodiscard]] CheckReport check(const QString &script);
    /// The partitions in which the user could run the request, the default one first.
    [[nodiscard]] QStringList partitionsFor(const JobRequest &request);

private:
    const ScriptDialect &m_dialect;
    Site m_site;
    ModuleList m_modules;
    Advisor m_advisor;
    SnapshotPtr m_snapshot;
    std::unique_ptr<NodeMatcher> m_matcher;
};

} // namespace slipway
