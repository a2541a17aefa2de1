#pragma once

#include "core/PollPace.h"
#include "core/SshTarget.h"
#include "store/Database.h"

namespace slipway {

struct SavedConnection
{
    QString name; ///< Unique, whatever its letter case.
    SshTarget target;
    PollPace pace;
    QString profile; ///< Whose site rules apply: a profile's name or path. Empty to go by the host's name.

    bool operator==(const SavedConnection &) const = default;
};

Result<QList<SavedConnection>> loadConnections(Database &database);
/// Replaces one of the same name.
Result<> saveConnection(Database &database, const SavedConnection &connection);
Result<> removeConnection(Database &database, const QString &name);
/// A connection that names a profile which is gone cannot be opened.
Result<> replaceProfileOfConnections(Database &database, const QString &from, const QString &to);

} // namespace slipway
