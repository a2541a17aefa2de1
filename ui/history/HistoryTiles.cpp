#include "ui/history/HistoryTiles.h"

#include "ui/history/WasteTables.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/StatTile.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

HistoryTiles::HistoryTiles()
    : m_jobs(new StatTile(tr("Jobs")))
    , m_memory(new StatTile(tr("Memory used")))
    , m_cpus(new StatTile(tr("CPU used")))
    , m_time(new StatTile(tr("Time used")))
    , m_unused(new StatTile(tr("Memory left unused")))
{
    setLayout(row(space::medium, m_jobs, m_memory, m_cpus, m_time, m_unused));
}

void HistoryTiles::showSummary(const HistorySummary &summary)
{
    m_jobs->setFigure(locale().toString(summary.jobs),
                      summary.killedForMemory > 0 ? tr("out of memory: %L1").arg(summary.killedForMemory) : QString());
    for (const auto &[tile, efficiency] :
         {std::pair(m_memory, summary.memory), {m_cpus, summary.cpus}, {m_time, summary.time}}) {
        const std::optional<double> share = efficiency.share();
        tile->setFigure(share ? tr("%1%").arg(qRound(100 * *share)) : "–",
                        share ? tr("of the request") : tr("not measured"), share);
        tile->setExplanation(
            tr("Based on %L1 jobs with both request and usage recorded, weighted by request.").arg(efficiency.jobs));
    }

    if (summary.memory.jobs > 0)
        m_unused->setFigure(displayHours(summary.unusedGiBHours), tr("GiB-hours"));
    else
        m_unused->setFigure("–", tr("not measured"));
}

} // namespace slipway::ui
