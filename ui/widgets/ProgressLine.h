#pragma once

#include "services/files/Copier.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace slipway::ui {

/// How far a transfer has come, with a button to cancel it. Hidden until it has progress to show.
class ProgressLine : public QWidget
{
    Q_OBJECT

public:
    explicit ProgressLine(const char *objectName);

    void showProgress(const CopyProgress &progress);

signals:
    void cancelClicked();

private:
    QLabel *m_text;
    QProgressBar *m_bar;
};

} // namespace slipway::ui
