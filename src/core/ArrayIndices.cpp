#include "core/ArrayIndices.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {

Result<ArrayRequest> parseArray(QStringView text)
{
    const auto malformed = [text] {
        return fail(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is not an array such as %2 or %3.").arg(text.left(80), u"1-50, 1,3,5", u"1-50:7%2"));
    };
    ArrayRequest array;
    QStringView ranges = text;
    if (const qsizetype percent = text.indexOf(u'%'); percent >= 0) {
        bool isNumber = false;
        const int throttle = text.sliced(percent + 1).toInt(&isNumber);
        if (!isNumber || throttle < 0)
            return malformed();
        if (throttle > 0)
            array.maxConcurrent = throttle;
        ranges = text.first(percent);
    }

    static const QRegularExpression rangeSyntax(R"(\A(\d{1,18})(?:-(\d{1,18})(?::(\d{1,7}))?)?\z)");
    qint64 tasks = 0;
    for (const QStringView item : ranges.tokenize(u',')) {
        const QRegularExpressionMatch match = rangeSyntax.match(item.toString());
        const qint64 first = match.capturedView(1).toLongLong();
        const qint64 last = match.hasCaptured(2) ? match.capturedView(2).toLongLong() : first;
        const int step = match.hasCaptured(3) ? match.capturedView(3).toInt() : 1;
        if (!match.hasMatch() || last < first || step == 0)
            return malformed();
        tasks += (last - first) / step + 1;
        if (last > largestArrayIndex || tasks > largestArrayIndex + 1)
            return fail(ErrorKind::BadInput, Tr::tr("An array's indices may not pass %L1.").arg(largestArrayIndex));
        array.ranges.append({static_cast<int>(first), static_cast<int>(last), step});
    }
    return array;
}

QString arrayLiteral(const ArrayRequest &array)
{
    QStringList items;
    for (const IndexRange &range : array.ranges) {
        QString item = QString::number(range.first);
        if (range.last != range.first)
            item += '-' + QString::number(range.last) + (range.step == 1 ? "" : ':' + QString::number(range.step));
        items.append(item);
    }
    return items.join(',') + (array.maxConcurrent ? '%' + QString::number(*array.maxConcurrent) : "");
}

std::vector<int> arrayIndices(const ArrayRequest &array)
{
    std::vector<int> indices;
    for (const IndexRange &range : array.ranges) {
        for (int index = range.first; index <= range.last; index += range.step)
            indices.push_back(index);
    }
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    return indices;
}

qint64 taskCount(const ArrayRequest &array)
{
    if (array.ranges.size() != 1)
        return std::ssize(arrayIndices(array)); // They may overlap.
    const IndexRange range = array.ranges.first();
    return (range.last - range.first) / range.step + 1;
}

ArrayRequest arrayOf(const std::vector<int> &indices)
{
    ArrayRequest array;
    for (const int index : indices) {
        if (!array.ranges.isEmpty() && array.ranges.last().last + 1 == index)
            array.ranges.last().last = index;
        else
            array.ranges.append({index, index, 1});
    }
    return array;
}

} // namespace slipway
