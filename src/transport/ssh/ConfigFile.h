#pragma once

#include "core/SshTarget.h"

#include <QMultiMap>

namespace slipway::ssh {

/// By their names in lower case. Of several values, the first that was given comes first.
using HostSettings = QMultiMap<QString, QString>;

void addSetting(HostSettings &settings, const QString &name, const QString &value);

/// What `ssh -G` would print of these ssh_config files, for a computer that has no ssh. It has defaults only for the
/// host, port, user and files. A file that does not exist is passed over.
Result<HostSettings> readConfigFiles(const QStringList &files, const SshTarget &typed);

} // namespace slipway::ssh
