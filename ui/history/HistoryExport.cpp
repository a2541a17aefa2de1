#include "ui/history/HistoryExport.h"

#include "charts/MemoryCharts.h"
#include "charts/UsageCharts.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "history/HistorySummary.h"
#include "planner/ClockTicks.h"
#include "ui/charts/PdfDocument.h"
#include "ui/history/WasteTables.h"

namespace slipway::ui {
namespace {

struct Contents
{
    QString summary;
    QList<QStringList> groups;
    QList<QStringList> jobs;
    QList<ChartData> charts;
};

QString summaryOf(const History &history, const RunSet &runs)
{
    if (runs.empty())
        return Tr::tr("No job matches.");
    const HistorySummary summary = summariseHistory(history, runs);
    const auto share = [](const Efficiency &efficiency) {
        return efficiency.share() ? Tr::tr("%1%").arg(qRound(100 * *efficiency.share())) : Tr::tr("not measured");
    };
    return Tr::tr(
               "Jobs: %L1, submitted from %2 to %3. Out of memory: %L4. Of what they requested, they used: memory %5, "
               "CPU %6, time %7. Unused GiB-hours: %8.")
        .arg(summary.jobs)
        .arg(displayDateTime(runs.front().get().submitted), displayDateTime(runs.back().get().submitted))
        .arg(summary.killedForMemory)
        .arg(share(summary.memory), share(summary.cpus), share(summary.time),
             displayHours(summary.memory.jobs > 0 ? std::optional(summary.unusedGiBHours) : std::nullopt));
}

Contents contentsOf(const HistoryExport::Subject &subject)
{
    constexpr int maxRows = 15;
    const History &history = *subject.history;
    const RunSet runs = selectRuns(history, subject.filter);
    Contents contents{
        summaryOf(history, runs),
        groupRows(totalsAround(history, subject.filter, subject.grouping).mid(0, maxRows), subject.grouping),
        wastefulRows(history, mostWasteful(runs, maxRows)),
        {requestAndPeakChart(history, runs), efficiencyChart(runs),
         usageChart(history, runs, subject.cluster ? UsageMeasure::CoreShare : UsageMeasure::CoreHours,
                    subject.grouping, subject.cluster),
         waitChart(runs), waitByHourChart(runs)}};
    contents.charts.removeIf(std::mem_fn(&ChartData::isEmpty));
    std::ranges::for_each(contents.charts, &ChartData::thin);
    return contents;
}

} // namespace

void HistoryExport::writePdf(const Subject &subject, const QString &path)
{
    m_worker.post([subject] { return contentsOf(subject); }, this,
                  [=, this](const Contents &contents) {
                      PdfDocument document(tr("Jobs on %1").arg(subject.title));
                      document.addEmphasis(subject.filterText);
                      document.addParagraph(contents.summary);
                      document.addTable(tr("Most memory left unused, %1").arg(describe(subject.grouping)),
                                        contents.groups);
                      document.addTable(tr("The most wasteful jobs"), contents.jobs);
                      for (const ChartData &chart : contents.charts)
                          document.addChart(chart);
                      report(document.write(path), path);
                  });
}

void HistoryExport::writeCsv(const Subject &subject, const QString &path)
{
    const auto write = [subject, path] {
        return writeFile(path, [&subject](QIODevice &file) {
            writeRunsCsv(*subject.history, selectRuns(*subject.history, subject.filter), file);
        });
    };
    m_worker.post(write, this, [=, this](const Result<> &outcome) { report(outcome, path); });
}

void HistoryExport::report(const Result<> &outcome, const QString &path)
{
    if (outcome)
        emit exported(path);
    else
        emit failed(outcome.error());
}

} // namespace slipway::ui
