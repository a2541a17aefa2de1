#pragma once

#include "platform/FileSystem.h"

#include <QMap>

namespace slipway {

/// The entries of a tree that a disk with these rules cannot hold as they are, by name, each with the reason. What is
/// inside such a folder has an empty reason. A folder must come before its content.
QMap<QString, QString> misfitsAmong(const QList<FileStatus> &entries, DiskRules rules);

} // namespace slipway
