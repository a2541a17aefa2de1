#pragma once

#include "apps/BatchApp.h"
#include "apps/TerminalApp.h"
#include "platform/Console.h"

#include <QEventLoop>

namespace slipway::cli {

/// Shows one app on the command line.
class AppConsole : public QObject
{
    Q_OBJECT

public:
    explicit AppConsole(bool wantsJson)
        : m_wantsJson(wantsJson)
    {}

    /// Until it ends or the user interrupts. What has not begun to run is then cancelled, and the rest goes on.
    Result<> follow(App &app);

private:
    void followTerminal(TerminalApp &app);
    void followBatch(BatchApp &app);
    void announce(const BatchApp &app) const;
    void tellNews(const App &app);
    void interrupt(App &app);

    bool m_wantsJson;
    Console m_console;
    QEventLoop m_loop;
    QString m_lastNews;
};

} // namespace slipway::cli
