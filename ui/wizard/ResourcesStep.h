#pragma once

#include "ui/wizard/Step.h"

class QDoubleSpinBox;
class QSpinBox;

namespace slipway::ui {

/// What the job needs, on one node.
class ResourcesStep : public Step
{
    Q_OBJECT

public:
    ResourcesStep();

    [[nodiscard]] QString title() const override { return tr("Resources"); }
    void fill(JobRequest &request) const override;
    void offer(const Snapshot &snapshot, const JobRequest &request) override;

private:
    QSpinBox *m_cores;
    QDoubleSpinBox *m_memory;
    QComboBox *m_memoryUnit;
    QSpinBox *m_hours;
    QSpinBox *m_minutes;
    QSpinBox *m_gpus;
    QComboBox *m_gpuModel;
};

} // namespace slipway::ui
