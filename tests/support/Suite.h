#pragma once

#include "core/Result.h"

#include <QTest>

#include <functional>
#include <memory>

namespace slipway::test {

bool addSuite(const char *name, std::function<std::unique_ptr<QObject>()> make);
/// Runs the suite that the first argument names, in a home of its own. The other arguments are Qt Test's.
int runSuite(QStringList arguments);

/// A file of this project.
QString sourcePath(const QString &relative);
/// Other people's data, which is not part of the project. Empty without SLIPWAY_SAMPLES.
QString samplePath(const QString &relative);
/// A path that nothing has used, in a folder of its own.
QString scratchPath(const QString &name);
QString scratchFile(const QString &name, const QByteArray &content);
QByteArray contentOf(const QString &path);

struct ProgramRun
{
    int status = -1;
    QByteArray out;
    QString err;
};
/// Runs a program that was built beside the tests.
ProgramRun runProgram(const QString &name, const QStringList &arguments);

template <typename T>
QString messageOf(const Result<T> &result)
{
    return result ? QString() : result.error().fullText();
}

template <typename T>
std::optional<ErrorKind> kindOf(const Result<T> &result)
{
    return result ? std::nullopt : std::optional(result.error().kind);
}

} // namespace slipway::test

#define SLIPWAY_SUITE(Class) \
    [[maybe_unused]] static const bool isAdded = \
        slipway::test::addSuite(#Class, [] { return std::make_unique<Class>(); });

#define VERIFY_OK(result) QCOMPARE(slipway::test::messageOf(result), QString())

#define VERIFY_CONTAINS(text, part) \
    do { \
        const QString &searchedText = (text); \
        QVERIFY2(searchedText.contains(part), qUtf8Printable(searchedText)); \
    } while (false)

#define REQUIRE_SAMPLES() \
    if (slipway::test::samplePath(".").isEmpty()) \
    QSKIP("SLIPWAY_SAMPLES is not set")
