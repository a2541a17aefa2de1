#include "history/History.h"

#include "core/Tr.h"
#include "core/Units.h"
#include "store/Histories.h"
#include "store/PastJobs.h"

#include <ranges>

namespace slipway {
namespace {

constexpr std::chrono::days idsLastFor{30};

std::optional<qint32> narrowed(std::optional<qint64> number)
{
    return number >= 0 && number <= std::numeric_limits<qint32>::max() ? std::optional(static_cast<qint32>(*number))
                                                                       : std::nullopt;
}

std::optional<qint32> narrowed(std::optional<Seconds> duration)
{
    return duration ? narrowed(std::optional<qint64>(duration->count())) : std::nullopt;
}

} // namespace

double Run::unusedGiBHours() const
{
    return hasExactPeak() && requestedMiB > peakMiB ? (*requestedMiB - *peakMiB) * hours() / mibPerGiB : 0;
}

bool Run::sharesArrayWith(const Run &other) const
{
    return array != none && array == other.array && std::chrono::abs(submitted - other.submitted) < idsLastFor;
}

QString Family::title() const
{
    if (!array.isEmpty())
        return Tr::tr("Array %1").arg(array);
    return name.isEmpty() ? Tr::tr("No name") : name.simplified();
}

bool Family::isOneProgram() const
{
    static const QStringList generic{"", "wrap", "sbatch", "bash", "sh", "tcsh", "interactive", "allocation", "STDIN"};
    return !generic.contains(name) || !array.isEmpty();
}

quint32 History::positionOf(const QString &name)
{
    if (const auto known = m_namePositions.constFind(name); known != m_namePositions.cend())
        return *known;
    m_names.append(name);
    return m_namePositions[name] = static_cast<quint32>(m_names.size() - 1);
}

void History::add(const PastJob &job)
{
    const QString array = job.name.isEmpty() ? job.arrayId().toString() : QString();
    const std::pair key(array.isEmpty() ? job.name : '\n' + array, job.user);
    auto position = m_familyPositions.constFind(key);
    if (position == m_familyPositions.cend()) {
        position = m_familyPositions.insert(key, static_cast<quint32>(m_families.size()));
        m_families.append({job.name, job.user, array});
    }
    Family &family = m_families[*position];
    ++family.runs;
    Run run{.submitted = job.key().submitted,
            .waitSeconds =
                job.submitted && job.started ? narrowed(std::optional(*job.started - *job.submitted)) : std::nullopt,
            .seconds = isActive(job.state) ? std::nullopt : narrowed(job.runtime),
            .limitSeconds = narrowed(job.timeLimit),
            .requestedMiB = narrowed(job.memoryMiB),
            .peakMiB = narrowed(job.peakMemoryMiB),
            .nodes = std::max(job.nodeCount.value_or(1), 1),
            .cpus = job.cpus.value_or(0),
            .gpus = job.gpus.value_or(0),
            .array = job.arrayId().isEmpty() ? Run::none : job.arrayId().toUInt(),
            .family = *position,
            .earlier = std::exchange(family.latest, static_cast<quint32>(m_runs.size())),
            .partition = positionOf(job.partition),
            .account = positionOf(job.account),
            .idEnd = static_cast<quint32>(m_ids.append(job.id).size()),
            .state = job.stoppedInTime() ? JobState::Timeout : job.state,
            .peakDoubt = job.peakDoubt,
            .wasKilledForMemory = job.wasKilledForMemory,
            .isPeakVirtual = job.isPeakVirtual};
    if (job.cpuTime && run.seconds > 0)
        run.busyCpus = static_cast<float>(job.cpuTime->count()) / static_cast<float>(*run.seconds);
    if (job.nodePeakMiB && run.peakMiB > 0)
        run.imbalance = std::max(static_cast<float>(*job.nodePeakMiB) * static_cast<float>(run.nodes) /
                                     static_cast<float>(*run.peakMiB),
                                 1.0F);
    m_runs.push_back(run);
}

std::span<const Run> History::lastRuns(std::optional<Seconds> period) const
{
    if (!period || m_runs.empty())
        return m_runs;
    return {std::ranges::lower_bound(m_runs, m_runs.back().submitted - *period, {}, &Run::submitted), m_runs.end()};
}

QStringView History::idOf(const Run &run) const
{
    return {m_ids.constData() + (&run == m_runs.data() ? 0 : std::prev(&run)->idEnd), m_ids.constData() + run.idEnd};
}

const Run *History::find(const RunKey &key) const
{
    for (const Run &run : std::ranges::equal_range(m_runs, key.submitted, {}, &Run::submitted)) {
        if (idOf(run) == key.id)
            return &run;
    }
    return nullptr;
}

const Run *History::latestWithId(QStringView id) const
{
    const auto found = std::find_if(m_runs.rbegin(), m_runs.rend(), [&](const Run &run) { return idOf(run) == id; });
    return found == m_runs.rend() ? nullptr : &*found;
}

const Run *History::latestOfFamily(const QString &name, const QString &user) const
{
    const auto position = m_familyPositions.constFind({name, user});
    return position == m_familyPositions.cend() ? nullptr : at(m_families[*position].latest);
}

std::vector<const Run *> History::relativesOf(const Run &run, std::size_t count) const
{
    std::vector<const Run *> relatives;
    relatives.reserve(std::min<std::size_t>(familyOf(run).runs, count));
    for (const Run *relative = at(familyOf(run).latest); relative; relative = at(relative->earlier)) {
        if (relatives.size() >= count && relative->submitted != relatives.back()->submitted)
            break;
        relatives.push_back(relative);
    }
    std::ranges::reverse(relatives);
    return relatives;
}

std::vector<const Run *> History::tasksWith(const Run &run) const
{
    if (run.array == Run::none)
        return {&run};
    std::vector<const Run *> tasks;
    const auto first = std::ranges::lower_bound(m_runs, run.submitted - idsLastFor, {}, &Run::submitted);
    for (auto other = first; other != m_runs.end() && other->submitted < run.submitted + idsLastFor; ++other) {
        if (other->family == run.family && other->sharesArrayWith(run))
            tasks.push_back(&*other);
    }
    return tasks;
}

Result<HistoryPtr> loadHistory(Database &database, const QString &source)
{
    const auto history = std::make_shared<History>();
    return findHistory(database, source)
        .and_then([&](const std::optional<StoredHistory> &stored) -> Result<> {
            if (!stored)
                return {};
            history->reserve(countPastJobs(database, stored->id).value_or(0));
            return forEachPastJob(database, stored->id, PastJobDetail::Figures,
                                  [&history](const PastJob &job) { history->add(job); });
        })
        .and_then([&] { return loadCheckedForecasts(database, source); })
        .map([&history](std::vector<CheckedForecast> forecasts) -> HistoryPtr {
            history->setCheckedForecasts(std::move(forecasts));
            return history;
        });
}

Result<> forEachRun(Database &database, const QString &source, const std::function<void(const PastJob &)> &use)
{
    return findHistory(database, source).and_then([&](const std::optional<StoredHistory> &stored) {
        return stored ? forEachPastJob(database, stored->id, PastJobDetail::Whole, use) : Result<>();
    });
}

Result<std::optional<PastJob>> loadRun(Database &database, const QString &source, const RunKey &run)
{
    return findHistory(database, source).and_then([&](const std::optional<StoredHistory> &stored) {
        return stored ? loadPastJob(database, stored->id, run) : std::optional<PastJob>();
    });
}

} // namespace slipway
