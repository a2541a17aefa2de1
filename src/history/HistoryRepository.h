#pragma once

#include "async/Worker.h"
#include "history/History.h"
#include "history/Import.h"
#include "store/Histories.h"

namespace slipway {

/// Every stored history, for views. It needs no connection to a cluster, and no call blocks.
class HistoryRepository : public QObject
{
    Q_OBJECT

public:
    explicit HistoryRepository(const QString &databasePath);

    /// Null until it is loaded, which this begins; loaded() follows. One that has changed is given until the new one
    /// is there.
    HistoryPtr history(const QString &source);
    /// Due after its jobs have been written.
    void reload(const QString &source);

    /// One at a time.
    void import(const ClusterSource &saved);
    void cancelImport() { m_importStop.request_stop(); }
    [[nodiscard]] bool isImporting() const { return m_imports > 0; }
    void forget(const QString &source);

    /// Runs `work` on the database, on the library's thread. It gives a Result; `done` gets the value, and failed() any
    /// error.
    template <typename Work, typename Done>
    void ask(Work work, QObject *receiver, Done done)
    {
        tryTo(std::move(work), receiver, [this, done = std::move(done)](const auto &result) {
            if (!result)
                emit failed(result.error());
            else if constexpr (std::is_invocable_v<Done>)
                done();
            else
                done(*result);
        });
    }

    /// The same, but `done` gets the Result.
    template <typename Work, typename Done>
    void tryTo(Work work, QObject *receiver, Done done)
    {
        m_worker.post(
            [this, work = std::move(work)] {
                return m_database().and_then([&work](Database *open) { return work(*open); });
            },
            receiver, std::move(done));
    }

signals:
    void loaded(const QString &source);
    /// A history may have come or gone.
    void listChanged();
    void importProgressed(qint64 jobs);
    void imported(const QString &source, const slipway::Result<slipway::ImportReport> &report);
    void failed(const slipway::Error &error);

private:
    struct Loaded
    {
        QString source;
        HistoryPtr history;
        bool isLoading = false;
        bool isStale = false;
    };

    Loaded *findLoaded(const QString &source);
    void load(Loaded &entry);

    QList<Loaded> m_loaded; ///< The one asked for last comes first.
    int m_imports = 0;
    std::stop_source m_importStop;
    std::function<Result<Database *>()> m_database; ///< Used only on the worker's thread.
    Worker m_worker{[this] { m_database = {}; }};
};

} // namespace slipway
