#include "schedulers/slurm/Records.h"

#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

/// The position of the '=' if a key starts here.
qsizetype keyEnd(QStringView text, qsizetype start)
{
    if (!text[start].isUpper())
        return -1;
    for (qsizetype i = start + 1; i < text.size(); ++i) {
        if (text[i] == u'=')
            return i;
        if (!text[i].isLetterOrNumber() && !QStringView(u"_/:").contains(text[i]))
            break;
    }
    return -1;
}

bool opensRecord(QStringView line)
{
    return line.startsWith(u"NodeName=") || line.startsWith(u"PartitionName=") || line.startsWith(u"JobId=") ||
           line.startsWith(u"ReservationName=") || line.startsWith(u"LicenseName=") ||
           line.startsWith(u"ClusterName=") || line.startsWith(u"QOS=");
}

/// People write these values, so they may contain what looks like a key. Gives how much of it surely is the value.
qsizetype freeTextLength(QStringView key, QStringView rest)
{
    if (key == u"JobName")
        return std::max<qsizetype>(rest.lastIndexOf(u" UserId="), 0);
    if (key == u"Reason") {
        // A node's reason ends in "[user@time]".
        const QStringView line = rest.left(rest.indexOf(u'\n'));
        const qsizetype at = line.indexOf(u'@', std::max<qsizetype>(line.indexOf(u" ["), 0));
        return at < 0 || !line.first(at).contains(u" [") ? 0 : line.indexOf(u']', at) + 1;
    }
    return 0;
}

} // namespace

Record::Record(QStringView text)
{
    QStringView key;
    qsizetype valueStart = 0;
    const auto finishValue = [&](qsizetype end) {
        if (!key.isNull())
            append(key, text.sliced(valueStart, end - valueStart).trimmed());
    };
    for (qsizetype i = 0; i < text.size(); ++i) {
        const qsizetype equals = i == 0 || text[i - 1].isSpace() ? keyEnd(text, i) : -1;
        if (equals < 0)
            continue;
        finishValue(i);
        key = text.sliced(i, equals - i);
        valueStart = equals + 1;
        i = equals + freeTextLength(key, text.sliced(valueStart));
    }
    finishValue(text.size());
}

QStringView Record::operator[](QStringView key) const
{
    return valueOrEmpty(verbatim(key));
}

QStringView Record::verbatim(QStringView key) const
{
    for (const auto &[name, value] : m_pairs) {
        if (name.size() == key.size() && name.compare(key, Qt::CaseInsensitive) == 0)
            return value;
    }
    return {};
}

QList<Record> splitRecords(QStringView text, QStringView firstKey)
{
    const QList<QStringView> texts = recordTexts(text, firstKey);
    return {texts.begin(), texts.end()};
}

QList<QStringView> recordTexts(QStringView text, QStringView firstKey)
{
    const QString opening = firstKey.toString() + '=';
    QList<QStringView> records;
    const QChar *start = nullptr;
    for (const QStringView line : text.tokenize(u'\n')) {
        // A record goes on while lines are indented or start with a key. Anything else, such as a prompt, ends it.
        if (line.isEmpty() || line.front().isSpace() || (keyEnd(line, 0) >= 0 && !opensRecord(line)))
            continue;
        if (start)
            records.emplaceBack(start, line.data());
        start = line.startsWith(opening) ? line.data() : nullptr;
    }
    if (start)
        records.emplaceBack(start, text.data() + text.size());
    return records;
}

} // namespace slipway::slurm
