#include "store/Connections.h"

namespace slipway {
namespace {

constexpr auto columns = "name, host, port, user, uses_password, identity_file, known_hosts_file, poll_interval_s, "
                         "poll_floor_s, profile, jump_hosts";

} // namespace

Result<QList<SavedConnection>> loadConnections(Database &database)
{
    const auto rows = database.select(QString("SELECT %1 FROM connections ORDER BY name").arg(columns));
    if (!rows)
        return fail(rows.error());
    QList<SavedConnection> connections;
    for (const Database::Row &row : *rows) {
        connections.append({row[0].toString(),
                            {row[1].toString(), row[2].toInt(), row[3].toString(), row[4].toBool(), row[5].toString(),
                             row[6].toString(), row[10].toString()},
                            {Seconds(row[7].toLongLong()), Seconds(row[8].toLongLong())},
                            row[9].toString()});
    }
    return connections;
}

Result<> saveConnection(Database &database, const SavedConnection &connection)
{
    const SshTarget &target = connection.target;
    return database.execute(
        QString("REPLACE INTO connections (%1) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)").arg(columns),
        {connection.name, target.host, target.port, target.user.isNull() ? QString("") : target.user,
         target.usesPassword, target.identityFile, target.knownHostsFile, qint64(connection.pace.interval.count()),
         qint64(connection.pace.floor.count()), connection.profile, target.jumpHosts});
}

Result<> removeConnection(Database &database, const QString &name)
{
    return database.execute("DELETE FROM connections WHERE name = ?", {name});
}

Result<> replaceProfileOfConnections(Database &database, const QString &from, const QString &to)
{
    return database.execute("UPDATE connections SET profile = ? WHERE profile = ? COLLATE NOCASE",
                            {to.isNull() ? QString("") : to, from});
}

} // namespace slipway
