#pragma once

#include "ui/Workspace.h"
#include "ui/widgets/Notice.h"

class QPushButton;

namespace slipway::ui {

class ForecastFigures;

/// When a waiting job is likely to start, beside what the scheduler says. Hidden for any other job.
class JobForecast : public Notice
{
    Q_OBJECT

public:
    explicit JobForecast(Workspace &workspace);

    /// Null for none.
    void showJob(const Job *job);

private:
    void showForecast();

    Workspace &m_workspace;
    QPushButton *m_ask;
    ForecastFigures *m_figures;
    std::optional<Job> m_job;
    LatestWork m_work;
};

} // namespace slipway::ui
