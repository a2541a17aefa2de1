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
                                     {&m_byOwnerAndLimit[{kind.owner, kind.limit}], keptOfKind}}) {
        pool->push_back(use);
        if (pool->size() > most && use.hasEnded)
            pool->pop_front();
    }
}

void RuntimeModel::addBatches(std::vector<Kind> submitted)
{
    std::ranges::sort(submitted);
    for (std::size_t index = 1; index < submitted.size(); ++index) {
        if (submitted[index] == submitted[index - 1]) {
            int &jobs = m_batches[submitted[index]].jobs;
            jobs = std::max(jobs, 1) + 1;
        }
    }
}

void RuntimeModel::addEnded(Kind kind, engine::Time runtime)
{
    const double share = static_cast<double>(runtime) / scaleOf(kind.limit);
    if (const Pool &own = m_byOwnerAndLimit[{kind.owner, kind.limit}]; !own.empty()) {
        m_errorOfOwn += std::min(std::abs(share - own.back().share), 1.0);
        m_errorOfAnyone += std::min(std::abs(share - m_everyone[m_everyone.size() / 2].share), 1.0);
    }
    ++m_endedJobs;
    std::vector<engine::Time> &others = m_batches[kind].runtimes;
    if (!others.empty())
        m_ratiosInBatches.push_back(static_cast<double>(runtime + 1) / static_cast<double>(others.front() + 1));
    if (m_ratiosInBatches.size() > keptOfEveryone)
        m_ratiosInBatches.pop_front();
    // One large batch must not pass for the habits of the whole cluster.
    if (others.size() < 2)
        add(kind, {share});
    others.push_back(runtime);
}

void RuntimeModel::addRunning(Kind kind, engine::Time elapsed)
{
    bool isFirst = true;
    if (const auto found = m_batches.find(kind); found != m_batches.end()) {
        Batch &batch = found->second;
        isFirst = batch.longestRunning == 0 && batch.runtimes.empty();
        batch.longestRunning = std::max(batch.longestRunning, elapsed);
    }
    // Beside a long record, these would only be noise.
    if (isFirst && m_endedJobs < keptOfEveryone / 4 && m_everyone.size() < keptOfEveryone)
        add(kind, {static_cast<double>(elapsed) / scaleOf(kind.limit), false});
}

bool RuntimeModel::knows(Kind kind) const
{
    constexpr std::ptrdiff_t enough = 3;
    const auto batch = m_batches.find(kind);
    const auto own = m_byOwnerAndLimit.find({kind.owner, kind.limit});
    return (batch != m_batches.end() && !batch->second.runtimes.empty()) ||
           (own != m_byOwnerAndLimit.end() && std::ranges::count(own->second, true, &Use::hasEnded) >= enough);
}

double RuntimeModel::trustInUsers() const
{
    // Until there is evidence, users are taken to be somewhat like themselves.
    const double gain = 1 - (m_errorOfOwn + 0.4) / (m_errorOfAnyone + 0.5);
    return std::clamp(3 * (gain - 0.1), 0.0, 0.95);
}

engine::Time RuntimeModel::draw(Kind kind, engine::Time elapsed, engine::Random &random, std::uint64_t trial) const
{
    const auto found = m_batches.find(kind);
    if (found == m_batches.end() || found->second.jobs < 2)
        return drawAlone(kind, elapsed, random);
    const Batch &batch = found->second;
    engine::Random shared(trial, kind.hash());
    const auto typical = static_cast<double>(
        batch.runtimes.empty() ? drawAlone(kind, batch.longestRunning, shared)
                               : batch.runtimes[random.between(0, static_cast<int>(batch.runtimes.size()) - 1)]);

    // Until there is evidence, a batch is taken to be somewhat alike.
    constexpr int doubt = 4;
    constexpr double usualSpread = 0.25;
    constexpr int maxTries = 8;
    for (int tries = 0; tries < maxTries; ++tries) {
        const auto picked =
            static_cast<std::size_t>(random.between(0, static_cast<int>(m_ratiosInBatches.size()) + doubt - 1));
        const double ratio =
            picked < m_ratiosInBatches.size() ? m_ratiosInBatches[picked] : random.logNormal(1, usualSpread);
        if (const double runtime = random.chance(0.5) ? typical * ratio : typical / ratio;
            runtime > static_cast<double>(elapsed))
            return std::llround(std::ceil(std::min<double>(runtime, engine::unlimited)));
    }
    return drawAlone(kind, elapsed, random);
}

engine::Time RuntimeModel::drawAlone(Kind kind, engine::Time elapsed, engine::Random &random) const
{
    const double scale = scaleOf(kind.limit);
    const auto runtimeOf = [&](double share) {
        return std::max<engine::Time>(std::llround(share * scale), elapsed + 1);
    };
    const bool asksOwn = random.chance(trustInUsers());
    const auto ofKind = asksOwn ? m_byOwnerAndLimit.find({kind.owner, kind.limit}) : m_byOwnerAndLimit.end();
    const auto ofOwner = asksOwn ? m_byOwner.find(kind.owner) : m_byOwner.end();

    // Drawing a job that still runs moves on to those that ran longer, which is the Kaplan-Meier estimate.
    double floor = elapsed > 0 ? static_cast<double>(elapsed) / scale : -1e-9;
    while (true) {
        std::optional<Use> use =
            ofKind == m_byOwnerAndLimit.end() ? std::nullopt : pickAbove(ofKind->second, floor, 1, random);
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
