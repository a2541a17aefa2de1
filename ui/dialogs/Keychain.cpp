#include "ui/dialogs/Keychain.h"

#include "core/Tr.h"

#include <QSettings>

#include <qt6keychain/keychain.h>

namespace slipway::ui::keychain {
namespace {

constexpr auto service = "Slipway";
constexpr auto accountsKey = "accountsInKeychain";

QStringList accounts()
{
    return QSettings().value(accountsKey).toStringList();
}

/// It starts from the event loop, and deletes itself.
template <typename Job>
Job *start(const QString &account)
{
    auto *job = new Job(service);
    job->setKey(account);
    job->start();
    return job;
}

} // namespace

void remember(const QString &account, const QString &password, const std::function<void(const Error &)> &failed)
{
    auto *job = start<QKeychain::WritePasswordJob>(account);
    job->setTextData(password);
    QObject::connect(job, &QKeychain::Job::finished, job, [=] {
        if (job->error() != QKeychain::NoError)
            failed({ErrorKind::Refused, Tr::tr("The password was not remembered, since the keychain cannot be used."),
                    job->errorString()});
        else if (!accounts().contains(account))
            QSettings().setValue(accountsKey, accounts() << account);
    });
}

void recall(const QString &account, const std::function<void(const QString &)> &done)
{
    if (!accounts().contains(account)) {
        done({});
        return;
    }
    auto *job = start<QKeychain::ReadPasswordJob>(account);
    QObject::connect(job, &QKeychain::Job::finished, job, [=] { done(job->textData()); });
}

void forget(const QString &account)
{
    if (QStringList known = accounts(); known.removeOne(account)) {
        QSettings().setValue(accountsKey, known);
        start<QKeychain::DeletePasswordJob>(account);
    }
}

} // namespace slipway::ui::keychain
