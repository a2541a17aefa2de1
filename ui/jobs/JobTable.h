#pragma once

#include "ui/jobs/JobModel.h"

#include <QTableView>

namespace slipway::ui {

/// A sortable table of jobs, with a model of its own.
class JobTable : public QTableView
{
    Q_OBJECT

public:
    explicit JobTable(const char *objectName);

    [[nodiscard]] JobModel &jobs() const { return *m_model; }
    /// Valid until the next snapshot.
    [[nodiscard]] QList<const Job *> selectedJobs() const;
    void showOnly(const QList<JobModel::Column> &columns);

signals:
    void selectedJobsChanged();

private:
    JobModel *m_model;
};

} // namespace slipway::ui
