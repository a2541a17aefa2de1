#include "core/Gzip.h"

#include <zlib.h>

namespace slipway {

std::optional<QByteArray> gunzip(QByteArray packed, qsizetype maxBytes)
{
    constexpr int withGzipHeader = MAX_WBITS + 16;
    QByteArray bytes(maxBytes, Qt::Uninitialized);
    z_stream stream{.next_in = reinterpret_cast<Bytef *>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef *>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool isWhole = inflateInit2(&stream, withGzipHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes.first(static_cast<qsizetype>(stream.total_out))) : std::nullopt;
}

} // namespace slipway
