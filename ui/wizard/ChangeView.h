#pragma once

#include <QFrame>

class QLabel;
class QPlainTextEdit;

namespace slipway::ui {

/// How the script differs from that of the job which it runs again, and why. Hidden while there is no such job.
class ChangeView : public QFrame
{
    Q_OBJECT

public:
    ChangeView();

    void compareWith(const QString &jobId, const QString &original, const QString &reason);
    void showScript(const QString &script);

private:
    QLabel *m_title;
    QLabel *m_reason;
    QPlainTextEdit *m_lines;
    QString m_original;
};

} // namespace slipway::ui
