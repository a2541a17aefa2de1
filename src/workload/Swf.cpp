#include "core/Tr.h"
#include "workload/Formats.h"
#include "workload/SwfRecord.h"

#include <QRegularExpression>

namespace slipway {
namespace {

using namespace swf;

/// Remembers the latest answers of a look-up that is too slow to make for every record.
class PairIndex
{
public:
    using Key = std::pair<qint64, qint64>;

    template <typename LookUp>
    std::uint32_t find(Key key, LookUp lookUp)
    {
        auto &[known, index] = m_slots[static_cast<quint64>(key.first + 769 * key.second) % m_slots.size()];
        if (known != key) {
            known = key;
            index = lookUp();
        }
        return index;
    }

private:
    std::array<std::pair<std::optional<Key>, std::uint32_t>, 2048> m_slots;
};

/// The rules by which the published schedules of these logs were made.
std::optional<QString> causeToSkip(const Record &record, std::optional<int> processors)
{
    const auto &number = record.number;
    if (number[Runtime] <= 0)
        return Tr::tr("no runtime");
    if (number[Estimate] <= 0)
        return Tr::tr("no estimate");
    if (number[Submit] < 0)
        return Tr::tr("no submit time");
    if (number[Allocated] <= 0 && number[Requested] <= 0)
        return Tr::tr("no processors");
    if (std::max(number[Allocated], number[Requested]) > processors.value_or(engine::noLimit))
        return Tr::tr("more processors than the machine has");
    return {};
}

} // namespace

bool readSwfComment(QStringView line, Workload &workload)
{
    if (!line.trimmed().startsWith(u';'))
        return false;
    static const QRegularExpression size(R"(;\s*Max(Procs|Nodes)\s*:\s*(\d{1,9})\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = size.match(line.toString());
    if (match.hasMatch() && (!workload.processors || match.captured(1).toLower() == "procs"))
        workload.processors = match.captured(2).toInt();
    return true;
}

bool isSwfRecord(QStringView line)
{
    // A damaged first record must be reported, not passed over as a title.
    static const QRegularExpression start(R"(\A\s*\d+(\s+-?[\d.]+){2})");
    return line.toString().contains(start);
}

Result<> readSwf(LineReader &lines, Workload &workload)
{
    constexpr qint64 kibPerMiB = 1024;
    PairIndex requests;
    PairIndex demands;
    PairIndex owners;
    return forEachRecord(lines, [&](const Record &record) -> Result<> {
        if (const std::optional<QString> cause = causeToSkip(record, workload.processors)) {
            workload.skipped.add(*cause, lines.lineNumber());
            return {};
        }

        const auto &number = record.number;
        const std::pair size(number[Requested] > 0 ? number[Requested] : number[Allocated],
                             (std::max<qint64>(number[MemoryKiB], 0) + kibPerMiB - 1) / kibPerMiB);
        const std::uint32_t request = requests.find(size, [&] {
            engine::Request asked{.tasks = static_cast<int>(size.first)};
            if (size.second > 0)
                asked.memory = {size.second, engine::Memory::Per::Cpu};
            return workload.requestIndex(asked);
        });
        const std::uint32_t demand = demands.find({number[Estimate], request}, [&] {
            return workload.demandIndex(Workload::Demand{Seconds(number[Estimate]), request});
        });
        const std::uint32_t owner = owners.find({number[User], number[Group]}, [&] {
            return workload.ownerIndex(QString::number(number[User]), QString::number(number[Group]));
        });

        const Workload::Job job{fromEpoch(number[Submit]), Seconds(std::min(number[Runtime], number[Estimate])), demand,
                                owner, static_cast<std::uint32_t>(lines.lineNumber())};
        if (const Result<> added = workload.add(record.id, job); !added)
            return lines.fault(added.error().message);
        workload.recordedWaits.push_back(
            static_cast<std::int32_t>(std::clamp<qint64>(number[Wait], -1, engine::noLimit)));
        return {};
    });
}

} // namespace slipway
