#include "ui/planner/PlannerPage.h"

#include "core/Language.h"
#include "forecast/ForecastText.h"
#include "session/OwnClusters.h"
#include "session/SourceProfiles.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/Confirm.h"
#include "ui/planner/CampaignView.h"
#include "ui/planner/Report.h"
#include "ui/planner/ScenariosView.h"
#include "ui/planner/TimelineView.h"
#include "ui/planner/VariantsView.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/LeftoverMenu.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>

namespace slipway::ui {

PlannerPage::PlannerPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_planner(workspace.dataFolder() + "/plan.json")
    , m_tabs(new QButtonGroup(this))
    , m_none(new Placeholder("noSnapshot"))
    , m_campaign(new CampaignView(m_planner))
    , m_renew(button(tr("Take a new snapshot"), "takeSnapshot"))
    , m_basis(named(paragraph({}, "muted"), "planBasis"))
    , m_notice(new Notice("planNotice"))
{
    m_plannerOrNone = stackOf({m_none, makeViews()});
    setLayout(column(space::medium, m_notice, m_plannerOrNone));
    m_planner.now = [this] {
        const bool isReal = m_workspace.session()->source().provenance() == Provenance::Live;
        return isReal || !m_planner.basis().snapshot ? systemTime() : m_planner.basis().snapshot->time;
    };

    if (m_planner.restoreProblem())
        m_notice->say(*m_planner.restoreProblem());
    connect(&m_planner, &PlannerModel::storeFailed, m_notice, qOverload<const Error &>(&Notice::say));
    connect(&workspace, &Workspace::aboutToQuit, this, [this](QStringList &losses) {
        if (const Result<> stored = m_planner.store(); !stored)
            losses.append(tr("The plan is not saved. %1").arg(stored.error().message));
    });
    connect(m_renew, &QPushButton::clicked, this, &PlannerPage::takeSnapshot);
    connect(&m_planner, &PlannerModel::forecastChanged, this, &PlannerPage::showBasis);
    connect(&workspace, &Workspace::sessionChanged, this, [this] {
        m_loading.cancel();
        m_trackRecord.clear();
        m_planner.setInput({}, {});
    });
    connect(&workspace, &Workspace::statusChanged, this, &PlannerPage::followSession);
    connect(&workspace, &Workspace::historyChanged, this, [this] {
        if (m_planner.basis().snapshot && !m_planner.basis().history)
            planOn(m_planner.basis().snapshot);
        else if (isVisible())
            showTrackRecord();
    });
    connect(&workspace, &Workspace::planRequested, this, [this](const QString &script) {
        Plan plan = m_planner.plan();
        plan.question = {script};
        m_planner.replace(plan);
        takeSnapshot();
        goTo(VariantsTab);
        emit m_workspace.pageRequested(Page::Planner);
    });
}

// The views refer to the planner, which as a member would otherwise go before them.
PlannerPage::~PlannerPage()
{
    delete m_plannerOrNone;
}

QWidget *PlannerPage::makeViews()
{
    auto *timeline = new TimelineView(m_planner);
    auto *ways = new VariantsView(m_planner);
    auto *scenarios = new ScenariosView(m_planner);
    m_views = stackOf({timeline, ways, m_campaign, scenarios});
    QHBoxLayout *tabs = choiceButtons(m_tabs,
                                      {{tr("Timeline"), "timelineTab"},
                                       {tr("Fastest way"), "waysTab"},
                                       {tr("Campaign"), "campaignTab"},
                                       {tr("What if"), "scenariosTab"}},
                                      "step");
    connect(m_tabs, &QButtonGroup::idClicked, this, &PlannerPage::goTo);
    connect(timeline, &TimelineView::drawn, this, &PlannerPage::filled);
    connect(timeline, &TimelineView::jobChosen, &m_workspace, &Workspace::jobRequested);
    connect(ways, &VariantsView::sentToWizard, &m_workspace, &Workspace::scriptRequested);
    connect(ways, &VariantsView::addedToCampaign, this, [this] { goTo(CampaignTab); });
    connect(ways, &VariantsView::failed, m_notice, qOverload<const Error &>(&Notice::say));
    connect(m_campaign, &CampaignView::jobWanted, this, [this] { goTo(VariantsTab); });
    connect(m_campaign, &CampaignView::submitClicked, this, &PlannerPage::submit);
    connect(scenarios, &ScenariosView::keepRequested, this, &PlannerPage::keep);
    return card(
        column(space::medium, row(space::small, tabs, Stretch(), m_renew, makeMenu()), Stretched{m_views}, m_basis));
}

QPushButton *PlannerPage::makeMenu()
{
    QPushButton *plan = button(tr("&Plan"), "planMenu", "menu");
    auto *menu = new QMenu(plan);
    plan->setMenu(menu);
    menu->addAction(tr("Open…"), this, &PlannerPage::openPlan)->setObjectName("openPlan");
    auto *others = new LeftoverMenu(tr("Plans from other windows"), [this] { return m_planner.otherPlans(); }, menu);
    menu->addMenu(others);
    connect(menu, &QMenu::aboutToShow, others, [others] { others->menuAction()->setVisible(others->refill()); });
    connect(others, &LeftoverMenu::chosen, this, [this](const QString &path) {
        m_notice->report(m_planner.switchTo(path), tr("The plan that was here is now under Plans from other windows."));
    });
    const auto addSaving = [=, this](const QString &title, const char *name, const QString &suggestion,
                                     const std::function<Result<>(const QString &)> &write) {
        const auto save = [=, this](const QString &path) {
            m_notice->report(write(path), tr("Saved as %1.").arg(path));
        };
        menu->addAction(title + "…", this, [=, this] { chooseSavePath(this, title, suggestion, save); })
            ->setObjectName(name);
    };
    addSaving(tr("Save"), "savePlan", "plan.json",
              [this](const QString &path) { return savePlan(m_planner.plan(), path); });
    addSaving(tr("Export as PDF"), "exportPlanPdf", "plan.pdf", [this](const QString &path) {
        return exportPdf(m_planner, tr("A plan for %1").arg(m_workspace.session()->source().name), m_basis->text(),
                         path);
    });
    addSaving(tr("Export as CSV"), "exportPlanCsv", "plan.csv",
              [this](const QString &path) { return exportCsv(m_planner, path); });
    return plan;
}

void PlannerPage::openPlan()
{
    chooseFile(this, tr("Open a plan"), {}, [this](const QString &path) {
        const Result<Plan> opened = readPlan(path);
        const auto open = [=, this] {
            m_notice->report(opened.map([this](const Plan &plan) { m_planner.replace(plan); }),
                             tr("Opened %1.").arg(path));
        };
        confirmIf(opened && *opened != m_planner.plan() && m_planner.holdsWork(), this,
                  tr("Replace the plan that is here? What you have not saved of it is lost."), tr("Replace"), open);
    });
}

void PlannerPage::goTo(int tab)
{
    m_views->setCurrentIndex(tab);
    m_tabs->button(tab)->setChecked(true);
}

void PlannerPage::showEvent(QShowEvent * /*event*/)
{
    if (m_planner.basis().snapshot)
        showTrackRecord();
    followSession();
}

void PlannerPage::followSession()
{
    const ClusterSession *session = m_workspace.session();
    if (!session || !isVisible())
        return;
    const bool isOnline = session->snapshot() && !session->problem();
    m_renew->setEnabled(isOnline && session->source().provenance() != Provenance::Saved);
    m_campaign->setCanSubmit(isOnline && session->capabilities().takesJobs && !m_submittingTo);
    if (m_planner.basis().snapshot) {
        showBasis();
        return;
    }
    m_plannerOrNone->setCurrentWidget(m_none);
    m_none->say(tr("Looking for a snapshot…"), {});
    if (session->snapshot()) {
        takeSnapshot();
    } else if (session->problem()) {
        m_loading.request([folder = m_workspace.dataFolder(),
                           source = session->source()] { return loadLastSnapshot(folder, source); },
                          [this](const Result<SnapshotPtr> &last) {
                              if (last) {
                                  planOn(*last);
                                  return;
                              }
                              m_none->say(last.error().message, last.error().advice);
                              emit filled();
                          });
    }
}

void PlannerPage::takeSnapshot()
{
    m_loading.cancel();
    planOn(m_workspace.snapshot());
}

void PlannerPage::planOn(const SnapshotPtr &snapshot)
{
    const ClusterSession &session = *m_workspace.session();
    m_planner.setInput({snapshot, m_workspace.history()},
                       session.snapshot() ? session.site() : siteOf(session.source()).value_or(Site()));
    m_plannerOrNone->setCurrentIndex(1);
    showTrackRecord();
}

void PlannerPage::showTrackRecord()
{
    const ClusterSource source = m_workspace.session()->source();
    if (source.provenance() != Provenance::Live)
        return;
    m_workspace.histories().ask([source](Database &database) { return trackRecordOf(database, source.key()); }, this,
                                [this, source](const TrackRecord &record) {
                                    if (m_workspace.session()->source() == source)
                                        m_trackRecord = describeTrackRecord(record);
                                    showBasis();
                                });
}

void PlannerPage::showBasis()
{
    const SnapshotPtr &snapshot = m_planner.basis().snapshot;
    if (!snapshot)
        return;
    const ClusterSession &session = *m_workspace.session();
    const Instant now = session.source().provenance() == Provenance::Simulated ? session.clusterTime() : systemTime();
    const ForecastPtr forecast = m_planner.readyForecast();
    const QStringList parts{
        session.problem() ? tr("Offline.") : QString(),
        describeBasis(forecast ? *forecast : Forecast{.effort = Effort::First}, now - snapshot->time), m_trackRecord};
    m_basis->setText(parts.join(' ').trimmed());
}

void PlannerPage::submit()
{
    const QList<CampaignStep> steps = m_planner.plan().steps;
    qint64 tasks = 0;
    for (const CampaignStep &step : steps)
        tasks += step.tasks;
    const auto send = [this, steps] {
        m_submittingTo = m_workspace.session();
        followSession();
        const auto done = [this](const QStringList &ids, const std::optional<Error> &error) {
            m_submittingTo.clear();
            followSession();
            const QString sent =
                ids.isEmpty() ? tr("Nothing was submitted.") : tr("Submitted: %1.").arg(ids.join(", "));
            if (error)
                m_notice->say(Notice::Tone::Error, tr("Step %1: %2").arg(ids.size() + 1).arg(error->message),
                              (sent + ' ' + error->advice).trimmed());
            else
                m_notice->say(Notice::Tone::Information, sent);
        };
        const auto unconfirmed = [this](const QStringList &ids, const std::optional<Error> &error) {
            m_notice->say(Notice::Tone::Warning, tr("Step %1: %2").arg(ids.size() + 1).arg(error->message),
                          error->advice + ' ' + tr("The later steps follow once it is found."));
        };
        submitCampaign(*m_submittingTo, steps, this, done, unconfirmed);
    };
    confirm(this,
            tr("Submit the campaign to %1? It has %2 and %3 in total.")
                .arg(m_workspace.session()->source().name, tr("%Ln step(s)", nullptr, pluralCount(steps.size())),
                     tr("%Ln task(s)", nullptr, pluralCount(tasks))),
            tr("Submit it"), send);
}

void PlannerPage::keep(const Scenario &scenario)
{
    Snapshot snapshot = *m_planner.basis().snapshot;
    const Result<ClusterSource> kept = changed(snapshot.layout, scenario).and_then([&](const ClusterLayout &layout) {
        snapshot.layout = layout;
        return saveSimulatedCopy(snapshot, scenario.name);
    });
    m_workspace.directory().reload();
    m_notice->report(kept.map([](const ClusterSource &) {}),
                     tr("Saved as the simulated cluster %1.").arg(kept.value_or(ClusterSource()).name));
}

} // namespace slipway::ui
