#pragma once

#include "files/Copier.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace slipway::ui {

/// How far long work has come, with a button to cancel it. Hidden until it has progress to show.
class ProgressLine : public QWidget
{
    Q_OBJECT

public:
    explicit ProgressLine(const char *objectName);

    /// The share is from 0 to 1, or empty if it is not known.
    void showProgress(const QString &text, std::optional<double> share);
    void showTransfer(const CopyProgress &progress);

signals:
    void cancelClicked();

private:
    QLabel *m_text;
    QProgressBar *m_bar;
};

} // namespace slipway::ui
