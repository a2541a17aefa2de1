#pragma once

#include "core/Result.h"

#include <functional>

/// Passwords that the user asked to have remembered, in the desktop's keychain and nowhere else. For the GUI thread.
namespace slipway::ui::keychain {

void remember(const QString &account, const QString &password, const std::function<void(const Error &)> &failed);
/// Gives none if there is none. The keychain is not opened for an account that was never remembered.
void recall(const QString &account, const std::function<void(const QString &)> &done);
void forget(const QString &account);

} // namespace slipway::ui::keychain
