#pragma once

#include "ui/wizard/Step.h"

class QLineEdit;
class QPlainTextEdit;

namespace slipway::ui {

/// What the job runs, with which shell and where.
class CommandsStep : public Step
{
    Q_OBJECT

public:
    CommandsStep();

    [[nodiscard]] QString title() const override { return tr("Commands"); }
    void fill(JobRequest &request) const override;
    void offer(const Snapshot &snapshot, const JobRequest &request) override;

private:
    QPlainTextEdit *m_commands;
    QComboBox *m_shell;
    QLineEdit *m_folder;
};

} // namespace slipway::ui
