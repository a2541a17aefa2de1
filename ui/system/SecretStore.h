#pragma once

#include <QString>

#include <functional>
#include <optional>

/// The system's store of passwords, through QtKeychain or, where there is none for Qt 6, through libsecret.
namespace slipway::ui::secrets {

using WhenWritten = std::function<void(const std::optional<QString> &failure)>;
/// It gets an empty one if there is none.
using WhenRead = std::function<void(const QString &secret)>;

// Each goes on from the event loop.
void write(const QString &service, const QString &account, const QString &secret, const WhenWritten &done);
void read(const QString &service, const QString &account, const WhenRead &done);
void remove(const QString &service, const QString &account);

} // namespace slipway::ui::secrets
