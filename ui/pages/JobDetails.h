#pragma once

#include "ui/Workspace.h"

#include <QFrame>

class QLabel;

namespace slipway::ui {

class Facts;
class LogView;

/// One job's facts beside its output.
class JobDetails : public QFrame
{
    Q_OBJECT

public:
    explicit JobDetails(Workspace &workspace);

    /// Null for none. Its output is followed only while this is on view.
    void showJob(const Job *job);

private:
    [[nodiscard]] QString moment(std::optional<Instant> time) const;

    Workspace &m_workspace;
    QLabel *m_title;
    Facts *m_facts;
    LogView *m_log;
};

} // namespace slipway::ui
