#pragma once

#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace slipway::test {

/// One tab of a headless Chromium, steered through the DevTools protocol. It can look up no name, so it stays on
/// this machine.
class Chromium
{
public:
    explicit Chromium(const QUrl &url)
    {
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start("sh", {"-c", R"(exec chromium-headless-shell "$@" 3<&0 4>&1 >&2)", "sh", "--no-sandbox",
                               "--disable-gpu", "--no-proxy-server",
                               "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--window-size=1280,800",
                               "--remote-debugging-pipe", "--user-data-dir=" + scratchPath("chromium")});
        const QJsonValue tab = call("Target.createTarget", {{"url", url.toString()}})["targetId"];
        m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"].toString();
    }

    ~Chromium()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Chromium)

    QString evaluate(const QString &expression)
    {
        return call("Runtime.evaluate", {{"expression", "String(" + expression + ')'}})["result"]
            .toObject()["value"]
            .toString();
    }

    QString text() { return evaluate("document.body?.innerText"); }

    [[nodiscard]] bool shows(const QString &words, int timeoutMs = 60'000)
    {
        return QTest::qWaitFor(
            [&] {
                QTest::qWait(200);
                return text().contains(words);
            },
            timeoutMs);
    }

    /// Types the code into the last cell of the notebook on view, and runs it.
    void runCell(const QString &code)
    {
        evaluate("[...document.querySelectorAll('.jp-CodeCell .cm-content')].at(-1).focus()");
        call("Input.insertText", {{"text", code}});
        constexpr int shift = 8;
        for (const char *type : {"rawKeyDown", "keyUp"})
            call("Input.dispatchKeyEvent", {{"type", type},
                                            {"key", "Enter"},
                                            {"code", "Enter"},
                                            {"windowsVirtualKeyCode", 13},
                                            {"modifiers", shift}});
    }

    QJsonObject call(const QString &method, const QJsonObject &parameters)
    {
        QJsonObject request{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
        if (!m_session.isEmpty())
            request.insert("sessionId", m_session);
        m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
        QJsonObject answer;
        const auto hasAnswered = [&] {
            m_heard += m_process.readAll();
            for (qsizetype end = 0; answer["id"] != m_lastId && (end = m_heard.indexOf('\0')) >= 0;
                 m_heard.remove(0, end + 1))
                answer = QJsonDocument::fromJson(m_heard.first(end)).object();
            return answer["id"] == m_lastId;
        };
        return QTest::qWaitFor(hasAnswered, 30'000) ? answer["result"].toObject() : QJsonObject();
    }

private:
    QProcess m_process;
    QByteArray m_heard;
    QString m_session;
    int m_lastId = 0;
};

inline constexpr auto emptyNotebook =
    R"({"cells": [{"cell_type": "code", "id": "a", "metadata": {}, "source": [], "outputs": [],
"execution_count": null}], "metadata": {"kernelspec": {"name": "python3", "display_name": "Python"}}, "nbformat": 4, "nbformat_minor": 5})";

} // namespace slipway::test
