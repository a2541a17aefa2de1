#include "script/Passages.h"

#include "core/Files.h"

namespace slipway {

QString passage(const QString &fileName)
{
    constexpr qint64 maxBytes = 32 << 10;
    return readTextFile(":/scripts/" + fileName, maxBytes).value().section('\n', 1);
}

} // namespace slipway
