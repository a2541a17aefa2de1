#include "planner/PlannerModel.h"

#include "core/Tr.h"
#include "planner/CampaignProgress.h"
#include "session/SourceProfiles.h"

#include <QFile>

namespace slipway {

PlannerModel::PlannerModel(QString storePath)
    : m_file(std::move(storePath))
{
    restore();
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(250));
    connect(&m_pause, &QTimer::timeout, this, &PlannerModel::storeOrComplain);
    connect(&m_pause, &QTimer::timeout, this, &PlannerModel::workOut);
}

PlannerModel::~PlannerModel()
{
    std::ignore = store(); // The window has asked about a failure before it closed.
}

void PlannerModel::restore()
{
    m_restoreProblem.reset();
    if (const Result<Plan> stored = readPlan(m_file.path()))
        m_plan = *stored;
    else if (QFile::exists(m_file.path()))
        m_restoreProblem = {ErrorKind::BadInput, stored.error().message, m_file.setAside()};
}

Result<> PlannerModel::store()
{
    return (m_needsStoring ? savePlan(m_plan, m_file.path()) : Result<>()).map([this] { m_needsStoring = false; });
}

void PlannerModel::storeOrComplain()
{
    if (const Result<> stored = store(); !stored)
        emit storeFailed(stored.error());
}

Result<> PlannerModel::switchTo(const QString &storePath)
{
    return store().and_then([&]() -> Result<> {
        if (!m_file.switchTo(storePath))
            return fail(ErrorKind::Refused, Tr::tr("Another window has it open."));
        restore();
        replace(m_plan);
        return m_restoreProblem ? fail(*m_restoreProblem) : Result<>();
    });
}

void PlannerModel::change(const std::function<void(Plan &)> &edit)
{
    edit(m_plan);
    m_needsStoring = true;
    m_pause.start();
}

void PlannerModel::replace(const Plan &plan)
{
    m_plan = plan;
    m_needsStoring = true;
    storeOrComplain();
    emit planReplaced();
    workOut();
}

void PlannerModel::setInput(ForecastInput basis, Site site)
{
    if (showsExample())
        m_plan.question = {};
    m_input = std::move(basis);
    m_site = std::move(site);
    if (m_input.snapshot && m_plan.question.script.isEmpty()) {
        m_plan.question = exampleQuery(*m_input.snapshot);
        emit planReplaced();
    }
    m_answered.reset();
    for (RefinedWork *work : {&m_forecastWork, &m_unthrottledWork, &m_variantsWork, &m_replayWork})
        work->cancel();
    m_forecast.reset();
    emit inputChanged();
    workOut();
}

void PlannerModel::wantReplays()
{
    if (!std::exchange(m_wantsReplays, true) && m_answered)
        replayScenarios();
}

void PlannerModel::workOut()
{
    if (!m_input.snapshot)
        return;
    const std::optional<Plan> before = std::exchange(m_answered, m_plan);
    const bool hasNewQuestion = !before || before->question != m_plan.question;
    if (!before || before->steps != m_plan.steps || (hasNewQuestion && m_plan.steps.isEmpty()))
        forecastCampaign();
    if (hasNewQuestion) {
        m_variants.reset();
        m_variantsWork.request(
            [basis = m_input, site = m_site, question = m_plan.question](Effort effort, const std::stop_token &stop) {
                return findVariants(basis, site, question, effort, stop);
            },
            [this](const Result<JobVariants> &found, Effort) {
                m_variants = found;
                emit variantsChanged();
            });
        emit variantsChanged();
    }
    if (m_wantsReplays && (!before || before->scenarios != m_plan.scenarios || before->workload != m_plan.workload))
        replayScenarios();
}

void PlannerModel::replayScenarios()
{
    m_replays.reset();
    m_replayWork.request(
        [snapshot = m_input.snapshot, plan = m_plan](Effort, const std::stop_token &stop) {
            return compareScenarios(profileOf(*snapshot, {}), plan.scenarios, plan.workload, stop);
        },
        [this](const Result<Comparison> &replays, Effort) {
            m_replays = replays;
            emit replaysChanged();
        },
        Effort::Full);
    emit replaysChanged();
}

void PlannerModel::forecastCampaign()
{
    const auto work = [basis = m_input, isExample = showsExample()](const Plan &plan, Effort effort,
                                                                    const std::stop_token &stop) {
        if (!plan.steps.isEmpty()) {
            return plannedJobsOf(plan.steps, *basis.snapshot).and_then([&](const QList<PlannedJob> &jobs) {
                return slipway::forecast(basis, jobs, effort, stop);
            });
        }
        if (isExample)
            return slipway::forecast(basis, {}, effort, stop);
        // What is wrong with the job is said beside it, and must not hide the queue.
        const Result<ForecastPtr> withJob =
            slipway::forecast(basis, {plannedJobOf(basis, plan.question)}, effort, stop);
        return withJob ? withJob : slipway::forecast(basis, {}, effort, stop);
    };
    m_forecast.reset();
    m_unthrottled = nullptr;
    m_unthrottledWork.cancel();
    Plan unthrottled = m_plan;
    for (CampaignStep &step : unthrottled.steps)
        step.maxConcurrent.reset();
    if (unthrottled != m_plan) {
        m_unthrottledWork.request(std::bind_front(work, unthrottled), [this](const Result<ForecastPtr> &made, Effort) {
            m_unthrottled = made.value_or(nullptr);
            emit deadlineAdviceChanged();
        });
    }
    m_forecastWork.request(std::bind_front(work, m_plan), [this](const Result<ForecastPtr> &made, Effort) {
        m_forecast = made;
        emit forecastChanged();
    });
    emit forecastChanged();
}

bool PlannerModel::showsExample() const
{
    return m_input.snapshot && m_plan.question == exampleQuery(*m_input.snapshot);
}

bool PlannerModel::holdsWork() const
{
    return !m_plan.steps.isEmpty() || !m_plan.scenarios.isEmpty() || m_plan.workload != WorkloadChoice() ||
           !(m_plan.question.script.isEmpty() || showsExample());
}

QString PlannerModel::deadlineAdvice() const
{
    return chanceOfMeetingDeadline() ? adviseOnDeadline(*readyForecast(), m_unthrottled.get(), now(), *m_plan.deadline)
                                     : QString();
}

ChartData PlannerModel::progress() const
{
    const ForecastPtr made = readyForecast();
    return made ? progressChart(*made, m_plan.deadline ? std::optional(*m_plan.deadline - now()) : std::nullopt)
                : ChartData();
}

std::optional<double> PlannerModel::chanceOfMeetingDeadline() const
{
    const ForecastPtr made = readyForecast();
    if (!m_plan.deadline || m_plan.steps.isEmpty() || !made)
        return {};
    return made->chanceOfEndingBy(made->snapshot->time + (*m_plan.deadline - now()));
}

} // namespace slipway
