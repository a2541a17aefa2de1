#pragma once

#include "engine/Random.h"
#include "engine/Types.h"

#include <deque>
#include <map>

namespace slipway {

/// How much of their time limits a cluster's jobs really use. docs/planning.md gives the method.
class RuntimeModel
{
public:
    struct Kind
    {
        engine::OwnerId owner = 0;
        engine::Time limit = 0;

        auto operator<=>(const Kind &) const = default;
    };

    /// In the order in which they ended.
    void addEnded(Kind kind, engine::Time runtime);
    /// All that is known of it is that it takes longer than this. Short jobs end first, so without these the ended
    /// ones would mislead.
    void addRunning(Kind kind, engine::Time elapsed);

    /// A runtime for a job that has run for `elapsed` so far.
    [[nodiscard]] engine::Time draw(Kind kind, engine::Time elapsed, engine::Random &random) const;
    [[nodiscard]] std::size_t endedJobs() const { return m_endedJobs; }

private:
    struct Use
    {
        double share = 0; ///< Of the limit.
        bool hasEnded = true;
    };
    using Pool = std::deque<Use>;

    void add(Kind kind, Use use);
    /// From 0 to 1: how far a user's earlier jobs have foretold the next one better than anyone's did.
    [[nodiscard]] double trustInUsers() const;

    Pool m_everyone;
    std::map<engine::OwnerId, Pool> m_byOwner;
    std::map<Kind, Pool> m_byKind;
    double m_errorOfOwn = 0;
    double m_errorOfAnyone = 0;
    std::size_t m_endedJobs = 0;
};

} // namespace slipway
