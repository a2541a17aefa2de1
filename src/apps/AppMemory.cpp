#include "apps/AppMemory.h"

#include "core/Files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLockFile>

namespace slipway {
namespace {

constexpr auto fileName = "apps.json";

auto isNamed(const QString &launcher, const QString &preset)
{
    return [=](const Remembered::Preset &kept) { return kept.name == preset && kept.order.launcher.name == launcher; };
}

} // namespace

// For core/JsonFields.h.

void describe(Remembered::Preset &preset, const auto &field)
{
    field("preset", preset.name);
    describe(preset.order, field);
}

void describe(Remembered::Terminal &terminal, const auto &field)
{
    field("key", terminal.key);
    field("job", terminal.jobId);
    field("visit", terminal.isVisit);
    describe(terminal.order, field);
}

void describe(Remembered &remembered, const auto &field)
{
    field("presets", remembered.presets);
    field("terminals", remembered.terminals);
    field("ports", remembered.ports);
}

const LaunchOrder *Remembered::find(const QString &launcher, const QString &preset) const
{
    const auto found = std::ranges::find_if(presets, isNamed(launcher, preset));
    return found == presets.end() ? nullptr : &found->order;
}

QStringList Remembered::presetsOf(const QString &launcher) const
{
    QStringList names;
    for (const Preset &preset : presets) {
        if (!preset.name.isEmpty() && preset.order.launcher.name == launcher)
            names.append(preset.name);
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

void Remembered::keep(const Preset &preset)
{
    forget(preset.order.launcher.name, preset.name);
    presets.append(preset);
}

void Remembered::forget(const QString &launcher, const QString &preset)
{
    presets.removeIf(isNamed(launcher, preset));
}

Result<Remembered> AppMemory::load() const
{
    constexpr qint64 maxBytes = 16 << 20;
    const QString path = m_kept.pathFor(fileName);
    if (!QFileInfo::exists(path))
        return {};
    return readFile(path, maxBytes).and_then([&path](const QByteArray &bytes) -> Result<Remembered> {
        const QJsonObject object = QJsonDocument::fromJson(bytes).object();
        Remembered remembered;
        if (object["version"] != Remembered::formatVersion || readFields(object, remembered))
            return fail(ErrorKind::BadInput, Tr::tr("%1 is damaged, or is from a newer Slipway.").arg(path),
                        Tr::tr("Until it is removed, launchers remember nothing."));
        return remembered;
    });
}

Result<> AppMemory::change(const std::function<void(Remembered &)> &change) const
{
    if (m_kept.isNull())
        return {};
    const QString path = m_kept.pathFor(fileName);
    QLockFile lock(path + ".lock");
    lock.tryLock(std::chrono::milliseconds(1000)); // On a full disk the write itself gives the better error.
    return load().and_then([&](Remembered remembered) {
        change(remembered);
        QJsonObject object = toJson(remembered).toObject();
        object["version"] = Remembered::formatVersion;
        return writePrivateFile(path, QJsonDocument(object).toJson());
    });
}

} // namespace slipway
