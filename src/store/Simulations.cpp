#include "store/Simulations.h"

namespace slipway {
namespace {

Result<QVariant> selectColumn(Database &database, const char *column, const QString &cluster)
{
    return database.select(QString("SELECT %1 FROM simulations WHERE cluster = ?").arg(column), {cluster})
        .map([](const QList<Database::Row> &rows) { return rows.value(0).value(0); });
}

} // namespace

Result<qint64> simulationRevision(Database &database, const QString &cluster)
{
    return selectColumn(database, "revision", cluster).map([](const QVariant &value) { return value.toLongLong(); });
}

Result<QByteArray> loadSimulation(Database &database, const QString &cluster)
{
    return selectColumn(database, "state", cluster).map([](const QVariant &value) { return value.toByteArray(); });
}

Result<> saveSimulation(Database &database, const QString &cluster, const QByteArray &state)
{
    return database.execute("INSERT INTO simulations (cluster, revision, state) VALUES (?, 1, ?) "
                            "ON CONFLICT (cluster) DO UPDATE SET revision = revision + 1, state = excluded.state",
                            {cluster, state});
}

} // namespace slipway
