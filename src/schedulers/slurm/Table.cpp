#include "schedulers/slurm/Table.h"

#include "core/ShellQuote.h"
#include "core/Tr.h"

#include <QStringDecoder>

namespace slipway::slurm {

Table::Table(QByteArrayList columns)
    : m_columns(std::move(columns))
{}

QByteArray Table::squeueOptions() const
{
    // A suffix with no width before it turns off the cut at 20 characters.
    const QByteArray suffix = ':' + m_separator;
    return " -O " + shellQuote(QByteArray(m_columns.join(suffix + ',') + suffix));
}

QByteArray Table::sacctOptions() const
{
    return " --parsable --delimiter=" + shellQuote(m_separator) + " -o " + m_columns.join(',');
}

Result<> Table::forEachRow(QByteArrayView output, const std::function<void(Row)> &use) const
{
    constexpr qsizetype chunkBytes = 256 << 10;
    const QString separator = QString::fromLatin1(m_separator);
    QStringDecoder decode(QStringDecoder::Utf8);
    QString unread;
    std::vector<QStringView> cells;
    bool hasHeader = false;
    for (qsizetype start = 0; start < output.size(); start += chunkBytes) {
        unread += decode(output.sliced(start, std::min(chunkBytes, output.size() - start)));
        qsizetype rowStart = 0;
        cells.clear();
        for (const QStringView cell : QStringView(unread).tokenize(separator)) {
            // The last piece has no separator behind it, so it is not whole.
            if (cell.end() == unread.cend())
                break;
            cells.push_back(cells.empty() ? cell.trimmed() : cell);
            if (std::ssize(cells) < m_columns.size())
                continue;
            if (std::exchange(hasHeader, true))
                use(cells);
            cells.clear();
            rowStart = cell.end() - unread.cbegin() + separator.size();
        }
        unread.remove(0, rowStart);
    }
    if (!hasHeader || !unread.trimmed().isEmpty())
        return fail(ErrorKind::Unreachable, Tr::tr("Slurm's list of jobs is incomplete."));
    return {};
}

} // namespace slipway::slurm
