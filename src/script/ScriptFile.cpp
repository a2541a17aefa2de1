#include "script/ScriptFile.h"

#include "core/Files.h"

#include <QStringDecoder>

namespace slipway {

Result<QByteArray> readScript(const QString &path)
{
    // Bytes, not text: a script may hold any encoding, or an archive, and must arrive as it is.
    return readFile(path, maxScriptBytes).map([](QByteArray script) {
        if (constexpr QByteArrayView byteOrderMark("\xef\xbb\xbf"); script.startsWith(byteOrderMark))
            script.remove(0, byteOrderMark.size());
        const bool hasDosLineEnds = script.left(script.indexOf('\n') + 1).endsWith("\r\n");
        return hasDosLineEnds ? script.replace("\r\n", "\n") : script;
    });
}

QString plainScript(QString script)
{
    if (script.startsWith(QChar::ByteOrderMark))
        script.remove(0, 1);
    return script.contains('\r') ? script.replace("\r\n", "\n").replace('\r', '\n') : script;
}

QString scriptText(const QByteArray &bytes)
{
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless)(bytes);
}

} // namespace slipway
