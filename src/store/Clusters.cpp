#include "store/Clusters.h"

#include "store/Histories.h"

namespace slipway {
namespace {

Result<> inEachTable(Database &database, const QString &statement, const QVariantList &values)
{
    Result<> done;
    for (const char *table :
         {"simulations", "unconfirmed_submissions", "load_samples", "last_looks", "forecasts", "occupancy"})
        done = done.and_then([&] { return database.execute(statement.arg(table), values); });
    return done;
}

} // namespace

Result<> forgetCluster(Database &database, const QString &cluster)
{
    return inEachTable(database, "DELETE FROM %1 WHERE cluster = ?", {cluster}).and_then([&] {
        return removeHistory(database, cluster);
    });
}

Result<> moveCluster(Database &database, const QString &from, const QString &to, const QString &title)
{
    return forgetCluster(database, to)
        .and_then([&] { return inEachTable(database, "UPDATE %1 SET cluster = ? WHERE cluster = ?", {to, from}); })
        .and_then([&] {
            return database.execute("UPDATE histories SET source = ?, title = ? WHERE source = ?", {to, title, from});
        });
}

} // namespace slipway
