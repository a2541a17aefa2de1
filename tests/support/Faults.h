#pragma once

#include "session/ClusterSession.h"
#include "session/OpenBackend.h"

#include <atomic>

namespace slipway::test {

/// Faults that come and go on the test's word, in front of a working backend.
struct Faults
{
    std::atomic<std::optional<ErrorKind>> poll;
    std::atomic<bool> losesSubmitAnswers = false;
    std::atomic<bool> losesSearches = false;
    std::atomic<int> polls = 0;
    std::atomic<int> submits = 0;

    /// For SessionSetup::open. This object must outlive the session.
    decltype(SessionSetup::open) opener();
};

class FaultyBackend final : public ClusterBackend
{
public:
    FaultyBackend(std::unique_ptr<ClusterBackend> working, Faults &faults)
        : m_working(std::move(working))
        , m_faults(faults)
    {}

    [[nodiscard]] Capabilities capabilities() const override { return m_working->capabilities(); }

    Result<SnapshotPtr> poll(PollScope scope) override
    {
        ++m_faults.polls;
        const std::optional<ErrorKind> fault = m_faults.poll;
        return fault ? fail(*fault, "<b>No answer</b>") : m_working->poll(scope);
    }

    Result<QString> submit(const JobScript &script, const QString &tag) override
    {
        ++m_faults.submits;
        const Result<QString> id = m_working->submit(script, tag);
        return m_faults.losesSubmitAnswers ? fail(ErrorKind::OutcomeUnknown, "The link dropped.") : id;
    }

    Result<std::optional<QString>> findByTag(const QString &tag, Seconds age) override
    {
        return m_faults.losesSearches ? fail(ErrorKind::Unreachable, "The link dropped.")
                                      : m_working->findByTag(tag, age);
    }

private:
    std::unique_ptr<ClusterBackend> m_working;
    Faults &m_faults;
};

inline decltype(SessionSetup::open) Faults::opener()
{
    return
        [this](const ClusterSource &source, const BackendContext &context) -> Result<std::unique_ptr<ClusterBackend>> {
            return std::make_unique<FaultyBackend>(openBackend(source, context).value(), *this);
        };
}

} // namespace slipway::test
