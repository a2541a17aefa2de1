#pragma once

#include "apps/App.h"
#include "apps/LaunchPlan.h"

#include <QElapsedTimer>

namespace slipway {

class TerminalStream;

/// An app on a terminal. A shell outlasts the connection and Slipway, and a graphical program does not.
class TerminalApp : public App
{
    Q_OBJECT

public:
    TerminalApp(ClusterSession &session, LaunchOrder order, QObject *parent);
    ~TerminalApp() override;
    Q_DISABLE_COPY_MOVE(TerminalApp)

    // One of these three comes first.
    void start(const LaunchPlan &plan);
    void visit(const Job &job);
    /// It stays detached until attach(), so that it is not taken from wherever it may be in use.
    void adopt(const Remembered::Terminal &terminal);

    /// Does nothing unless it is detached.
    void attach();
    [[nodiscard]] bool isDetached() const { return m_link == Link::Detached && !isOver() && !wasStopped(); }
    [[nodiscard]] bool holdsTerminal() const { return !isDetached() && !isOver() && !wasStopped(); }
    [[nodiscard]] const QString &key() const { return m_key; }
    [[nodiscard]] bool mayHoldWork() const override;
    [[nodiscard]] QString status() const override;

    void type(const QByteArray &bytes);
    void resize(QSize size);

signals:
    /// All that the terminal held is printed again after this.
    void reattached();
    void printed(const QByteArray &bytes);

private:
    enum class Link { Opening, Open, Lost, Detached };

    void release() override;
    void followJob(const Job &job) override;
    [[nodiscard]] bool lasts() const { return order().kind() == Launcher::Kind::Shell; }
    void begin(const QByteArray &script);
    void open(const QByteArray &script, bool isFirst);
    void receive(const QByteArray &bytes);
    void noteClosed();
    [[nodiscard]] std::optional<Error> problemAtEnd() const;
    void keep();

    QString m_key;
    Link m_link = Link::Opening;
    std::unique_ptr<TerminalStream> m_terminal;
    ClusterSession::Activity m_activity;
    QSize m_size = RemoteTerminal::firstSize;
    QElapsedTimer m_sinceProgramBegan;
    std::optional<int> m_exitStatus;
    bool m_isKept = false;
    bool m_wasUsed = false;
};

} // namespace slipway
