#include "store/Histories.h"

namespace slipway {
namespace {

Result<QList<StoredHistory>> selectHistories(Database &database, const QString &condition, const QVariantList &values)
{
    QList<StoredHistory> found;
    const auto add = [&found](const Database::Row &row) {
        found.append({row[0].toLongLong(), row[1].toString(), row[2].toString(), {}, row[5].toString()});
        if (!row[3].isNull())
            found.last().synced = {fromEpoch(row[3].toLongLong()), fromEpoch(row[4].toLongLong())};
    };
    return database
        .forEachRow("SELECT id, source, title, synced_from, synced_until, file_stamp FROM histories WHERE " + condition,
                    values, add)
        .map([&found] { return found; });
}

} // namespace

Result<QList<StoredHistory>> listHistories(Database &database)
{
    return selectHistories(
        database, "title <> '' AND EXISTS (SELECT 1 FROM past_jobs WHERE history = id) ORDER BY title COLLATE NOCASE",
        {});
}

Result<std::optional<StoredHistory>> findHistory(Database &database, const QString &source)
{
    return selectHistories(database, "source = ?", {source}).map([](const QList<StoredHistory> &found) {
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    });
}

Result<StoredHistory> openHistory(Database &database, const QString &source, const QString &title)
{
    return findHistory(database, source)
        .and_then([&](const std::optional<StoredHistory> &found) -> Result<StoredHistory> {
            if (found)
                return *found;
            return database.execute("INSERT OR IGNORE INTO histories (source, title) VALUES (?, ?)", {source, title})
                .and_then([&] { return openHistory(database, source, title); });
        });
}

Result<> updateHistory(Database &database, const StoredHistory &history)
{
    const auto edge = [&history](Instant TimeWindow::*member) {
        return history.synced ? QVariant(toEpoch(*history.synced.*member)) : QVariant();
    };
    return database.execute(
        "UPDATE histories SET source = ?, title = ?, synced_from = ?, synced_until = ?, file_stamp = ? WHERE id = ?",
        {history.source, history.title, edge(&TimeWindow::from), edge(&TimeWindow::until), history.fileStamp,
         history.id});
}

Result<> removeHistory(Database &database, const QString &source)
{
    const QString condition = " WHERE history = (SELECT id FROM histories WHERE source = ?)";
    return database.execute("DELETE FROM past_jobs" + condition, {source})
        .and_then([&] { return database.execute("DELETE FROM memory_samples" + condition, {source}); })
        .and_then([&] { return database.execute("DELETE FROM histories WHERE source = ?", {source}); });
}

} // namespace slipway
