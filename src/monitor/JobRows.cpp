#include "monitor/JobRows.h"

#include "core/Csv.h"
#include "core/Dates.h"
#include "core/Tr.h"
#include "core/Units.h"

#include <QStringMatcher>

namespace slipway {
namespace {

const QString &placeOf(const Job &job)
{
    return isWaiting(job.state) || job.hostList.isEmpty() ? job.reason : job.hostList;
}

qint64 idNumber(const QString &id)
{
    constexpr qint64 largest = std::numeric_limits<qint64>::max() / 16;
    qint64 number = 0;
    for (const QChar character : id) {
        if (character < u'0' || character > u'9' || number > largest)
            break;
        number = number * 10 + (character.unicode() - u'0');
    }
    return number;
}

std::optional<qint64> numberOf(const Job &job, JobColumn column, Instant now)
{
    constexpr qint64 unknown = -1;
    const auto moment = [](std::optional<Instant> time) { return time ? toEpoch(*time) : unknown; };
    switch (column) {
    case JobColumn::Id: return idNumber(job.id);
    case JobColumn::State: return static_cast<qint64>(job.state);
    case JobColumn::Cpus: return job.cpus.value_or(unknown);
    case JobColumn::Memory: return job.memoryMiB.value_or(unknown);
    case JobColumn::Gpus: return job.gpus.value_or(unknown);
    case JobColumn::Nodes: return job.nodeCount.value_or(unknown);
    case JobColumn::Elapsed: return job.elapsed(now).value_or(Seconds(unknown)).count();
    case JobColumn::Limit: return job.timeLimit.value_or(Seconds::max()).count();
    case JobColumn::Submitted: return moment(job.submitted);
    case JobColumn::Started: return moment(job.started);
    default: return {};
    }
}

using KeyedRows = std::vector<std::pair<qint64, const Job *>>;

QList<const Job *> sortedByKey(KeyedRows keyed)
{
    if (!std::ranges::is_sorted(keyed, {}, &KeyedRows::value_type::first))
        std::ranges::stable_sort(keyed, {}, &KeyedRows::value_type::first);
    QList<const Job *> rows(std::ssize(keyed));
    std::ranges::transform(keyed, rows.begin(), &KeyedRows::value_type::second);
    return rows;
}

/// The place of each row's text among the distinct ones, which are usually few.
std::vector<qint64> textRanks(const QList<const Job *> &rows, JobColumn column)
{
    // A poll shares equal texts, so most repeats are known by their address alone.
    QHash<const void *, qsizetype> numbers;
    numbers.reserve(rows.size());
    QStringList texts;
    QByteArray folded; // All of them end to end, which sorts faster than scattered strings.
    std::vector<qsizetype> ends{0};
    std::vector<qint64> ranks;
    ranks.reserve(rows.size());
    for (const Job *job : rows) {
        QString text = cellText(*job, column, {});
        qsizetype &number = numbers[text.constData()];
        if (number == 0) {
            folded += text.toCaseFolded().toUtf8();
            ends.push_back(folded.size());
            texts.append(std::move(text));
            number = texts.size();
        }
        ranks.push_back(number - 1);
    }

    std::vector<std::pair<std::string_view, qsizetype>> distinct;
    distinct.reserve(texts.size());
    for (qsizetype number = 0; number < texts.size(); ++number)
        distinct.emplace_back(std::string_view(folded.constData() + ends[number], ends[number + 1] - ends[number]),
                              number);
    std::ranges::sort(distinct, [](const auto &left, const auto &right) { return left.first < right.first; });
    std::vector<qint64> rankOfNumber(distinct.size());
    qint64 rank = 0;
    for (std::string_view previous; const auto &[text, number] : distinct)
        rankOfNumber[number] = rank += std::exchange(previous, text) == text ? 0 : 1;
    for (qint64 &number : ranks)
        number = rankOfNumber[number];
    return ranks;
}

} // namespace

QString displayName(JobColumn column)
{
    return QStringList{Tr::tr("ID"),        Tr::tr("Name"),    Tr::tr("User"),           Tr::tr("State"),
                       Tr::tr("Partition"), Tr::tr("Cores"),   Tr::tr("Memory"),         Tr::tr("GPUs"),
                       Tr::tr("Elapsed"),   Tr::tr("Limit"),   Tr::tr("Account"),        Tr::tr("Nodes"),
                       Tr::tr("Submitted"), Tr::tr("Started"), Tr::tr("Nodes or reason")}
        .value(static_cast<qsizetype>(column));
}

QString cellText(const Job &job, JobColumn column, Instant now)
{
    const auto shown = [](const auto &value, auto format) { return value ? format(*value) : QString(); };
    const auto count = [](int number) { return number > 0 ? QString::number(number) : QString(); };
    const auto moment = [](Instant time) { return displayDate(time, DateForm::ShortDayAndTime); };
    switch (column) {
    case JobColumn::Id: return JobId(job.id).withoutServer();
    case JobColumn::Name: return job.name;
    case JobColumn::User: return job.user;
    case JobColumn::State: return displayName(job.state);
    case JobColumn::Partition: return job.partition;
    case JobColumn::Cpus: return shown(job.cpus, count);
    case JobColumn::Memory: return shown(job.memoryMiB, displayMemory);
    case JobColumn::Gpus: return shown(job.gpus, count);
    case JobColumn::Elapsed: return shown(job.elapsed(now), displayDuration);
    case JobColumn::Limit: return shown(job.timeLimit, displayDuration);
    case JobColumn::Account: return job.account;
    case JobColumn::Nodes: return shown(job.nodeCount, count);
    case JobColumn::Submitted: return shown(job.submitted, moment);
    case JobColumn::Started: return shown(job.started, moment);
    case JobColumn::Place: break;
    }
    return placeOf(job);
}

Job arrayOfTasks(const QList<const Job *> &tasks)
{
    const Instant anyLaterTime = fromEpoch(qint64{1} << 40);
    const auto urgency = [anyLaterTime](const Job *task) {
        return std::tuple(holdsNodes(task->state), isWaiting(task->state), hasFailed(task->state),
                          task->state == JobState::Completed, task->elapsed(anyLaterTime));
    };
    const Job &shown = **std::ranges::max_element(tasks, {}, urgency);
    Job array = shown;
    array.id = JobId(array.id).whole();
    array.hostList.clear();
    QMap<JobState, qint64> counts;
    for (const Job *task : tasks) {
        counts[task->state] += task->taskCount();
        if (task->started && (!array.started || task->started < array.started))
            array.started = task->started;
        if (array.ended)
            array.ended = std::max(array.ended, task->ended);
    }
    // The limit is each task's, so the time that counts against it is that of the longest.
    if (const std::optional<Seconds> ofTask = shown.elapsed(anyLaterTime))
        array.extras.set(&JobExtras::suspendedFor,
                         shown.extras->suspendedFor.value_or(Seconds(0)) + *array.elapsed(anyLaterTime) - *ofTask);
    QStringList parts;
    for (const auto &[state, count] : counts.asKeyValueRange())
        parts.append(
            Tr::tr("%L1 %2", "a count of tasks, and their state").arg(count).arg(displayName(state).toLower()));
    array.reason = Tr::tr("Tasks: %1").arg(parts.join(", "));
    return array;
}

JobRows::JobRows(const SnapshotPtr &snapshot, const JobQuery &query, const JobRows *earlier)
{
    if (!snapshot)
        return;
    const bool hasSameJobs =
        earlier && earlier->m_all->snapshot == snapshot && earlier->m_all->onlyOwn == query.onlyOwn;
    m_all = hasSameJobs ? earlier->m_all : list(snapshot, query.onlyOwn);
    m_rows = m_all->rows;
    if (!query.filter.isEmpty())
        keepMatching(query.filter);
    sort(query.sortColumn, query.sortOrder);
}

std::shared_ptr<const JobRows::Listing> JobRows::list(SnapshotPtr snapshot, bool onlyOwn)
{
    const auto all = std::make_shared<Listing>(Listing{std::move(snapshot), onlyOwn});
    const QString &user = all->snapshot->user;
    KeyedRows keyed;
    keyed.reserve(all->snapshot->jobs.size());
    for (const Job &job : all->snapshot->jobs) {
        if (onlyOwn && !user.isEmpty() && job.user != user)
            continue;
        if (const QStringView array = job.arrayId(); array.isEmpty())
            keyed.emplace_back(-idNumber(job.id), &job);
        else
            all->tasks[array].append(&job);
    }
    for (const QList<const Job *> &tasks : std::as_const(all->tasks))
        keyed.emplace_back(-idNumber(tasks.first()->id), &all->arrays.emplace_back(arrayOfTasks(tasks)));
    all->rows = sortedByKey(std::move(keyed));
    return all;
}

const Job *JobRows::find(const QString &id) const
{
    const auto alike = std::ranges::equal_range(m_all->rows, idNumber(id), std::greater(),
                                                [](const Job *job) { return idNumber(job->id); });
    const auto found = std::ranges::find(alike, id, &Job::id);
    return found == alike.end() ? nullptr : *found;
}

void JobRows::keepMatching(const QString &filter)
{
    const QStringMatcher matcher(filter, Qt::CaseInsensitive);
    const auto matches = [&matcher](const QString &field) { return matcher.indexIn(field) >= 0; };
    std::array<bool, jobStateName.spellings.size()> stateMatches{};
    for (std::size_t state = 0; state < stateMatches.size(); ++state)
        stateMatches.at(state) = matches(displayName(static_cast<JobState>(state)));
    m_rows.removeIf([&](const Job *job) {
        return !(stateMatches.at(static_cast<std::size_t>(job->state)) || matches(job->id) || matches(job->name) ||
                 matches(job->user) || matches(job->partition) || matches(placeOf(*job)));
    });
}

/// Equal rows go by id, so that they do not change places from one poll to the next.
void JobRows::sort(JobColumn column, Qt::SortOrder order)
{
    const bool isText = !numberOf({}, column, {});
    const std::vector<qint64> ranks = isText ? textRanks(m_rows, column) : std::vector<qint64>();
    // In the usual order a running job does not sink below those that have finished.
    const bool isByDefault = column == JobColumn::Id && order == Qt::DescendingOrder;
    const qint64 sign = order == Qt::AscendingOrder ? 1 : -1;
    KeyedRows keyed;
    keyed.reserve(m_rows.size());
    for (const Job *job : std::as_const(m_rows)) {
        // The rows are in the order of their ids already.
        const qint64 key = isByDefault ? qint64{isActive(job->state)}
                           : isText    ? ranks[keyed.size()]
                                       : *numberOf(*job, column, m_all->snapshot->time);
        keyed.emplace_back(sign * key, job);
    }
    m_rows = sortedByKey(std::move(keyed));
}

QByteArray JobRows::csv() const
{
    const auto number = [](auto value) { return value ? QString::number(*value) : QString(); };
    const auto seconds = [](std::optional<Seconds> value) {
        return value ? QString::number(value->count()) : QString();
    };
    const auto moment = [](std::optional<Instant> time) {
        return time ? toLocalDateTime(*time).toUTC().toString(Qt::ISODate) : QString();
    };
    // The byte-order mark is how a spreadsheet knows UTF-8.
    QString text =
        QChar(QChar::ByteOrderMark) + QString("id,name,user,account,partition,state,reason,nodes,cpus,gpus,memory_mib,"
                                              "elapsed_s,time_limit_s,node_list,submit,start,end,exit_code\r\n");
    for (const Job *row : m_rows) {
        for (const Job *job : m_all->tasks.value(JobId(row->id).number(), {row})) {
            text +=
                QStringList{
                    csvText(job->id),        csvText(job->name),      csvText(job->user),
                    csvText(job->account),   csvText(job->partition), jobStateName(job->state),
                    csvText(job->reason),    number(job->nodeCount),  number(job->cpus),
                    number(job->gpus),       number(job->memoryMiB),  seconds(job->elapsed(m_all->snapshot->time)),
                    seconds(job->timeLimit), csvText(job->hostList),  moment(job->submitted),
                    moment(job->started),    moment(job->ended),      number(job->exitCode)}
                    .join(',') +
                "\r\n";
        }
    }
    return text.toUtf8();
}

} // namespace slipway
