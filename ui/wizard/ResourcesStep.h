#pragma once

#include "ui/wizard/Step.h"

namespace slipway::ui {

/// Where the job runs, for how long, and what it is given.
class ResourcesStep : public Step
{
    Q_OBJECT

public:
    explicit ResourcesStep(Draft &draft);

private:
    QWidget *makePartition();
    QWidget *makeTime();
    void addProcessors();
    void addMemory();
    void addGpus();
    void addConstraint();
    [[nodiscard]] QList<const Node *> nodesOfPartition() const;
    [[nodiscard]] QString explainProcessors() const;
};

} // namespace slipway::ui
