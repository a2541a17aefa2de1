#include "schedulers/slurm/Values.h"

#include "core/HostList.h"
#include "core/Limits.h"
#include "core/Units.h"

#include <QRegularExpression>

namespace slipway::slurm {

QStringView valueOrEmpty(QStringView text)
{
    static constexpr std::array<QStringView, 7> noValue{u"(null)", u"N/A",     u"n/a",          u"n/s",
                                                        u"None",   u"Unknown", u"None assigned"};
    text = text.trimmed();
    return std::ranges::find(noValue, text) == noValue.end() ? text : QStringView();
}

QStringList parseList(QStringView text)
{
    QStringList items;
    for (const QStringView item : splitOutsideBrackets(valueOrEmpty(text)))
        items.append(item.toString());
    return items;
}

std::optional<int> parseCount(QStringView text)
{
    bool isNumber = false;
    const int count = text.toInt(&isNumber);
    return isNumber && count >= 0 ? std::optional(count) : std::nullopt;
}

QString parsePreemptMode(QStringView text)
{
    static const QRegularExpression effect("requeue|cancel|suspend");
    return effect.match(text.toString().toLower()).captured();
}

std::optional<Instant> parseTimestamp(QStringView text)
{
    text = valueOrEmpty(text);
    if (text.isEmpty())
        return {};
    constexpr qint64 yearTenThousand = 253'402'300'800;
    bool isEpoch = false;
    if (const qint64 seconds = text.toLongLong(&isEpoch); isEpoch)
        return seconds >= 0 && seconds < yearTenThousand ? std::optional(fromEpoch(seconds)) : std::nullopt;
    const QDateTime time = QDateTime::fromString(text, Qt::ISODate);
    return time.isValid() ? std::optional(fromEpoch(time.toSecsSinceEpoch())) : std::nullopt;
}

bool isSetAside(QStringView state)
{
    static constexpr std::array<QStringView, 6> words{u"reserved", u"resv", u"planned", u"plnd", u"block", u"-"};
    return std::ranges::any_of(words, [state](QStringView word) { return state.contains(word, Qt::CaseInsensitive); });
}

NodeState parseNodeState(QStringView text)
{
    const auto has = [text](QStringView word) { return text.contains(word, Qt::CaseInsensitive); };
    const auto is = [text](QStringView word) { return text.startsWith(word, Qt::CaseInsensitive); };
    const bool isBusy =
        is(u"mix") || is(u"alloc") || is(u"comp") || is(u"drng") || is(u"draining") || is(u"failg") || is(u"failing");

    // A node that is being started does not answer yet.
    if (is(u"down") || (has(u"NOT_RESPONDING") && !has(u"POWERING_UP") && !has(u"POWERED_DOWN")) || has(u"*"))
        return NodeState::Down;
    if (has(u"POWERING_DOWN") || has(u"%") || has(u"REBOOT") || is(u"boot") || has(u"^") || has(u"@"))
        return isBusy ? NodeState::Draining : NodeState::Drained;
    if (has(u"drain") || has(u"drng") || has(u"fail") || has(u"maint") || has(u"inval"))
        return isBusy ? NodeState::Draining : NodeState::Drained;
    if (isBusy)
        return is(u"mix") ? NodeState::Mixed : NodeState::Allocated;
    return is(u"idle") || isSetAside(text) ? NodeState::Idle : NodeState::Unknown;
}

JobState parseJobState(QStringView text, QStringView reason)
{
    using enum JobState;
    static constexpr std::array<std::pair<QStringView, JobState>, 25> states{{
        {u"PENDING", Pending},       {u"RUNNING", Running},
        {u"COMPLETED", Completed},   {u"CANCELLED", Cancelled},
        {u"FAILED", Failed},         {u"TIMEOUT", Timeout},
        {u"DEADLINE", Timeout},      {u"OUT_OF_MEMORY", OutOfMemory},
        {u"NODE_FAIL", NodeFailure}, {u"BOOT_FAIL", NodeFailure},
        {u"PREEMPTED", Preempted},   {u"SUSPENDED", Suspended},
        {u"STOPPED", Suspended},     {u"COMPLETING", Running},
        {u"CONFIGURING", Running},   {u"RESIZING", Running},
        {u"SIGNALING", Running},     {u"STAGE_OUT", Running},
        {u"REQUEUED", Pending},      {u"REQUEUE_FED", Pending},
        {u"REQUEUE_HOLD", Held},     {u"RESV_DEL_HOLD", Held},
        {u"SPECIAL_EXIT", Held},     {u"REVOKED", Cancelled},
        {u"EXPEDITING", Pending},
    }};
    for (const auto &[word, state] : states) {
        if (text.startsWith(word, Qt::CaseInsensitive))
            return state == Pending && reason.contains(u"held", Qt::CaseInsensitive) ? Held : state;
    }
    return Unknown;
}

void setRunTimes(Job &job, QStringView start, QStringView end)
{
    if (!isWaiting(job.state) && !job.hostList.isEmpty())
        job.started = parseTimestamp(start);
    if (job.state == JobState::Pending)
        job.extras.set(&JobExtras::expectedStart, parseTimestamp(start));
    if (!isActive(job.state))
        job.ended = parseTimestamp(end);
    // Slurm moves the end on by the time for which the job was suspended.
    if (job.state != JobState::Running || !job.started || !job.timeLimit)
        return;
    if (const std::optional<Instant> due = parseTimestamp(end); due > *job.started + *job.timeLimit)
        job.extras.set(&JobExtras::suspendedFor, *due - *job.started - *job.timeLimit);
}

std::optional<MemoryRequest> defaultMemory(QStringView perCpu, QStringView perNode)
{
    if (const std::optional<qint64> mib = parseMemoryMiB(perCpu); mib > 0)
        return MemoryRequest{*mib, Per::Cpu};
    if (const std::optional<qint64> mib = parseMemoryMiB(perNode); mib > 0)
        return MemoryRequest{*mib, Per::Node};
    return {};
}

QList<GpuGroup> parseGpus(QStringView gres)
{
    QList<GpuGroup> groups;
    for (QStringView item : splitOutsideBrackets(gres)) {
        if (item.endsWith(u')'))
            item = item.left(item.lastIndexOf(u'('));
        QList<QStringView> parts = item.split(u':');
        parts.removeAll(QStringView(u"no_consume"));
        if (parts.isEmpty() || parts.first().compare(u"gpu", Qt::CaseInsensitive) != 0)
            continue;
        parts.removeFirst();
        const std::optional<int> count = parts.isEmpty() ? std::nullopt : parseCount(parts.last());
        if (count)
            parts.removeLast();
        const QString model = parts.isEmpty() ? QString() : valueOrEmpty(parts.first()).toString();
        // One model may be listed once for each socket.
        if (const auto same = std::ranges::find(groups, model, &GpuGroup::model); same != groups.end())
            same->count = static_cast<int>(std::min<qint64>(qint64{same->count} + count.value_or(1), largestCount));
        else if (count != 0)
            groups.append({model, count.value_or(1)});
    }
    return groups;
}

QList<int> parseGpuIndices(QStringView gres)
{
    constexpr QStringView opening = u"(IDX:";

    QList<int> indices;
    for (const QStringView item : splitOutsideBrackets(gres)) {
        const qsizetype start = item.indexOf(opening);
        if (start < 0 || !item.startsWith(u"gpu") || !item.endsWith(u')'))
            continue;
        for (const QStringView range : item.sliced(start + opening.size()).chopped(1).tokenize(u',')) {
            const qsizetype dash = range.indexOf(u'-');
            const int last = std::min(parseCount(range.sliced(dash + 1)).value_or(-1), maxGpusPerNode);
            for (int index = parseCount(range.left(dash)).value_or(0); index <= last; ++index)
                indices.append(index);
        }
    }
    return indices;
}

std::pair<std::optional<int>, std::optional<int>> parseExit(QStringView text)
{
    std::optional<int> code;
    std::optional<int> signal;
    if (const qsizetype colon = text.indexOf(u':'); colon >= 0) {
        code = parseCount(text.first(colon));
        signal = parseCount(text.sliced(colon + 1));
    } else if (const std::optional<int> status = parseCount(text)) {
        code = *status >> 8;
        signal = *status & 0x7f;
    }
    if (signal > 0)
        return {std::nullopt, signal};
    return {code, std::nullopt};
}

void addUntrackedGpus(Job &job, const AskedGres &asked)
{
    for (const auto &[text, times] : {std::pair(asked.perJob, std::optional(1)),
                                      {asked.perNode, job.nodeCount},
                                      {asked.perTask, parseCount(asked.tasks)}}) {
        if (job.gpus > 0 || !text.contains(u"gpu"))
            continue;
        const QList<GpuGroup> groups = parseGpus(text.toString().remove("gres/").remove("gres:").replace('=', ':'));
        qint64 count = 0;
        for (const GpuGroup &group : groups)
            count = std::min<qint64>(count + qint64{group.count} * std::max(times.value_or(1), 1), largestCount);
        job.gpus = static_cast<int>(count);
        job.extras.set(&JobExtras::gpuModel, groups.size() == 1 ? groups.first().model : QString());
    }
}

Tres parseTres(QStringView text)
{
    constexpr QStringView typedGpu = u"gres/gpu:";
    Tres tres;
    std::optional<int> allGpus;
    int models = 0;
    for (const QStringView item : text.tokenize(u',')) {
        const qsizetype equals = item.indexOf(u'=');
        const QStringView key = item.left(equals);
        const QStringView value = item.sliced(equals + 1);
        if (key == u"cpu") {
            tres.cpus = parseCount(value);
        } else if (key == u"node") {
            tres.nodes = parseCount(value);
        } else if (key == u"mem") {
            tres.memoryMiB = parseMemoryMiB(value);
        } else if (key == u"gres/gpu") {
            allGpus = parseCount(value);
        } else if (key.startsWith(typedGpu)) {
            tres.gpus += parseCount(value).value_or(0);
            tres.gpuModel = ++models == 1 ? key.sliced(typedGpu.size()).toString() : QString();
        }
    }
    // A typed GPU is listed twice, under its model and in the total.
    tres.gpus = allGpus.value_or(tres.gpus);
    return tres;
}

} // namespace slipway::slurm
