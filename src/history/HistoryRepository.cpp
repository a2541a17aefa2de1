#include "history/HistoryRepository.h"

namespace slipway {

HistoryRepository::HistoryRepository(const QString &databasePath)
    : m_database(lazyDatabase(databasePath))
{}

HistoryRepository::Loaded *HistoryRepository::findLoaded(const QString &source)
{
    const auto found = std::ranges::find(m_loaded, source, &Loaded::source);
    return found == m_loaded.end() ? nullptr : &*found;
}

HistoryPtr HistoryRepository::history(const QString &source)
{
    constexpr qsizetype maxLoaded = 2; // The cluster's on view, and the one that the user is looking through.
    if (const Loaded *known = findLoaded(source)) {
        m_loaded.move(known - m_loaded.data(), 0);
    } else {
        m_loaded.resize(std::min(m_loaded.size(), maxLoaded - 1));
        m_loaded.prepend({source});
        load(m_loaded.first());
    }
    return m_loaded.first().history;
}

void HistoryRepository::reload(const QString &source)
{
    if (Loaded *known = findLoaded(source))
        load(*known);
    emit listChanged();
}

void HistoryRepository::load(Loaded &entry)
{
    entry.isStale = std::exchange(entry.isLoading, true);
    if (entry.isStale)
        return;
    tryTo([source = entry.source](Database &database) { return loadHistory(database, source); }, this,
          [this, source = entry.source](const Result<HistoryPtr> &history) {
              Loaded *known = findLoaded(source);
              if (!known)
                  return;
              known->history = history.value_or(std::make_shared<const History>());
              known->isLoading = false;
              if (known->isStale)
                  load(*known);
              if (!history)
                  emit failed(history.error());
              emit loaded(source);
          });
}

void HistoryRepository::import(const ClusterSource &saved)
{
    if (m_imports++ == 0)
        m_importStop = {};
    emit importProgressed(0);
    const auto progress = [this, cancel = m_importStop.get_token(), quit = m_worker.stopToken()](qint64 jobs) {
        QMetaObject::invokeMethod(this, [this, jobs] { emit importProgressed(jobs); }, Qt::QueuedConnection);
        return !cancel.stop_requested() && !quit.stop_requested();
    };
    tryTo([saved, progress](Database &database) { return importHistory(database, saved, progress); }, this,
          [this, source = saved.key()](const Result<ImportReport> &report) {
              --m_imports;
              reload(source);
              emit imported(source, report);
          });
}

void HistoryRepository::forget(const QString &source)
{
    ask([source](Database &database) { return database.transaction([&] { return removeHistory(database, source); }); },
        this, [this, source] { reload(source); });
}

} // namespace slipway
