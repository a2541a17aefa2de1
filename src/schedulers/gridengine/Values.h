#pragma once

#include "core/JobRequest.h"

namespace slipway::gridengine {

/// What sites call the memory of a slot, the most binding first.
inline const QStringList memoryNames{"h_vmem", "m_mem_free", "mem",          "rmem", "h_data",
                                     "h_rss",  "mem_free",   "virtual_free", "mf",   "vf"};
inline const QStringList gpuNames{"gpu", "gpus", "ngpus", "gpu_card"};

/// "K", "M", "G" and "T" are powers of 1024, and in lower case of 1000. A "B" may follow.
std::optional<double> parseBytes(const QString &text);
std::optional<qint64> parseSizeMiB(const QString &text);

/// A script cannot see an environment's allocation rule, so its name has to tell.
bool spansNodes(const QString &environment);

/// Between JobRequest's symbols in an output path, and Grid Engine's.
QString withSymbols(QString path, bool isArray);
QString withPseudoVariables(QString path);

} // namespace slipway::gridengine
