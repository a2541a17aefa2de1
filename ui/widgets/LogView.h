#pragma once

#include "session/LogFollower.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace slipway::ui {

/// A job's output, followed live. It stays at the end unless the user scrolls away from it. Searching and paging go
/// through the whole file on the cluster, and fetch only the part that is shown.
class LogView : public QWidget
{
    Q_OBJECT

public:
    LogView();

    /// Does nothing if it follows that job already. With no session it shows nothing.
    void follow(ClusterSession *session, const QString &jobId);

private:
    void restart();
    void append(QString text);
    void say(const QString &notice);
    void search();
    /// To the next match or, without a search, the next page.
    void step(int direction);
    void showAround(qint64 offset);
    void showExcerpt(const LogChunk &chunk, qint64 offset);
    [[nodiscard]] LogRequest request() const;

    QPointer<ClusterSession> m_session;
    QString m_jobId;
    std::unique_ptr<LogFollower> m_follower; ///< Null while another part of the file is shown.
    std::unique_ptr<QObject> m_receiver;     ///< Replaced to drop the answers to earlier questions.
    QComboBox *m_stream;
    QLabel *m_path;
    QLineEdit *m_search;
    QPushButton *m_toEnd;
    QLabel *m_notice;
    QPlainTextEdit *m_text;
    bool m_overwritesLine = false;
    qint64 m_offset = 0; ///< The middle of the excerpt, or the start of what is followed.
    QString m_searched;
    QList<qint64> m_matches;
    qsizetype m_match = 0;
};

} // namespace slipway::ui
