#pragma once

#include "ui/wizard/Step.h"

class QLineEdit;

namespace slipway::ui {

/// What the job is called, where it runs and who pays.
class PlaceStep : public Step
{
    Q_OBJECT

public:
    PlaceStep();

    [[nodiscard]] QString title() const override { return tr("Job"); }
    void fill(JobRequest &request) const override;
    void offer(const Snapshot &snapshot, const JobRequest &request) override;

private:
    QLineEdit *m_name;
    QComboBox *m_partition;
    QComboBox *m_account;
};

} // namespace slipway::ui
