#include "ui/history/HistoryPage.h"

#include "charts/MemoryCharts.h"
#include "charts/UsageCharts.h"
#include "ui/charts/ChartCanvas.h"
#include "ui/charts/ChartPanel.h"
#include "ui/dialogs/Choose.h"
#include "ui/history/FilterBar.h"
#include "ui/history/HistoryBar.h"
#include "ui/history/HistoryTiles.h"
#include "ui/history/PastJobPanel.h"
#include "ui/history/RunList.h"
#include "ui/history/WasteView.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QStackedWidget>

#include <ranges>

namespace slipway::ui {
namespace {

constexpr std::size_t maxListedRuns = 200;

} // namespace

HistoryPage::HistoryPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_bar(new HistoryBar(workspace))
    , m_filter(new FilterBar)
    , m_tiles(new HistoryTiles)
    , m_views(new QButtonGroup(this))
    , m_measure(choiceBox("usageMeasure", tr("Measure"),
                          {tr("Core-hours"), tr("GPU-hours"), tr("Unused GiB-hours"), tr("Percent of all cores"),
                           tr("Percent of all GPUs")}))
    , m_split(choiceBox("usageSplit", tr("Grouping"),
                        {tr("By user"), tr("By account"), tr("By partition"), tr("By job name")}))
    , m_waits(choiceBox("waitMeasure", tr("Measure"), {tr("Over time"), tr("When should I submit?")}))
    , m_chart(new ChartPanel("historyChart"))
    , m_stepChart(new ChartPanel("stepChart"))
    , m_waste(new WasteView)
    , m_list(new RunList)
    , m_job(new PastJobPanel(workspace))
    , m_empty(new Placeholder("noHistory"))
{
    m_split->setCurrentIndex(static_cast<int>(Grouping::Partition));
    m_contentOrEmpty = stackOf({m_empty, makeContent()});
    setLayout(column(space::small, m_bar, Stretched{m_contentOrEmpty}));

    connect(m_bar, &HistoryBar::changed, this, &HistoryPage::refresh);
    connect(m_views, &QButtonGroup::idClicked, this, &HistoryPage::refresh);
    for (const QComboBox *box : {m_measure, m_split, m_waits})
        connect(box, &QComboBox::currentIndexChanged, this, &HistoryPage::refresh);
    connect(m_empty, &Placeholder::actionClicked, m_bar, &HistoryBar::chooseImport);
    connect(m_filter, &FilterBar::changed, this, &HistoryPage::refresh);
    connect(m_filter, &FilterBar::textEntered, this, &HistoryPage::openJobWithId);
    connect(m_waste, &WasteView::groupingChanged, this, &HistoryPage::refresh);
    connect(m_waste, &WasteView::groupChosen, this,
            [this](const QString &key) { m_filter->toggle(m_waste->grouping(), key); });
    connect(m_waste, &WasteView::runChosen, m_list, &RunList::runChosen);
    connect(m_list, &RunList::familyChosen, this, [this](const RunKey &run) { open(View::Family, run); });
    connect(m_list, &RunList::runChosen, this, [this](const RunKey &run) { open(View::Job, run); });
    connect(m_chart, &ChartPanel::runChosen, m_list, &RunList::runChosen);
    connect(m_chart, &ChartPanel::drawn, this, &HistoryPage::filled);
    connect(m_chart, &ChartPanel::drawn, this, [this] {
        const bool isBrushed = selection().requestAndPeak.has_value();
        if (m_history && (std::exchange(m_isBrushed, isBrushed) || isBrushed))
            updateSummary();
    });
    connectExports();

    connect(&workspace.histories(), &HistoryRepository::loaded, this, [this](const QString &source) {
        if (source == m_bar->source())
            refresh();
    });
    connect(&workspace, &Workspace::syncChanged, this, [this] {
        if (!m_history || m_history->runs().empty())
            refresh();
    });
    connect(&workspace, &Workspace::memorySampled, this, [this] {
        if (view() == View::Job)
            refresh();
    });
    connect(&workspace, &Workspace::pastJobRequested, this, [this](const RunKey &run) {
        m_bar->showOpenCluster();
        open(View::Job, run);
        emit m_workspace.pageRequested(Page::History);
    });
}

void HistoryPage::connectExports()
{
    const auto announce = [this](const auto *source) {
        using Source = std::remove_cvref_t<decltype(*source)>;
        connect(source, &Source::exported, this, [this](const QString &path) {
            m_bar->notice().say(Notice::Tone::Information, tr("Exported to %1.").arg(path));
        });
        connect(source, &Source::failed, &m_bar->notice(), qOverload<const Error &>(&Notice::say));
    };
    announce(m_chart);
    announce(m_stepChart);
    announce(&m_export);
    const auto exporting = [this](const QString &fileName, auto write) {
        return [=, this] {
            const RunFilter filter = selection();
            const QString text =
                m_filter->description() + (filter.requestAndPeak ? " · " + tr("Selected on the chart") : QString());
            const HistoryExport::Subject subject{m_history,  filter,         m_waste->grouping(),
                                                 capacity(), m_bar->title(), text};
            chooseSavePath(this, tr("Export the jobs on view"), fileName, std::bind_front(write, &m_export, subject));
        };
    };
    connect(m_bar, &HistoryBar::reportClicked, this, exporting("jobs.pdf", &HistoryExport::writePdf));
    connect(m_bar, &HistoryBar::csvClicked, this, exporting("jobs.csv", &HistoryExport::writeCsv));
}

RunFilter HistoryPage::selection() const
{
    RunFilter filter = m_filter->filter();
    const auto rangeOf = [](const ChartAxis &axis) {
        return MemoryRange{axis.valueAt(axis.low), axis.valueAt(axis.high)};
    };
    if (const ChartData &chart = m_chart->canvas().chart();
        view() == View::Memory && chart.showsDensity && m_chart->isZoomed())
        filter.requestAndPeak = {rangeOf(chart.x), rangeOf(chart.y)};
    return filter;
}

std::optional<Totals> HistoryPage::capacity() const
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    if (!m_bar->showsOpenCluster() || !snapshot || snapshot->layout.nodes.isEmpty())
        return {};
    const QString partition = m_filter->filter().keys.value(Grouping::Partition);
    Totals totals;
    for (const Node &node : snapshot->layout.nodes) {
        if (partition.isEmpty() || node.partitions.contains(partition))
            totals.add(node);
    }
    return totals;
}

QWidget *HistoryPage::makeContent()
{
    // In the order of View.
    QHBoxLayout *tabs = choiceButtons(m_views,
                                      {{tr("Memory"), "memoryView"},
                                       {tr("Efficiency"), "efficiencyView"},
                                       {tr("Usage"), "usageView"},
                                       {tr("Waits"), "waitView"},
                                       {tr("Waste"), "wasteView"},
                                       {tr("By job name"), "familyView"},
                                       {tr("Array"), "arrayView"},
                                       {tr("Job"), "jobView"}},
                                      "step");
    tabs->addStretch(); // Or they would move when the list beside them goes.
    QHBoxLayout *charts = row(space::large, Stretched{m_chart, 3}, Stretched{m_stepChart, 2}, Stretched{m_waste});
    QVBoxLayout *main =
        column(space::small, tabs, row(space::small, m_measure, m_split, m_waits, Stretch()), Stretched{charts});
    m_side = stackOf({m_list, m_job});
    QFrame *side = card(column(0, m_side));
    side->setMinimumWidth(270);
    side->setMaximumWidth(350);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return widgetOf(column(space::small, m_filter, m_tiles,
                           Stretched{row(space::medium, Stretched{card(main), 2}, Stretched{side})}));
}

/// On a low screen the chart needs the tiles' room.
void HistoryPage::resizeEvent(QResizeEvent * /*event*/)
{
    m_tiles->setVisible(height() >= heightOfAFullPage);
}

void HistoryPage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

HistoryPage::View HistoryPage::view() const
{
    return static_cast<View>(m_views->checkedId());
}

void HistoryPage::open(View view, const RunKey &run)
{
    m_chosen = run;
    m_views->button(static_cast<int>(view))->setChecked(true);
    refresh();
}

void HistoryPage::openJobWithId(const QString &id)
{
    if (const Run *run = m_history->latestWithId(id)) {
        m_filter->clearText();
        m_bar->notice().hide();
        open(View::Job, m_history->keyOf(*run));
    } else if (!id.isEmpty() && id.front().isDigit()) {
        m_bar->notice().say(Notice::Tone::Information, tr("This history has no job with the id %1.").arg(id));
    }
}

/// At first the latest. For the view of an array, the latest task before it if it is none itself.
const Run &HistoryPage::chosenRun()
{
    const std::span<const Run> runs = m_history->runs();
    const Run *run = m_history->find(m_chosen);
    run = run ? run : &runs.back();
    if (view() == View::Array && run->array == Run::none) {
        const auto isTask = [](const Run &other) { return other.array != Run::none; };
        auto task = std::find_if(runs.rbegin(), runs.rend(),
                                 [&](const Run &other) { return isTask(other) && other.family == run->family; });
        task = task == runs.rend() ? std::find_if(runs.rbegin(), runs.rend(), isTask) : task;
        run = task == runs.rend() ? run : &*task;
    }
    m_chosen = m_history->keyOf(*run);
    return *run;
}

void HistoryPage::refresh()
{
    if (!isVisible() || m_bar->source().isEmpty())
        return;
    if (std::exchange(m_source, m_bar->source()) != m_bar->source())
        m_chart->forgetZoom(); // It would go on selecting jobs.
    m_history = m_workspace.histories().history(m_source);
    m_sideWork.cancel();
    m_summaryWork.cancel();
    const bool hasRuns = m_history && !m_history->runs().empty();
    m_contentOrEmpty->setCurrentIndex(hasRuns ? 1 : 0);
    m_bar->setExportable(hasRuns);
    if (!hasRuns) {
        showEmpty();
        return;
    }
    m_measure->setVisible(view() == View::Usage);
    m_split->setVisible(view() == View::Usage);
    m_waits->setVisible(view() == View::Waits);
    m_stepChart->setVisible(view() == View::Job);
    m_chart->setHidden(view() == View::Waste);
    m_side->parentWidget()->setHidden(view() == View::Waste);
    m_waste->setVisible(view() == View::Waste);
    m_filter->setHistory(m_bar->source(), m_history);
    if (view() == View::Waste)
        m_waste->showRuns(m_history, m_filter->filter());
    else if (view() == View::Job)
        showJob();
    else if (view() >= View::Family)
        showRelatives();
    else
        showOverview();
    updateSummary();
}

void HistoryPage::showEmpty()
{
    if (!m_history || m_bar->isFilling()) {
        m_empty->say(tr("Reading the history…"), {});
        return;
    }
    m_empty->say(tr("No past jobs here yet"),
                 tr("Once a job of yours has run, this page shows what it asked for and what it used."),
                 tr("Import saved accounting…"));
    emit filled();
}

/// Most changes of view leave the jobs as they are, and summing up a million would hold up the chart.
void HistoryPage::updateSummary()
{
    const RunFilter filter = selection();
    if (m_summary.history.lock() == m_history && m_summary.filter == filter) {
        m_summaryWork.cancel();
        showSummary();
        return;
    }
    const auto summarise = [history = m_history, filter] {
        const RunSet runs = selectRuns(*history, filter);
        std::vector<const Run *> selected(filter.requestAndPeak ? std::min(runs.size(), maxListedRuns) : 0);
        std::ranges::partial_sort_copy(runs | std::views::transform([](const Run &run) { return &run; }), selected,
                                       std::greater(), &Run::unusedGiBHours, &Run::unusedGiBHours);
        return Summary{history, filter, summariseHistory(*history, runs), selected};
    };
    m_summaryWork.request(summarise, [this](const Summary &summary) {
        m_summary = summary;
        showSummary();
    });
}

void HistoryPage::showSummary()
{
    m_tiles->showSummary(m_summary.totals);
    if (view() >= View::Family)
        return;
    if (m_summary.filter.requestAndPeak)
        m_list->showRuns(*m_history, tr("Selected on the chart"), {tr("Those that left most unused come first.")},
                         m_summary.selected);
    else
        m_list->showFamilies(*m_history, m_summary.totals.families);
    m_side->setCurrentWidget(m_list);
}

void HistoryPage::showOverview()
{
    m_chart->showChart(m_history, [history = m_history, filter = m_filter->filter(), view = view(),
                                   cluster = capacity(), measure = static_cast<UsageMeasure>(m_measure->currentIndex()),
                                   grouping = static_cast<Grouping>(m_split->currentIndex()),
                                   isByHour = m_waits->currentIndex() > 0] {
        const RunSet runs = selectRuns(*history, filter);
        if (view == View::Memory) {
            ChartData chart = requestAndPeakChart(*history, runs);
            chart.note += chart.isEmpty() ? QString() : ' ' + tr("Drag over jobs to select them.");
            return chart;
        }
        if (view == View::Efficiency)
            return efficiencyChart(runs);
        if (view == View::Usage)
            return usageChart(*history, runs, measure, grouping, cluster);
        return isByHour ? waitByHourChart(runs) : waitChart(runs);
    });
}

void HistoryPage::showRelatives()
{
    const Run *run = &chosenRun();
    const bool isArray = view() == View::Array;
    m_chart->showChart(m_history, [history = m_history, run, isArray] {
        return (isArray ? arrayChart : familyChart)(*history, *run);
    });
    const auto gather = [history = m_history, run, isArray] {
        const std::vector<const Run *> runs =
            isArray ? history->tasksWith(*run) : history->relativesOf(*run, maxListedRuns);
        return std::pair(adviceFor(*history, *run), latestOf(*history, runs, maxListedRuns));
    };
    m_sideWork.request(gather, [this, run](const auto &gathered) {
        m_list->showRuns(*m_history, m_history->familyOf(*run).title(), gathered.first, gathered.second);
        m_side->setCurrentWidget(m_list);
    });
}

void HistoryPage::showJob()
{
    const Run *run = &chosenRun();
    const auto load = [history = m_history, run, source = m_bar->source()](Database &database) {
        return loadRunInContext(database, source, *history, *run).map([&](const std::optional<RunInContext> &found) {
            return std::pair(found, remedyFor(*history, *run));
        });
    };
    const auto show = [this](const std::pair<std::optional<RunInContext>, std::optional<Remedy>> &loaded) {
        if (!loaded.first || loaded.first->job.key() != m_chosen || view() != View::Job)
            return;
        const PastJob &job = loaded.first->job;
        m_chart->showChart({}, [found = *loaded.first] { return memoryOverTimeChart(found); });
        const bool hasEachGpu = !job.gpuUsage.value(0).name.isEmpty();
        m_stepChart->showChart({}, [job, hasEachGpu] { return hasEachGpu ? gpuChart(job) : stepChart(job); });
        m_stepChart->setHidden(job.steps.isEmpty() && !hasEachGpu);
        m_job->showJob(job, loaded.second, m_bar->showsOpenCluster());
        m_side->setCurrentWidget(m_job);
    };
    m_workspace.histories().ask(load, this, show);
}

} // namespace slipway::ui
