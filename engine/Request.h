#pragma once

#include "engine/Types.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slipway::engine {

struct Memory
{
    enum class Per { Node, Cpu, Gpu };
    std::int64_t mib = 0; ///< 0 for all that the node has.
    Per per = Per::Node;

    auto operator<=>(const Memory &) const = default;
};

struct Gpus
{
    enum class Per { Job, Node, Task };
    int count = 0;
    std::string model; ///< Empty for any.
    Per per = Per::Job;

    auto operator<=>(const Gpus &) const = default;
};

/// The resources that a job asks for. A count of 0 is one that the user left open.
struct Request
{
    std::string partition; ///< Empty for the default. Of a list such as "a,b", only Policy::Slurm tries more than one.
    int minNodes = 0;
    int maxNodes = 0; ///< More than minNodes are used only where the tasks or GPUs need them.
    int tasks = 0;
    int tasksPerNode = 0;
    int cpusPerTask = 0;
    std::optional<Memory> memory;
    Gpus gpus;
    bool exclusive = false;
    std::string constraint; ///< See Constraint.
    std::vector<std::string> requiredNodes;
    std::vector<std::string> excludedNodes;
    std::string qos;
    std::string reservation; ///< The name of a Maintenance.
    std::map<std::string, int> licences;

    auto operator<=>(const Request &) const = default;
};

enum class MemoryPattern : std::uint8_t { Plateau, Growing, LateSpike };

/// What a job would do if nothing stopped it. The scheduler decides without seeing this.
struct Behaviour
{
    Time runtime = 0;
    int peakMemoryMiB = 0; ///< On each of its nodes.
    std::uint8_t exitCode = 0;
    MemoryPattern memoryPattern = MemoryPattern::Plateau;
};

struct Dependency
{
    enum class Kind { After, AfterOk, AfterNotOk, AfterAny };
    Kind kind = Kind::AfterOk;
    JobId job = 0; ///< For an array, all its tasks.
};

/// The views need to live only until Simulator::submit() returns.
struct Submission
{
    OwnerId owner = 0;
    ShapeId shape = 0;
    std::optional<Time> timeLimit; ///< Else the partition's default.
    Behaviour behaviour;
    std::optional<Time> begin;
    bool hold = false;
    std::span<const Dependency> dependencies;
    std::string_view name;
    bool singleton = false;            ///< Waits for the user's earlier jobs of the same name.
    std::span<const int> arrayIndices; ///< Ascending; empty for a plain job.
    int arrayThrottle = noLimit;
    std::optional<Time> submittedAt; ///< For a job that was in the queue before the simulation began.
};

enum class Refusal : std::uint8_t {
    UnknownPartition,
    AccountNotAllowed,
    BadConstraint,
    UnknownNode,
    TooMuchMemory,
    TooManyCpusPerNode,
    NoSuchNodes, ///< No set of the partition's nodes has all that is asked for.
    OverTimeLimit,
    OverNodeLimit,
    OverCpuLimit,
    BadArray,
    UnknownReservation,
    OverLimit,
};

} // namespace slipway::engine
