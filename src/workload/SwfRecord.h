#pragma once

#include "core/LineReader.h"
#include "core/Tr.h"

#include <array>

/// One line of the Standard Workload Format.
namespace slipway::swf {

enum Column {
    Number,
    Submit,
    Wait,
    Runtime,
    Allocated,
    CpuTime,
    UsedMemory,
    Requested,
    Estimate,
    MemoryKiB,
    Status,
    User,
    Group,
    Program,
    Queue
};
inline constexpr int columnCount = 18;

struct Record
{
    QStringView id;
    std::array<qint64, columnCount> number;
};

inline bool isDigit(char16_t character)
{
    return character >= u'0' && character <= u'9';
}

/// False unless the line has all the columns, each a number. Fractions are dropped.
/// Written out by hand, because reading is half of the time that replaying a log takes.
inline bool readRecord(QStringView line, Record &record)
{
    constexpr std::ptrdiff_t maxDigits = 13;
    const char16_t *next = line.utf16(); // Each loop stops at the line end that LineReader leaves behind the view.
    // Unrolled, so that the processor learns each column's usual width.
#pragma GCC unroll 18
    for (int column = 0; column < columnCount; ++column) {
        while (*next == u' ') // Half of a log is these, so they have a loop to themselves.
            ++next;
        while (*next == u' ' || *next == u'\t')
            ++next;
        const char16_t *const start = next;
        qint64 value = -1;
        if (next[0] == u'-' && next[1] == u'1' && next[2] <= u' ') {
            next += 2; // "Unknown", as half of all fields are.
        } else {
            const bool isNegative = *next == u'-';
            const char16_t *const digits = next += isNegative ? 1 : 0;
            quint64 magnitude = 0;
            for (; isDigit(*next); ++next)
                magnitude = magnitude * 10 + (*next - u'0');
            if (next == digits || next - digits > maxDigits)
                return false;
            if (*next == u'.') {
                while (isDigit(*++next)) {
                }
            }
            if (*next > u' ')
                return false;
            value = isNegative ? -static_cast<qint64>(magnitude) : static_cast<qint64>(magnitude);
        }
        record.number[column] = value;
        if (column == Number)
            record.id = {start, next};
    }
    return true;
}

/// Passes over comments, and stops at the first error that `use` gives.
template <typename Use>
Result<> forEachRecord(LineReader &lines, Use use)
{
    Record record;
    while (const std::optional<QStringView> line = lines.next()) {
        if (readRecord(*line, record)) {
            if (Result<> used = use(record); !used)
                return used;
        } else if (!line->trimmed().isEmpty() && !line->trimmed().startsWith(u';')) {
            return lines.fault(Tr::tr("A record must be %1 numbers with spaces between them.").arg(columnCount));
        }
    }
    return {};
}

} // namespace slipway::swf
