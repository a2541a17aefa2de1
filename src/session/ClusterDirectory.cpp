#include "session/ClusterDirectory.h"

namespace slipway {

ClusterDirectory::ClusterDirectory(const QString &databasePath)
    : m_database(lazyDatabase(databasePath))
    , m_worker([this] { m_database = {}; })
{
    reload();
}

void ClusterDirectory::reload()
{
    update([](Database &) { return Result<>(); });
}

void ClusterDirectory::save(const SavedConnection &connection)
{
    update([connection](Database &database) { return saveConnection(database, connection); });
}

void ClusterDirectory::remove(const QString &name)
{
    update([name](Database &database) { return removeConnection(database, name); });
}

void ClusterDirectory::update(std::function<Result<>(Database &)> change)
{
    const auto work = [this, change = std::move(change)] {
        return m_database().and_then([&change](Database *database) {
            return change(*database).and_then([database] { return knownSources(*database); });
        });
    };
    m_worker.post(work, this, [this](const Result<QList<ClusterSource>> &sources) {
        if (sources)
            m_sources = *sources;
        else
            emit failed(sources.error());
        emit changed();
    });
}

} // namespace slipway
