#pragma once

#include "services/LogFollower.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace slipway::ui {

/// A job's output, followed live. It stays at the end unless the user scrolls away from it.
class LogView : public QWidget
{
    Q_OBJECT

public:
    LogView();

    /// Does nothing if it follows that job already. With no session it shows only the notice.
    void follow(ClusterSession *session, const QString &jobId, const QString &notice = {});

private:
    void restart();
    void append(QString text);

    QPointer<ClusterSession> m_session;
    QString m_jobId;
    std::unique_ptr<LogFollower> m_follower;
    QComboBox *m_stream;
    QLabel *m_path;
    QLabel *m_notice;
    QPlainTextEdit *m_text;
    bool m_overwritesLine = false;
};

} // namespace slipway::ui
