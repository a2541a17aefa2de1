// Delays all that passes between two ports of this machine: slow-link PORT TARGET-PORT ROUND-TRIP-MS.

#include <QCoreApplication>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const int delayMs = words.value(3).toInt() / 2;
    QTcpServer server;
    const auto carry = [delayMs](QTcpSocket *from, QTcpSocket *to) {
        to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        QObject::connect(from, &QTcpSocket::readyRead, to, [=] {
            QTimer::singleShot(delayMs, Qt::PreciseTimer, to, [to, bytes = from->readAll()] { to->write(bytes); });
        });
        QObject::connect(from, &QTcpSocket::disconnected, to,
                         [=] { QTimer::singleShot(delayMs, Qt::PreciseTimer, to, &QTcpSocket::disconnectFromHost); });
    };
    QObject::connect(&server, &QTcpServer::newConnection, [&] {
        QTcpSocket *near = server.nextPendingConnection();
        auto *far = new QTcpSocket(near);
        far->connectToHost(QHostAddress::LocalHost, words.value(2).toUShort());
        far->waitForConnected();
        carry(near, far);
        carry(far, near);
    });
    return server.listen(QHostAddress::LocalHost, words.value(1).toUShort()) ? QCoreApplication::exec() : 1;
}
