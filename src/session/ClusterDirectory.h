#pragma once

#include "async/Worker.h"
#include "session/ClusterSource.h"

namespace slipway {

/// The clusters that the user can choose from. The database is used on another thread, since a home directory on a
/// network can be slow.
class ClusterDirectory : public QObject
{
    Q_OBJECT

public:
    explicit ClusterDirectory(const QString &databasePath);

    /// The profiles from the start; the saved connections once changed() has been emitted.
    [[nodiscard]] const QList<ClusterSource> &sources() const { return m_sources; }

    void reload();
    void save(const SavedConnection &connection);
    void remove(const QString &name);

signals:
    void changed();
    void failed(const slipway::Error &error);

private:
    void update(std::function<Result<>(Database &)> change);

    QList<ClusterSource> m_sources = profileSources();
    std::function<Result<Database *>()> m_database; ///< Used only on the worker's thread.
    Worker m_worker;
};

} // namespace slipway
