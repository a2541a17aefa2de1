#pragma once

#include "core/Result.h"
#include "schedulers/Traits.h"

namespace slipway {

/// An Apptainer or Singularity image, and how to run in it. The texts are as the user typed them.
struct Container
{
    QString image;
    QString binds;     ///< With commas between them.
    QString variables; ///< As "NAME=value, OTHER=value".
    QString overlay;
    QString options; ///< Any others, as words of a shell.
    QString cache;   ///< For an image that is downloaded.
    bool cleansEnvironment = false;
    bool unpacks = false; ///< For where it cannot be mounted.

    bool operator==(const Container &) const = default;
};

void describe(Container &container, const auto &field)
{
    field("image", container.image);
    field("binds", container.binds);
    field("variables", container.variables);
    field("overlay", container.overlay);
    field("container_options", container.options);
    field("cache", container.cache);
    field("clean_environment", container.cleansEnvironment);
    field("unpack", container.unpacks);
}

/// One word for bash. A "~" that starts a path, $NAME and ${NAME} keep their meaning, and all else stays text.
/// A variable that is not set ends the script.
QString quoteExpanding(const QString &text);

/// Lines for bash that set $runtime, or end the script.
QString findContainerRuntime();

/// Lines for bash that define the command `container`, as in `container exec PROGRAM` or `container shell`.
Result<QString> containerCommand(const Container &container, const SchedulerTraits &scheduler);

/// Empty if the script has no such block as withContainer() writes.
std::optional<Container> containerOf(const QString &script);

/// Has the commands of a bash script run in the image, or with no image no longer. Where they start tasks with srun or
/// mpirun, which an image lacks, they stay on the node and each task runs in the image.
Result<QString> withContainer(const QString &script, const Container &container, const SchedulerTraits &scheduler);

} // namespace slipway
