#include "backend/LogFile.h"

#include "core/ShellQuote.h"

namespace slipway {
namespace {

/// In the C locale, which takes any bytes and is on every cluster, grep knows the cases of ASCII letters only.
QString patternInEitherCase(const QString &text)
{
    QString pattern;
    for (const QChar character : text) {
        if (character.unicode() > 127 && character.toLower() != character.toUpper())
            pattern += QString("(%1|%2)").arg(character.toLower(), character.toUpper());
        else if (QStringView(uR"(\.[(){*+?^$|)").contains(character))
            pattern += QString('\\') + character;
        else
            pattern += character;
    }
    return pattern;
}

} // namespace

Query<LogChunk> readLogQuery(const QString &path, const LogRequest &request)
{
    const QByteArray most = QByteArray::number(request.maxBytes);
    const QByteArray script = "file=" + shellQuote(path) +
                              "\n[ -e \"$file\" ] || exit 0\n[ -f \"$file\" ] || file=/dev/null\n"
                              "size=$(wc -c <\"$file\") || exit\n"
                              "offset=" +
                              (request.offset ? QByteArray::number(*request.offset) : "$((size - " + most + "))") +
                              "\n[ $offset -ge 0 ] && [ $offset -le $size ] || offset=0\n"
                              "echo $size $offset\ntail -c +$((offset + 1)) \"$file\" | head -c " +
                              most;
    return {script, [path](const CommandOutput &output) -> Result<LogChunk> {
                if (output.status != 0)
                    return fail(ErrorKind::Refused, output.complaint());
                const qsizetype headerEnd = output.out.indexOf('\n');
                if (headerEnd < 0)
                    return LogChunk{path};
                const QByteArrayList header = output.out.first(headerEnd).split(' ');
                return LogChunk{path, header.first().toLongLong(), header.last().toLongLong(),
                                output.out.sliced(headerEnd + 1)};
            }};
}

Query<QList<qint64>> searchLogQuery(const QString &path, const QString &text)
{
    return {"LC_ALL=C grep -abiEo -e " + shellQuote(patternInEitherCase(text.section('\n', 0, 0))) + " -- " +
                shellQuote(path) + " | head -n " + QByteArray::number(maxLogMatches),
            [](const CommandOutput &output) -> Result<QList<qint64>> {
                if (output.out.isEmpty() && !output.err.isEmpty())
                    return fail(ErrorKind::Refused, output.complaint());
                QList<qint64> offsets;
                for (const QByteArray &line : output.out.split('\n')) {
                    if (!line.isEmpty())
                        offsets.append(line.first(line.indexOf(':')).toLongLong());
                }
                return offsets;
            }};
}

} // namespace slipway
