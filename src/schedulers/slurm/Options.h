#pragma once

#include "core/Result.h"

#include <QStringList>

namespace slipway::slurm {

/// One sbatch option under its full long name, however it was spelt.
struct Option
{
    QString name;
    std::optional<QString> value;
    qsizetype word = 0;  ///< Where it starts among the words.
    bool isKnown = true; ///< False for what may be a site's plug-in, or a slip of the pen.
    qsizetype lastWord = word;

    /// "--name=value", unquoted.
    [[nodiscard]] QString text() const { return "--" + name + (value ? '=' + *value : QString()); }
};

struct OptionError
{
    qsizetype word = 0;
    QString message;
};

/// Reads words as getopt_long does for sbatch: short options, abbreviations, and values joined or apart.
tl::expected<QList<Option>, OptionError> parseOptions(const QStringList &words);

/// The same, but it reads on past each word that is wrong.
QList<Option> parseOptions(const QStringList &words, QList<OptionError> &errors);

/// Every long name.
QStringList optionNames();
/// As one word of a directive.
QString quoteOption(const Option &option);

} // namespace slipway::slurm
