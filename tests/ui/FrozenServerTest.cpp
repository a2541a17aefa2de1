#include "core/Files.h"
#include "files/Transfer.h"
#include "session/OpenBackend.h"
#include "tests/support/LabCluster.h"
#include "tests/support/Sshd.h"
#include "tests/ui/Window.h"

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

/// The lab, whose sshd is stopped by a signal in the midst of the next script that holds `trigger`.
struct Freezing final : Transport
{
    struct Plan
    {
        std::atomic<const char *> trigger = nullptr;
        std::atomic<bool> isFrozen = false;
    };

    explicit Freezing(Plan &shared, std::stop_token stop)
        : plan(shared)
        , lab(labTarget("labbash"), prompter, std::move(stop), {.patience = 4s})
    {}

    Result<CommandOutput> execute(const Call &call) override
    {
        const QByteArray &script = call.script;
        if (const char *trigger = plan.trigger; !trigger || !script.contains(trigger))
            return lab.execute(call);
        plan.trigger = nullptr;
        plan.isFrozen = true;
        const auto thaw = qScopeGuard([this] { plan.isFrozen = false; });
        return lab.run(QByteArray(findOwnSshd) + "kill -STOP $sshd; (sleep 12; kill -9 $sshd) >/dev/null 2>&1 &\n" +
                           script,
                       call.timeout, call.streams);
    }

    Plan &plan;
    ScriptedPrompter prompter;
    SshTransport lab;
};

} // namespace

class FrozenServerTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addBothClients(); }

    void init()
    {
        REQUIRE_LAB();
        chooseClient();
        m_app =
            std::make_unique<Window>(SessionSetup{.open = [this](const ClusterSource &, const BackendContext &context) {
                return LiveBackend::open(std::make_unique<Freezing>(m_plan, context.stop));
            }});
        m_app->workspace.open(ClusterSource::ofConnection({"lab", labTarget("labbash"), {1s, 1s}}));
        QTRY_VERIFY_WITH_TIMEOUT(m_app->workspace.snapshot(), labTimeoutMs);
    }

    void cleanup() { m_app.reset(); }

    void inAPoll()
    {
        m_plan.trigger = "squeue --all";
        useTheWindowWhileFrozen();
        QTRY_VERIFY_WITH_TIMEOUT(Window::textOf("connectionNotice").contains("stopped answering"), labTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(!Window::find("connectionNotice"), labTimeoutMs);
    }

    void inATransfer()
    {
        const LabCluster lab("labbash");
        const QString file = scratchFile("data", QByteArray(20'000'000, 'x'));
        const auto upload = [&](std::optional<std::optional<Error>> &outcome) {
            const auto *transfer = new Transfer(*m_app->workspace.session(), Copier::upload({file}, lab.folder),
                                                m_app->workspace.session());
            connect(transfer, &Transfer::finished, this,
                    [&outcome](const std::optional<Error> &problem) { outcome = problem; });
        };
        std::optional<std::optional<Error>> broken;
        std::optional<std::optional<Error>> whole;
        m_plan.trigger = "wc -c";
        upload(broken);
        useTheWindowWhileFrozen();
        QTRY_VERIFY_WITH_TIMEOUT(broken, labTimeoutMs);
        QVERIFY(*broken);
        QCOMPARE(lab.files.list(lab.folder)->entries.value(0).name, QString());
        upload(whole);
        QTRY_VERIFY_WITH_TIMEOUT(whole, labTimeoutMs);
        QVERIFY(!*whole && contentOf(lab.folder + "/data") == contentOf(file));
    }

    void inASubmission()
    {
        const QString name = "frozen-" + QString::fromLatin1(randomToken());
        const auto tidy = qScopeGuard([&name] { outputOf("scancel", {"-n", name}); });
        Window::click("submitPage");
        Window::startFrom("serial");
        Window::type("jobName", name);
        m_plan.trigger = "--comment=";
        Window::click("submit");
        useTheWindowWhileFrozen();
        QTRY_VERIFY_WITH_TIMEOUT(Window::textOf("eventNotice").contains(name), labTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(outputOf("sacct", {"-anXP", "--name", name, "-o", "JobName"}), name, labTimeoutMs);
    }

private:
    void useTheWindowWhileFrozen() const
    {
        QTRY_VERIFY_WITH_TIMEOUT(m_plan.isFrozen, labTimeoutMs);
        Window::click("jobsPage");
        Window::click("clusterPage");
        QVERIFY(Window::find("heatmap") && m_plan.isFrozen);
    }

    Freezing::Plan m_plan;
    std::unique_ptr<Window> m_app;
};

SLIPWAY_SUITE(FrozenServerTest)
#include "FrozenServerTest.moc"
