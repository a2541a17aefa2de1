// GLib has a field named "signals", which Qt would replace.
#pragma push_macro("signals")
#undef signals
#include <libsecret/secret.h>
#pragma pop_macro("signals")

#include "ui/system/SecretStore.h"

#include <memory>

namespace slipway::ui::secrets {
namespace {

/// QtKeychain's own, so that either build of Slipway finds what the other has kept.
const SecretSchema schema{"org.qt.keychain",
                          SECRET_SCHEMA_DONT_MATCH_NAME,
                          {{"user", SECRET_SCHEMA_ATTRIBUTE_STRING},
                           {"server", SECRET_SCHEMA_ATTRIBUTE_STRING},
                           {"type", SECRET_SCHEMA_ATTRIBUTE_STRING}}};

} // namespace

// Qt's event loop on Linux is GLib's, so the answers come on the window's thread.

void write(const QString &service, const QString &account, const QString &secret, const WhenWritten &done)
{
    const auto finish = [](GObject *, GAsyncResult *result, gpointer context) {
        const std::unique_ptr<WhenWritten> tell(static_cast<WhenWritten *>(context));
        g_autoptr(GError) error = nullptr;
        secret_password_store_finish(result, &error);
        (*tell)(error ? std::optional(QString::fromUtf8(error->message)) : std::nullopt);
    };
    secret_password_store(&schema, SECRET_COLLECTION_DEFAULT, qUtf8Printable(service), qUtf8Printable(secret), nullptr,
                          finish, new WhenWritten(done), "user", qUtf8Printable(account), "server",
                          qUtf8Printable(service), "type", "plaintext", nullptr);
}

void read(const QString &service, const QString &account, const WhenRead &done)
{
    const auto finish = [](GObject *, GAsyncResult *result, gpointer context) {
        const std::unique_ptr<WhenRead> tell(static_cast<WhenRead *>(context));
        const std::unique_ptr<gchar, decltype(&secret_password_free)> secret(
            secret_password_lookup_finish(result, nullptr), secret_password_free);
        (*tell)(QString::fromUtf8(secret.get()));
    };
    secret_password_lookup(&schema, nullptr, finish, new WhenRead(done), "user", qUtf8Printable(account), "server",
                           qUtf8Printable(service), "type", "plaintext", nullptr);
}

void remove(const QString &service, const QString &account)
{
    secret_password_clear(&schema, nullptr, nullptr, nullptr, "user", qUtf8Printable(account), "server",
                          qUtf8Printable(service), nullptr);
}

} // namespace slipway::ui::secrets
