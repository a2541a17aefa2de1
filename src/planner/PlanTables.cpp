#include "planner/PlanTables.h"

#include "core/Csv.h"
#include "core/Units.h"
#include "forecast/ForecastText.h"

#include <QLocale>

namespace slipway {
namespace {

class Cells
{
public:
    explicit Cells(Audience audience)
        : m_isPlain(audience == Audience::Spreadsheet)
    {}

    [[nodiscard]] QString number(std::optional<double> value, int decimals = 0) const
    {
        return value ? (m_isPlain ? QLocale::c() : QLocale()).toString(*value, 'f', decimals) : QString();
    }

    [[nodiscard]] QString duration(std::optional<Seconds> time) const
    {
        return !time ? QString() : m_isPlain ? QString::number(time->count()) : displayDuration(*time);
    }

    [[nodiscard]] QString timeTitle(const QString &title) const
    {
        return m_isPlain ? Tr::tr("%1 (s)").arg(title) : title;
    }

    [[nodiscard]] QStringList estimateTitles() const
    {
        QStringList titles;
        for (const QString &title : {Tr::tr("Starts in"), Tr::tr("Done in")}) {
            titles.append(timeTitle(title));
            if (m_isPlain)
                titles += {timeTitle(Tr::tr("%1, low").arg(title)), timeTitle(Tr::tr("%1, high").arg(title))};
        }
        return titles;
    }

    [[nodiscard]] QStringList outlook(const JobEstimate &outlook, Instant now) const
    {
        QStringList cells;
        for (const std::optional<Estimate> &estimate : {outlook.start, outlook.finish}) {
            if (!m_isPlain)
                cells.append(displayEstimate(estimate, now));
            for (const auto part : m_isPlain ? std::vector{&Estimate::likely, &Estimate::low, &Estimate::high}
                                             : std::vector<Instant Estimate::*>())
                cells.append(estimate ? duration((*estimate).*part - now) : QString());
        }
        return cells;
    }

private:
    bool m_isPlain;
};

} // namespace

PlanTable waysTable(const JobVariants &ways, Audience audience)
{
    const Cells cells(audience);
    PlanTable table{Tr::tr("Options for the job"), QStringList{Tr::tr("Change")} + cells.estimateTitles() +
                                                       QStringList{Tr::tr("Core-hours"), Tr::tr("GPU-hours")}};
    for (const JobVariant &way : ways.ways) {
        table.rows.append(QStringList{way.changes.isEmpty() ? Tr::tr("Unchanged") : way.changes.join(", ")} +
                          cells.outlook(way.outlook, ways.now) +
                          QStringList{cells.number(way.coreHours(), 1),
                                      way.request.gpus ? cells.number(way.gpuHours(), 1) : QString()});
    }
    return table;
}

PlanTable campaignTable(const QList<CampaignStep> &steps, const Forecast *forecast, const Snapshot &snapshot,
                        Audience audience)
{
    const Cells cells(audience);
    PlanTable table{Tr::tr("Campaign"), QStringList{Tr::tr("Step"), Tr::tr("Name"), Tr::tr("Tasks"),
                                                    Tr::tr("Now", "how many tasks run together"),
                                                    cells.timeTitle(Tr::tr("Runtime per task")), Tr::tr("After")} +
                                            cells.estimateTitles()};
    for (const CampaignStep &step : steps) {
        const qsizetype index = table.rows.size();
        table.rows.append({QString::number(index + 1),
                           dialectFor(step.script, snapshot).inspect(step.script).request.name,
                           cells.number(step.tasks), cells.number(step.maxConcurrent), cells.duration(step.runtime),
                           step.after ? QString::number(*step.after + 1) : QString()});
        if (forecast && forecast->planned.size() == steps.size())
            table.rows.last() += cells.outlook(forecast->planned[index], snapshot.time);
    }
    return table;
}

PlanTable deadlineTable(Instant deadline, double chance)
{
    return {Tr::tr("The deadline"),
            {Tr::tr("Deadline"), Tr::tr("Chance, %")},
            {{toLocalDateTime(deadline).toString("yyyy-MM-dd HH:mm"), QString::number(qRound(100 * chance))}}};
}

PlanTable scenarioTable(const QList<Scenario> &scenarios, const QList<Replay> &replays, Audience audience)
{
    const Cells cells(audience);
    PlanTable table{Tr::tr("What if"), {QString(), Tr::tr("Unchanged")}};
    for (const Scenario &scenario : scenarios)
        table.header.append(scenario.name);
    const auto add = [&](const QString &title, const std::function<QString(const Replay &)> &cell) {
        QStringList &row = table.rows.emplaceBack(QStringList{title});
        std::ranges::transform(replays, std::back_inserter(row), cell);
    };
    const auto percent = [&cells](std::optional<double> share) {
        return share ? cells.number(100 * *share, 1) : QString();
    };
    add(cells.timeTitle(Tr::tr("Mean wait")), [&](const Replay &replay) {
        return replay.meanWaitSeconds ? cells.duration(Seconds(qRound64(*replay.meanWaitSeconds))) : QString();
    });
    add(cells.timeTitle(Tr::tr("Max wait")), [&](const Replay &replay) { return cells.duration(replay.longestWait); });
    add(Tr::tr("Mean slowdown"), [&](const Replay &replay) { return cells.number(replay.meanBoundedSlowdown, 2); });
    add(Tr::tr("CPU utilisation, %"), [&](const Replay &replay) { return percent(replay.utilisationWhileJobsArrive); });
    add(Tr::tr("Fairness between users, %"), [&](const Replay &replay) { return percent(replay.fairness); });
    add(Tr::tr("Jobs that ran"), [&](const Replay &replay) { return cells.number(static_cast<double>(replay.jobs)); });
    add(Tr::tr("Rejected jobs"),
        [&](const Replay &replay) { return cells.number(static_cast<double>(replay.skipped.total())); });
    return table;
}

QByteArray csvOf(const QList<PlanTable> &tables)
{
    QString text = QChar(QChar::ByteOrderMark);
    for (const PlanTable &table : tables) {
        for (QStringList row : QList<QStringList>{{table.title}, table.header} + table.rows + QList<QStringList>(1)) {
            std::ranges::transform(row, row.begin(), csvText);
            text += row.join(',') + "\r\n";
        }
    }
    return text.toUtf8();
}

} // namespace slipway
