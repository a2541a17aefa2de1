#pragma once

#include "core/WorkingFile.h"
#include "forecast/RefinedWork.h"
#include "planner/Plan.h"

#include <QTimer>

namespace slipway {

/// What the planner's views share: the plan, the snapshot that it is tried on, and the answers so far. The plan is kept
/// from one run of Slipway to the next.
class PlannerModel : public QObject
{
    Q_OBJECT

public:
    /// Empty while it is being worked out.
    template <typename T>
    using Answer = std::optional<Result<T>>;

    explicit PlannerModel(QString storePath);
    ~PlannerModel() override;

    [[nodiscard]] const Plan &plan() const { return m_plan; }
    /// Works out again whatever the change bears on.
    void change(const std::function<void(Plan &)> &edit);
    void replace(const Plan &plan);

    /// Why the stored plan could not be read. It has been put aside, not lost.
    [[nodiscard]] const std::optional<Error> &restoreProblem() const { return m_restoreProblem; }
    /// Writes it to disk now, rather than a moment later.
    Result<> store();
    /// The files of the plans that other windows have left behind.
    [[nodiscard]] QStringList otherPlans() const { return m_file.leftovers(); }
    /// Goes on with one of those. This plan stays in its own file.
    Result<> switchTo(const QString &storePath);

    /// Its snapshot is null until there is one.
    [[nodiscard]] const ForecastInput &basis() const { return m_input; }
    void setInput(ForecastInput basis, Site site);

    /// Of the queue with the campaign or, if there is none, with the user's job as it is.
    [[nodiscard]] const Answer<ForecastPtr> &forecast() const { return m_forecast; }
    /// Null while it is being worked out, or if it failed.
    [[nodiscard]] ForecastPtr readyForecast() const { return m_forecast ? m_forecast->value_or(nullptr) : nullptr; }
    [[nodiscard]] const Answer<JobVariants> &ways() const { return m_variants; }
    [[nodiscard]] const Answer<Comparison> &replays() const { return m_replays; }
    /// Replays take long, so they are made only for a view that shows them.
    void wantReplays();

    /// The present, which is later than an old snapshot's time.
    Clock now = systemTime;
    /// As if the cluster were now as the snapshot has it. Empty without a deadline or a forecast.
    [[nodiscard]] std::optional<double> chanceOfMeetingDeadline() const;
    /// What would meet it. Empty if nothing needs to.
    [[nodiscard]] QString deadlineAdvice() const;
    [[nodiscard]] ChartData progress() const;
    /// Whether the job is only the example, which the user has not planned.
    [[nodiscard]] bool showsExample() const;
    /// Whether the user has planned anything.
    [[nodiscard]] bool holdsWork() const;

signals:
    /// Other than through change().
    void planReplaced();
    void inputChanged();
    void forecastChanged();
    void deadlineAdviceChanged();
    void variantsChanged();
    void replaysChanged();
    void storeFailed(const slipway::Error &error);

private:
    void restore();
    void storeOrComplain();
    void workOut();
    void replayScenarios();
    void forecastCampaign();

    WorkingFile m_file;
    std::optional<Error> m_restoreProblem;
    bool m_needsStoring = false;
    Plan m_plan;
    std::optional<Plan> m_answered; ///< What the answers are for.
    ForecastInput m_input;
    Site m_site;
    Answer<ForecastPtr> m_forecast;
    ForecastPtr m_unthrottled;
    Answer<JobVariants> m_variants;
    Answer<Comparison> m_replays;
    bool m_wantsReplays = false;
    QTimer m_pause; ///< Typing should not start a forecast at every key.
    RefinedWork m_forecastWork;
    RefinedWork m_unthrottledWork;
    RefinedWork m_variantsWork;
    RefinedWork m_replayWork;
};

} // namespace slipway
