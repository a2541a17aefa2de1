#include "platform/Isolation.h"

#include "platform/windows/Win32.h"

namespace slipway {

void isolate(QProcess &process)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

void killIsolated(QProcess &process)
{
    process.kill();
}

} // namespace slipway
