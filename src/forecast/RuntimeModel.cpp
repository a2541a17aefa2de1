#include "forecast/RuntimeModel.h"

#include <algorithm>
#include <optional>

namespace slipway {
namespace {

constexpr std::size_t keptOfEveryone = 2000;
constexpr std::size_t keptOfOwner = 40;
constexpr std::size_t keptOfKind = 6;

/// A job without a limit is measured against a day.
double scaleOf(engine::Time limit)
{
    return static_cast<double>(limit >= engine::unlimited ? 86400 : std::max<engine::Time>(limit, 1));
}

/// One of the uses above `floor`. A pool that has few of them often gives none, so that a wider one is asked.
template <typename Pool>
auto pickAbove(const Pool &pool, double floor, double doubt, engine::Random &random)
    -> std::optional<typename Pool::value_type>
{
    constexpr int maxTries = 30;
    const auto size = static_cast<double>(pool.size());
    for (int tries = 0; tries < maxTries; ++tries) {
        const double position = random.uniform(0, size + doubt * std::max(1 - floor, 0.1));
        if (position >= size)
            break;
        if (const auto &use = pool[static_cast<std::size_t>(position)]; use.share > floor)
            return use;
    }
    return {};
}

} // namespace

void RuntimeModel::add(Kind kind, Use use)
{
    for (const auto &[pool, most] : {std::pair(&m_everyone, keptOfEveryone),
                                     {&m_byOwner[kind.owner], keptOfOwner},
                                     {&m_byKind[kind], keptOfKind}}) {
        pool->push_back(use);
        if (pool->size() > most && use.hasEnded)
            pool->pop_front();
    }
}

void RuntimeModel::addEnded(Kind kind, engine::Time runtime)
{
    const double share = static_cast<double>(runtime) / scaleOf(kind.limit);
    if (const Pool &own = m_byKind[kind]; !own.empty()) {
        m_errorOfOwn += std::min(std::abs(share - own.back().share), 1.0);
        m_errorOfAnyone += std::min(std::abs(share - m_everyone[m_everyone.size() / 2].share), 1.0);
    }
    add(kind, {share});
    ++m_endedJobs;
}

void RuntimeModel::addRunning(Kind kind, engine::Time elapsed)
{
    // Beside a long record, these would only be noise.
    if (m_endedJobs < keptOfEveryone / 4 && m_everyone.size() < keptOfEveryone)
        add(kind, {static_cast<double>(elapsed) / scaleOf(kind.limit), false});
}

double RuntimeModel::trustInUsers() const
{
    // Until there is evidence, users are taken to be somewhat like themselves.
    const double gain = 1 - (m_errorOfOwn + 0.4) / (m_errorOfAnyone + 0.5);
    return std::clamp(3 * (gain - 0.1), 0.0, 0.95);
}

engine::Time RuntimeModel::draw(Kind kind, engine::Time elapsed, engine::Random &random) const
{
    const double scale = scaleOf(kind.limit);
    const auto runtimeOf = [&](double share) {
        return std::max<engine::Time>(std::llround(share * scale), elapsed + 1);
    };
    const bool asksOwn = random.chance(trustInUsers());
    const auto ofKind = asksOwn ? m_byKind.find(kind) : m_byKind.end();
    const auto ofOwner = asksOwn ? m_byOwner.find(kind.owner) : m_byOwner.end();

    // Drawing a job that still runs moves on to those that ran longer, which is the Kaplan-Meier estimate.
    double floor = elapsed > 0 ? static_cast<double>(elapsed) / scale : -1e-9;
    while (true) {
        std::optional<Use> use = ofKind == m_byKind.end() ? std::nullopt : pickAbove(ofKind->second, floor, 1, random);
        if (!use && ofOwner != m_byOwner.end())
            use = pickAbove(ofOwner->second, floor, 3, random);
        if (!use)
            use = pickAbove(m_everyone, floor, 6, random);
        if (!use)
            return runtimeOf(random.uniform(floor, kind.limit >= engine::unlimited ? std::max(1.0, 2 * floor) : 1.0));
        if (use->hasEnded)
            return runtimeOf(use->share);
        floor = use->share;
    }
}

} // namespace slipway
