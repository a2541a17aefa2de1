#pragma once

#include "ui/wizard/Step.h"

namespace slipway::ui {

/// Where the job runs, for how long, and what it is given.
class ResourcesStep : public Step
{
    Q_OBJECT

public:
    enum class Scope { Whole, OneProcess };

    explicit ResourcesStep(Draft &draft, Scope scope = Scope::Whole);

private:
    QWidget *makePartition();
    QWidget *makeTime();
    QWidget *makeCores(const QString &caption);
    void addProcessors();
    void addMemory();
    void addGpus();
    void addConstraint();
    [[nodiscard]] QList<const Node *> nodesOfPartition() const;
    [[nodiscard]] QString explainProcessors() const;
};

} // namespace slipway::ui
