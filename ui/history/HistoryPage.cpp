#include "ui/history/HistoryPage.h"

#include "charts/MemoryCharts.h"
#include "charts/UsageCharts.h"
#include "ui/charts/ChartPanel.h"
#include "ui/history/HistoryBar.h"
#include "ui/history/HistoryTiles.h"
#include "ui/history/PastJobPanel.h"
#include "ui/history/RunList.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QStackedWidget>

namespace slipway::ui {

HistoryPage::HistoryPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_bar(new HistoryBar(workspace))
    , m_tiles(new HistoryTiles)
    , m_views(new QButtonGroup(this))
    , m_measure(choiceBox("usageMeasure", tr("Measure"), {tr("Core-hours"), tr("GPU-hours"), tr("Unused GiB-hours")}))
    , m_split(choiceBox("usageSplit", tr("Grouping"), {tr("By partition"), tr("By account")}))
    , m_chart(new ChartPanel("historyChart"))
    , m_stepChart(new ChartPanel("stepChart"))
    , m_list(new RunList)
    , m_job(new PastJobPanel(workspace))
    , m_empty(new Placeholder("noHistory"))
{
    m_contentOrEmpty = stackOf({m_empty, makeContent()});
    setLayout(column(space::medium, m_bar, Stretched{m_contentOrEmpty}));

    connect(m_bar, &HistoryBar::changed, this, &HistoryPage::refresh);
    connect(m_views, &QButtonGroup::idClicked, this, &HistoryPage::refresh);
    for (const QComboBox *box : {m_measure, m_split})
        connect(box, &QComboBox::currentIndexChanged, this, &HistoryPage::refresh);
    connect(m_empty, &Placeholder::actionClicked, m_bar, &HistoryBar::chooseImport);
    connect(m_list, &RunList::searchChanged, this, &HistoryPage::showSummary);
    connect(m_list, &RunList::searchEntered, this, [this] { openJobWithId(m_list->searchText()); });
    connect(m_list, &RunList::familyChosen, this, [this](const RunKey &run) { open(View::Family, run); });
    connect(m_list, &RunList::runChosen, this, [this](const RunKey &run) { open(View::Job, run); });
    connect(m_chart, &ChartPanel::runChosen, m_list, &RunList::runChosen);
    connect(m_chart, &ChartPanel::drawn, this, &HistoryPage::filled);
    for (const ChartPanel *chart : {m_chart, m_stepChart}) {
        connect(chart, &ChartPanel::exported, this, [this](const QString &path) {
            m_bar->notice().say(Notice::Tone::Information, tr("Exported to %1.").arg(path));
        });
        connect(chart, &ChartPanel::failed, &m_bar->notice(), qOverload<const Error &>(&Notice::say));
    }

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

QWidget *HistoryPage::makeContent()
{
    // In the order of View.
    QHBoxLayout *tabs = choiceButtons(m_views,
                                      {{tr("Memory"), "memoryView"},
                                       {tr("Efficiency"), "efficiencyView"},
                                       {tr("Usage"), "usageView"},
                                       {tr("Waits"), "waitView"},
                                       {tr("By job name"), "familyView"},
                                       {tr("Array"), "arrayView"},
                                       {tr("Job"), "jobView"}},
                                      "step");
    tabs->setSpacing(0);
    QHBoxLayout *charts = row(space::large, Stretched{m_chart, 3}, Stretched{m_stepChart, 2});
    QVBoxLayout *main = column(space::small, tabs, row(space::small, m_measure, m_split, Stretch()), Stretched{charts});
    m_side = stackOf({m_list, m_job});
    QFrame *side = card(column(0, m_side));
    side->setFixedWidth(350);
    return widgetOf(column(space::medium, m_tiles, Stretched{row(space::medium, card(main), side)}));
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
    if (const Run *run = m_history->latestWithId(id))
        open(View::Job, m_history->keyOf(*run));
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
    m_history = m_workspace.histories().history(m_bar->source());
    m_sideWork.cancel();
    m_summaryWork.cancel();
    const bool hasRuns = m_history && !m_history->runs().empty();
    m_contentOrEmpty->setCurrentIndex(hasRuns ? 1 : 0);
    if (!hasRuns) {
        showEmpty();
        return;
    }
    m_measure->setVisible(view() == View::Usage);
    m_split->setVisible(view() == View::Usage);
    m_stepChart->setVisible(view() == View::Job);
    if (view() == View::Job)
        showJob();
    else if (view() >= View::Family)
        showRelatives();
    else
        showOverview();
    showSummary();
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

void HistoryPage::showSummary()
{
    const auto summarise = [history = m_history, period = m_bar->period(), text = m_list->searchText()] {
        return summariseHistory(*history, history->lastRuns(period), text);
    };
    m_summaryWork.request(summarise, [this](const HistorySummary &summary) {
        m_tiles->showSummary(summary);
        if (view() < View::Family) {
            m_list->showFamilies(*m_history, summary.families);
            m_side->setCurrentWidget(m_list);
        }
    });
}

void HistoryPage::showOverview()
{
    m_chart->showChart(m_history, [history = m_history, runs = m_history->lastRuns(m_bar->period()), view = view(),
                                   measure = static_cast<UsageMeasure>(m_measure->currentIndex()),
                                   split = static_cast<UsageSplit>(m_split->currentIndex())] {
        if (view == View::Memory)
            return requestAndPeakChart(*history, runs);
        if (view == View::Efficiency)
            return efficiencyChart(runs);
        return view == View::Usage ? usageChart(*history, runs, measure, split) : waitChart(runs);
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
        std::vector<const Run *> runs = isArray ? history->tasksWith(*run) : history->relativesOf(*run);
        if (isArray)
            std::ranges::stable_sort(runs, {}, &Run::peakMiB);
        return std::pair(adviceFor(*history, *run), runs);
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
        return loadRun(database, source, history->keyOf(*run)).map([&](const std::optional<PastJob> &job) {
            return std::pair(job, remedyFor(*history, *run));
        });
    };
    const auto show = [this](const std::pair<std::optional<PastJob>, std::optional<Remedy>> &loaded) {
        const std::optional<PastJob> &job = loaded.first;
        if (!job || job->key() != m_chosen || view() != View::Job)
            return;
        m_chart->showChart({}, [job] { return memoryOverTimeChart(*job); });
        m_stepChart->showChart({}, [job] { return stepChart(*job); });
        m_stepChart->setHidden(job->steps.isEmpty());
        m_job->showJob(*job, loaded.second, m_bar->showsOpenCluster());
        m_side->setCurrentWidget(m_job);
    };
    m_workspace.histories().ask(load, this, show);
}

} // namespace slipway::ui
