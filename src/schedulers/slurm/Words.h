#pragma once

#include "core/Result.h"

#include <QStringList>

/// The word syntax of an #SBATCH line, which is sbatch's own and not a shell's.
namespace slipway::slurm {

/// Splits at white space, honours quotes and backslashes, and stops at an unquoted '#'.
Result<QStringList> splitWords(QStringView line);

/// The reverse, for text without control characters.
QString quoteWord(const QString &word);

} // namespace slipway::slurm
