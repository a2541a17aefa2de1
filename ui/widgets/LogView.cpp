#include "ui/widgets/LogView.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>

namespace slipway::ui {

LogView::LogView()
    : m_stream(new QComboBox)
    , m_path(plainLabel({}, "muted"))
    , m_notice(paragraph({}, "muted"))
    , m_text(new QPlainTextEdit)
{
    constexpr int mostLines = 20'000;
    m_stream->addItems({tr("Output"), tr("Errors")});
    m_stream->setAccessibleName(tr("Which file to show"));
    m_path->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_path->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setObjectName("log");
    m_text->setAccessibleName(tr("The job's output"));
    m_text->setReadOnly(true);
    m_text->setFont(fixedFont());
    m_text->setMaximumBlockCount(mostLines);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);

    QHBoxLayout *header = row(space::medium, m_stream, m_path);
    header->setStretch(1, 1);
    setLayout(column(space::small, header, m_notice, m_text));
    connect(m_stream, &QComboBox::currentIndexChanged, this, &LogView::restart);
}

void LogView::follow(ClusterSession *session, const QString &jobId, const QString &notice)
{
    if (session && session == m_session && jobId == m_jobId)
        return;
    m_session = session;
    m_jobId = jobId;
    restart();
    if (!session)
        m_notice->setText(notice);
}

void LogView::restart()
{
    m_follower.reset();
    m_text->clear();
    m_path->clear();
    m_notice->show();
    m_stream->setEnabled(m_session);
    if (!m_session)
        return;

    m_notice->setText(tr("Looking for the output…"));
    m_follower = std::make_unique<LogFollower>(*m_session, m_jobId, static_cast<LogStream>(m_stream->currentIndex()));
    connect(m_follower.get(), &LogFollower::restarted, this, [this](const QString &path, qint64 skippedBytes) {
        m_text->clear();
        m_path->setText(skippedBytes == 0
                            ? path
                            : tr("%1, after the first %2").arg(path, locale().formattedDataSize(skippedBytes)));
        m_path->setToolTip(plainToolTip(path));
    });
    connect(m_follower.get(), &LogFollower::noticeChanged, this, [this](const QString &notice) {
        m_notice->setText(notice);
        m_notice->setVisible(!notice.isEmpty());
    });
    connect(m_follower.get(), &LogFollower::textAdded, this, &LogView::append);
}

/// Colour codes are dropped, and a carriage return starts the line again, as progress bars expect.
void LogView::append(QString text)
{
    static const QRegularExpression terminalCode("\x1b\\[[0-9;?]*[A-Za-z]");
    QScrollBar *scroll = m_text->verticalScrollBar();
    const bool wasAtEnd = scroll->value() == scroll->maximum();

    QTextCursor cursor(m_text->document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    bool followsReturn = m_overwritesLine;
    for (const QString &piece : text.remove(terminalCode).split('\r')) {
        if (followsReturn && !piece.isEmpty() && !piece.startsWith('\n'))
            cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText(piece);
        followsReturn = true;
    }
    cursor.endEditBlock();
    m_overwritesLine = text.endsWith('\r');
    if (wasAtEnd)
        scroll->setValue(scroll->maximum());
}

} // namespace slipway::ui
