#include "ui/history/PastJobPanel.h"

#include "charts/MemoryCharts.h"
#include "core/Dates.h"
#include "core/Units.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Facts.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/WidgetFactory.h"

#include <QScrollArea>

namespace slipway::ui {

PastJobPanel::PastJobPanel(Workspace &workspace)
    : m_workspace(workspace)
    , m_title(named(paragraph({}, "heading"), "pastJobTitle"))
    , m_reason(new Notice("remedy", false))
    , m_fix(button(tr("Fix and resubmit…"), "fixAndResubmit", "primary"))
    , m_rerun(button(tr("Run again…"), "rerun"))
    , m_facts(new Facts)
    , m_origin(named(paragraph({}, "muted"), "peakOrigin"))
{
    QWidget *details = widgetOf(column(space::small, m_reason, m_facts, m_origin, Stretch()));
    setLayout(column(space::small, m_title, scrolling(details), m_fix, m_rerun));
    connect(m_rerun, &QPushButton::clicked, this, [this] { emit m_workspace.rerunRequested(m_job); });
    connect(m_fix, &QPushButton::clicked, this,
            [this] { emit m_workspace.rerunRequested(m_job, m_remedy.change, m_remedy.reason); });
}

void PastJobPanel::showJob(const PastJob &job, const std::optional<Remedy> &remedy, bool isOfOpenCluster)
{
    m_job = job;
    m_remedy = remedy.value_or(Remedy());
    m_title->setText(job.id + "  " + job.name.simplified());
    if (remedy)
        m_reason->say(remedy->followsAKill ? Notice::Tone::Error : Notice::Tone::Information, remedy->reason);
    else
        m_reason->hide();
    const bool canSubmit = isOfOpenCluster && m_workspace.session()->capabilities().takesJobs;
    m_fix->setVisible(remedy && canSubmit);
    m_rerun->setVisible(canSubmit);

    const auto memory = [](std::optional<qint64> mib) { return mib ? displayMemory(*mib) : tr("Unknown"); };
    const auto count = [this](std::optional<int> number) {
        return number > 0 ? locale().toString(*number) : QString();
    };
    const QString time = job.runtime && !isActive(job.state) ? displayDuration(*job.runtime) : QString();
    const bool knowsBusy = job.cpuTime && job.runtime > Seconds(0) && job.cpus;
    m_facts->setFacts(
        QList<std::pair<QString, QString>>{
            {tr("State"), job.state == JobState::Unknown
                              ? QString()
                              : displayName(job.wasKilledForMemory ? JobState::OutOfMemory : job.state)},
            {tr("Requested"), memory(job.memoryMiB)},
            {tr("Peak"), job.peakMemoryMiB ? displayPeak(*job.peakMemoryMiB, job.peakKind()) : memory({})},
            {tr("Time"),
             job.timeLimit && !time.isEmpty() ? tr("%1 of %2").arg(time, displayDuration(*job.timeLimit)) : time},
            {tr("Cores"), knowsBusy ? tr("%L1 of %2 busy")
                                          .arg(std::chrono::duration<double>(*job.cpuTime) / *job.runtime, 0, 'f', 1)
                                          .arg(count(job.cpus))
                                    : count(job.cpus)},
            {tr("GPUs"), count(job.gpus)}} +
        gpuFactsOf(job) +
        QList<std::pair<QString, QString>>{
            {tr("Nodes"), job.hostList.isEmpty() ? count(job.nodeCount) : job.hostList},
            {tr("Partition"), job.partition},
            {tr("Started"), job.started ? displayDate(*job.started, DateForm::DayAndTime) : QString()}});
    m_origin->setText(explainPeak(job));
}

} // namespace slipway::ui
