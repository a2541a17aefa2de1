#include "core/Log.h"

#include <QContiguousCache>
#include <QCoreApplication>
#include <QDateTime>
#include <QSysInfo>

#include <mutex>

namespace slipway {

Q_LOGGING_CATEGORY(transportLog, "slipway.transport", QtCriticalMsg)
Q_LOGGING_CATEGORY(schedulerLog, "slipway.scheduler", QtCriticalMsg)
Q_LOGGING_CATEGORY(storeLog, "slipway.store", QtCriticalMsg)

namespace {

struct Log
{
    static constexpr qsizetype maxMessages = 500;
    static constexpr qsizetype maxMessageLength = 16 << 10;

    std::mutex mutex;
    QContiguousCache<QString> messages{maxMessages};
    QtMessageHandler print = nullptr;
    bool isVerbose = false;
};

Q_GLOBAL_STATIC(Log, theLog)

void handle(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (theLog.isDestroyed())
        return;
    std::unique_lock lock(theLog->mutex);
    const bool isOwn = QByteArrayView(context.category).startsWith("slipway.");
    if (isOwn)
        theLog->messages.append(QDateTime::currentDateTime().toString(Qt::ISODateWithMs) + ' ' + context.category +
                                ": " + message.left(Log::maxMessageLength));
    lock.unlock();
    if (!isOwn || theLog->isVerbose)
        theLog->print(type, context, message);
}

} // namespace

void startLog(bool isVerbose)
{
    theLog->isVerbose = isVerbose;
    if (!theLog->print)
        theLog->print = qInstallMessageHandler(handle);
    QLoggingCategory::setFilterRules("slipway.*=true");
}

QString diagnostics()
{
    QString text = QString("Slipway %1, Qt %2, %3\n")
                       .arg(QCoreApplication::applicationVersion(), qVersion(), QSysInfo::prettyProductName());
    const std::scoped_lock lock(theLog->mutex);
    for (qsizetype index = theLog->messages.firstIndex(); index <= theLog->messages.lastIndex(); ++index)
        text += theLog->messages.at(index) + '\n';
    return text;
}

} // namespace slipway
