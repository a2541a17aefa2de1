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
    QWidget *makeListed(RequestField field, const char *objectName, const QString &caption, QString JobRequest::*member,
                        QStringList Snapshot::*names);
    void addMail();
    void addDependencies();
};

} // namespace slipway::ui
