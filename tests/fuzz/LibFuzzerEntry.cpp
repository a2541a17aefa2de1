#include "tests/fuzz/Targets.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const slipway::fuzz::Target target = slipway::fuzz::targets().value(qEnvironmentVariable("SLIPWAY_FUZZ"));
    if (!target)
        qFatal("SLIPWAY_FUZZ must be one of: %s", qPrintable(slipway::fuzz::targets().keys().join(' ')));
    target(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    return 0;
}
