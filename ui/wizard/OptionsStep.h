#pragma once

#include "ui/wizard/Step.h"

namespace slipway::ui {

/// Who pays, who is told, where the output goes, and what the job waits for.
class OptionsStep : public Step
{
    Q_OBJECT

public:
    explicit OptionsStep(Draft &draft);

private:
    QWidget *makeLicences();
    void addLongRun();
    void addMail();
    void addDependencies();
};

} // namespace slipway::ui
