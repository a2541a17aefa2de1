#include "ui/system/SecretStore.h"

#include <QSysInfo>

#include <qt6keychain/keychain.h>

namespace slipway::ui::secrets {
namespace {

/// It deletes itself.
template <typename Job>
Job *start(const QString &service, const QString &account)
{
    auto *job = new Job(service);
    // Windows' Credential Manager shows only the key, and has one list for all programs.
    job->setKey(QSysInfo::kernelType() == "winnt" ? service + '/' + account : account);
    job->start();
    return job;
}

} // namespace

void write(const QString &service, const QString &account, const QString &secret, const WhenWritten &done)
{
    auto *job = start<QKeychain::WritePasswordJob>(service, account);
    job->setTextData(secret);
    QObject::connect(job, &QKeychain::Job::finished, job, [=] {
        done(job->error() == QKeychain::NoError ? std::nullopt : std::optional(job->errorString()));
    });
}

void read(const QString &service, const QString &account, const WhenRead &done)
{
    auto *job = start<QKeychain::ReadPasswordJob>(service, account);
    QObject::connect(job, &QKeychain::Job::finished, job, [=] { done(job->textData()); });
}

void remove(const QString &service, const QString &account)
{
    start<QKeychain::DeletePasswordJob>(service, account);
}

} // namespace slipway::ui::secrets
