#pragma once

#include <QUuid>

namespace slipway {

/// 32 hexadecimal digits that nobody can guess, for markers and tags.
inline QByteArray randomToken()
{
    return QUuid::createUuid().toByteArray(QUuid::Id128);
}

} // namespace slipway
