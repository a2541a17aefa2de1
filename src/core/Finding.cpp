#include "core/Finding.h"

namespace slipway {

Fix replacingLine(const QString &title, int line, const QString &text)
{
    return {title, [line, text](const QString &script) {
                QStringList lines = script.split('\n');
                lines[line - 1] = text;
                return lines.join('\n');
            }};
}

Fix removingLine(const QString &title, int line)
{
    return {title, [line](const QString &script) {
                QStringList lines = script.split('\n');
                lines.removeAt(line - 1);
                return lines.join('\n');
            }};
}

} // namespace slipway
