#include "store/Slices.h"

#include <cstring>

namespace slipway {
namespace {

Result<qint64> nodeListId(Database &database, const QStringList &nodes)
{
    const QVariantList names{nodes.join('\n')};
    return database.execute("INSERT OR IGNORE INTO node_lists (names) VALUES (?)", names).and_then([&] {
        return database.selectValue<qint64>("SELECT id FROM node_lists WHERE names = ?", names);
    });
}

} // namespace

Result<> saveSlices(Database &database, const QString &cluster, const QList<OccupancySlice> &slices, SliceSource source)
{
    if (slices.isEmpty() || slices.first().nodes.isEmpty())
        return {};
    const Instant oldest = slices.last().start - slicesKeptFor;
    return nodeListId(database, slices.first().nodes)
        .and_then([&](qint64 nodeList) {
            const auto rowOf = [&](qsizetype index) {
                const auto &[start, nodes, uses] = slices[index];
                const QByteArray bytes(reinterpret_cast<const char *>(uses.data()),
                                       uses.size() * qsizetype{sizeof(NodeUse)});
                return start < oldest
                           ? Database::Row()
                           : Database::Row{cluster, toEpoch(start), static_cast<int>(source), nodeList, bytes};
            };
            return database.executeForEach(
                "INSERT INTO occupancy VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET source = excluded.source, "
                "node_list = excluded.node_list, uses = excluded.uses WHERE excluded.source >= source",
                slices.size(), rowOf);
        })
        .and_then([&] {
            return database.execute("DELETE FROM occupancy WHERE cluster = ? AND start < ?",
                                    {cluster, toEpoch(oldest)});
        })
        .and_then([&] {
            return database.execute("DELETE FROM node_lists WHERE id NOT IN (SELECT node_list FROM occupancy)");
        });
}

Result<> forEachSlice(Database &database, const QString &cluster, Instant from,
                      const std::function<void(const OccupancySlice &)> &use)
{
    QHash<qint64, QStringList> lists;
    const auto take = [&](const Database::Row &row) {
        const qint64 id = row[1].toLongLong();
        if (!lists.contains(id))
            lists[id] = database.selectValue<QString>("SELECT names FROM node_lists WHERE id = ?", {id})
                            .value_or(QString())
                            .split('\n');
        OccupancySlice slice{fromEpoch(row[0].toLongLong()), lists[id], QList<NodeUse>(lists[id].size())};
        if (const QByteArray bytes = row[2].toByteArray();
            bytes.size() == slice.uses.size() * qsizetype{sizeof(NodeUse)}) {
            std::memcpy(slice.uses.data(), bytes.constData(), bytes.size());
            use(slice);
        }
    };
    return database.forEachRow(
        "SELECT start, node_list, uses FROM occupancy WHERE cluster = ? AND start >= ? ORDER BY start",
        {cluster, toEpoch(from)}, take);
}

Result<std::set<Instant>> accountedSlices(Database &database, const QString &cluster)
{
    std::set<Instant> starts;
    return database
        .forEachRow("SELECT start FROM occupancy WHERE cluster = ? AND source = ?",
                    {cluster, static_cast<int>(SliceSource::Accounting)},
                    [&starts](const Database::Row &row) { starts.insert(fromEpoch(row[0].toLongLong())); })
        .map([&starts] { return starts; });
}

} // namespace slipway
