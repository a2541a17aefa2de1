#pragma once

#include "check/Checker.h"
#include "session/ClusterSource.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QScopeGuard>

namespace slipway::test {

inline ClusterSource campusSource(const QString &user)
{
    return ClusterSource::ofConnection({"campus", campusTarget(user), {Seconds(1), Seconds(1)}});
}

/// Past Slipway. Gives the job's id.
inline QString submitOnCampus(const QString &user, const QString &options)
{
    return onCampus("cd /tmp; runuser -u " + user + " -- sbatch --parsable -o /dev/null " + options +
                    " --wrap 'sleep 300' 2>/dev/null");
}

inline void emptyCampusQueue()
{
    onCampus("squeue -h -o %F | sort -u | xargs -r scancel; while [ \"$(squeue -h)\" ]; do sleep 0.3; done");
}

/// While it lasts, the campus is a second lab, which hides other users' jobs and usage.
[[nodiscard]] inline auto usePrivateCampus()
{
    const QByteArray usual = qgetenv("SLIPWAY_CAMPUS");
    qputenv("SLIPWAY_CAMPUS", usual + "-private");
    qputenv("LAB_DIR", "/tmp/campus-lab-private");
    qputenv("LAB_PORT", "19000");
    onCampus("LAB_PRIVATE=1 /lab/campus-lab up >/dev/null 2>&1");
    return qScopeGuard([usual] {
        onCampus("/lab/campus-lab down");
        qputenv("SLIPWAY_CAMPUS", usual);
        qunsetenv("LAB_DIR");
        qunsetenv("LAB_PORT");
    });
}

/// While it lasts, the site does not let users run sacctmgr.
[[nodiscard]] inline auto withoutSacctmgr()
{
    onCampus("chmod o-x /usr/bin/sacctmgr");
    return qScopeGuard([] { onCampus("chmod o+x /usr/bin/sacctmgr"); });
}

} // namespace slipway::test

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, labTimeoutMs)

#define REQUIRE_CAMPUS() \
    if (!slipway::test::hasCampus()) \
    QSKIP("needs tests/run --lab")
