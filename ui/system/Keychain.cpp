#include "ui/system/Keychain.h"

#include "core/Tr.h"
#include "ui/system/SecretStore.h"

#include <QSettings>

namespace slipway::ui::keychain {
namespace {

constexpr auto service = "Slipway";
constexpr auto accountsKey = "accountsInKeychain";

QStringList accounts()
{
    return QSettings().value(accountsKey).toStringList();
}

} // namespace

void remember(const QString &account, const QString &password, const std::function<void(const Error &)> &failed)
{
    secrets::write(service, account, password, [=](const std::optional<QString> &failure) {
        if (failure)
            failed({ErrorKind::Refused, Tr::tr("The password was not remembered, since the keychain cannot be used."),
                    *failure});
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
    secrets::read(service, account, done);
}

void forget(const QString &account)
{
    if (QStringList known = accounts(); known.removeOne(account)) {
        QSettings().setValue(accountsKey, known);
        secrets::remove(service, account);
    }
}

} // namespace slipway::ui::keychain
