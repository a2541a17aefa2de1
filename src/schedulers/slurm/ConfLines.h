#pragma once

#include "core/Files.h"
#include "schedulers/slurm/Records.h"

namespace slipway::slurm {

/// One line of slurm.conf or gres.conf, joined with those that continue it.
struct ConfLine
{
    QString path;
    int number = 0;
    QStringList words;

    [[nodiscard]] tl::unexpected<Error> error(const QString &cause) const
    {
        return fail(fileError(path, number, cause));
    }
    [[nodiscard]] bool defines(const QString &key) const
    {
        return words.first().startsWith(key + '=', Qt::CaseInsensitive);
    }

    /// Refers to this line's words.
    [[nodiscard]] Record record() const
    {
        Record pairs;
        for (const QStringView word : words) {
            const qsizetype equals = word.indexOf(u'=');
            pairs.append(word.left(equals), word.sliced(equals + 1));
        }
        return pairs;
    }
};

/// Without comments, and with the lines of included files in their places.
Result<QList<ConfLine>> readConfLines(const QString &path);

} // namespace slipway::slurm
