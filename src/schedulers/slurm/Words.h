#pragma once

#include "core/Result.h"

#include <QStringList>

/// The word syntax of an #SBATCH line, which is sbatch's own and not a shell's.
namespace slipway::slurm {

struct Word
{
    QString text; ///< Without its quotes.
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Splits at white space, honours quotes and backslashes, and stops at an unquoted '#'.
Result<QList<Word>> splitWords(QStringView line);

/// The same, where their places do not matter.
Result<QStringList> splitWordTexts(QStringView line);

bool hasControlCharacter(const QString &text);

/// The reverse of splitWords(), for text without control characters.
QString quoteWord(const QString &word);

} // namespace slipway::slurm
