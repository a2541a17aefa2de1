#pragma once

#include "core/Finding.h"
#include "schedulers/slurm/Options.h"
#include "schedulers/slurm/Words.h"

namespace slipway::slurm {

inline constexpr QStringView directivePrefix = u"#SBATCH";

/// The directives that sbatch reads: those in column 0, up to the first line that is neither blank nor a comment.
struct Header
{

    explicit Header(const QString &script);

    [[nodiscard]] int lineOf(const Option &option) const { return lineOfWord[option.word]; }

    QList<Word> words; ///< Their places count from the start of the script.
    QList<int> lineOfWord;
    QList<Option> options;
    QList<Finding> faults;        ///< By line.
    qsizetype end = 0;            ///< Just past the last directive's line, or else the interpreter's.
    int firstCommandLine = 0;     ///< 0 if there is none.
    bool isHeterogeneous = false; ///< Then all the rest is of the first component.
};

} // namespace slipway::slurm
