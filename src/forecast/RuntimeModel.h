#pragma once

#include "engine/Random.h"
#include "engine/Types.h"

#include <deque>
#include <map>
#include <unordered_map>
#include <vector>

namespace slipway {

/// How much of their time limits a cluster's jobs really use. docs/planning.md gives the method.
class RuntimeModel
{
public:
    /// Jobs that are alike in all of these were submitted as one batch, such as an array or a loop over parameters.
    struct Kind
    {
        static constexpr engine::Time slotLength = 30;

        engine::OwnerId owner = 0;
        engine::Time limit = 0;
        int cpus = 0;
        engine::Time slot = 0; ///< The time of submission, in slots.

        [[nodiscard]] std::uint64_t hash() const
        {
            return static_cast<std::uint64_t>(slot * 1'000'003 + limit * 1009 + cpus) * 8191 + owner;
        }
        auto operator<=>(const Kind &) const = default;
    };

    void addSubmitted(Kind kind) { ++m_batches[kind].jobs; }
    /// The same for all jobs at once, keeping nothing of those that came alone.
    void addBatches(std::vector<Kind> submitted);
    /// In the order in which they ended.
    void addEnded(Kind kind, engine::Time runtime);
    /// All that is known of it is that it takes longer than this. Short jobs end first, so without these the ended
    /// ones would mislead. Its batch, if it has one, must be known already.
    void addRunning(Kind kind, engine::Time elapsed);

    /// A runtime for a job that has run for `elapsed` so far. Jobs of one batch take about as long as each other in the
    /// same trial.
    [[nodiscard]] engine::Time draw(Kind kind, engine::Time elapsed, engine::Random &random, std::uint64_t trial) const;
    /// Whether its owner has run enough such jobs for a draw to say something about this one.
    [[nodiscard]] bool knows(Kind kind) const;
    [[nodiscard]] std::size_t endedJobs() const { return m_endedJobs; }

private:
    struct Use
    {
        double share = 0; ///< Of the limit.
        bool hasEnded = true;
    };
    using Pool = std::deque<Use>;

    struct KindHash
    {
        std::size_t operator()(Kind kind) const { return kind.hash(); }
    };

    struct Batch
    {
        int jobs = 0;
        engine::Time longestRunning = 0;
        std::vector<engine::Time> runtimes;
    };

    [[nodiscard]] engine::Time drawAlone(Kind kind, engine::Time elapsed, engine::Random &random) const;
    void add(Kind kind, Use use);
    /// From 0 to 1: how far a user's earlier jobs have foretold the next one better than anyone's did.
    [[nodiscard]] double trustInUsers() const;

    Pool m_everyone;
    std::map<engine::OwnerId, Pool> m_byOwner;
    std::map<std::pair<engine::OwnerId, engine::Time>, Pool> m_byOwnerAndLimit;
    std::unordered_map<Kind, Batch, KindHash> m_batches;
    std::deque<double> m_ratiosInBatches; ///< Of a runtime to that of the first job of its batch.
    double m_errorOfOwn = 0;
    double m_errorOfAnyone = 0;
    std::size_t m_endedJobs = 0;
};

} // namespace slipway
