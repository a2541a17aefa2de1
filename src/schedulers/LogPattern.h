#pragma once

#include <QString>

namespace slipway {

/// What a scheduler puts into the name of an output file.
struct LogPathFacts
{
    QString id;    ///< As shown: "12" or "12_3".
    QString rawId; ///< Each task of an array has its own.
    QString name;
    QString user;
    QString firstHost;
    QString workDirectory;
};

/// The absolute path for a request's output path, or for Slurm's default if it is empty.
QString expandLogPattern(QString pattern, const LogPathFacts &facts);

} // namespace slipway
