#include "recipes/Templates.h"

#include "backend/profile/TomlFields.h"
#include "backend/profile/TomlText.h"
#include "core/Files.h"
#include "script/ScriptFile.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace slipway {
namespace {

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/slipway/templates"};
}

QString pathOf(const QString &name)
{
    return folder().filePath(QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + ".toml");
}

} // namespace

Result<JobTemplate> readTemplate(const QString &path)
{
    JobTemplate read{QFileInfo(path).completeBaseName()};
    if (!path.endsWith(".toml", Qt::CaseInsensitive))
        return readTextFile(path, maxScriptBytes).map([&read](const QString &script) {
            return JobTemplate{read.name, script};
        });
    const auto readFields = [&read](TomlFields &root) {
        root.checkVersion(JobTemplate::formatVersion);
        root.require({"script"});
        read = {root.text("name").value_or(read.name), root.text("script").value_or(QString())};
    };
    return readTomlFile(path, 2 * maxScriptBytes, readFields).map([&read] { return read; });
}

Result<> writeTemplate(const QString &path, const JobTemplate &saved)
{
    TomlText out;
    out.count("version", JobTemplate::formatVersion);
    out.text("name", saved.name);
    out.lines("script", saved.script);
    return writeFile(path, out.result());
}

QList<JobTemplate> TemplateShelf::all(QList<Error> &faults)
{
    QList<JobTemplate> templates;
    for (const QFileInfo &file : folder().entryInfoList({"*.toml"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const Result<JobTemplate> read = readTemplate(file.filePath());
        // The file's name is what the other functions find it by.
        if (read)
            templates.append({QUrl::fromPercentEncoding(file.completeBaseName().toUtf8()), read->script});
        else
            faults.append(read.error());
    }
    return templates;
}

bool TemplateShelf::has(const QString &name)
{
    return QFileInfo::exists(pathOf(name));
}

Result<> TemplateShelf::save(const JobTemplate &saved)
{
    if (saved.name.trimmed().isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("A template needs a name."));
    makePrivateFolder(folder().path());
    return writeTemplate(pathOf(saved.name), saved);
}

Result<QString> TemplateShelf::import(const QString &path)
{
    return readTemplate(path).and_then([](JobTemplate read) {
        const QString stem = read.name;
        for (int number = 2; has(read.name); ++number)
            read.name = stem + ' ' + QString::number(number);
        return save(read).map([&read] { return read.name; });
    });
}

Result<> TemplateShelf::remove(const QString &name)
{
    QFile file(has(name) ? pathOf(name) : folder().filePath(name + ".toml"));
    if (!file.remove())
        return fail(ErrorKind::Refused, Tr::tr("Cannot delete %1: %2").arg(file.fileName(), file.errorString()));
    return {};
}

} // namespace slipway
