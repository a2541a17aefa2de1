#include "store/Simulations.h"

namespace slipway {

Result<qint64> simulationRevision(Database &database, const QString &cluster)
{
    return database.selectValue<qint64>("SELECT revision FROM simulations WHERE cluster = ?", {cluster});
}

Result<QByteArray> loadSimulation(Database &database, const QString &cluster)
{
    return database.selectValue<QByteArray>("SELECT state FROM simulations WHERE cluster = ?", {cluster});
}

Result<> saveSimulation(Database &database, const QString &cluster, const QByteArray &state)
{
    return database.execute("INSERT INTO simulations (cluster, revision, state) VALUES (?, 1, ?) "
                            "ON CONFLICT (cluster) DO UPDATE SET revision = revision + 1, state = excluded.state",
                            {cluster, state});
}

} // namespace slipway
