#include "backend/profile/TomlFields.h"
#include "core/Language.h"
#include "recipes/Recipe.h"
#include "schedulers/slurm/RequestOptions.h"

#include <QDir>
#include <QStandardPaths>

namespace slipway {
namespace {

constexpr qint64 maxRecipeBytes = 1 << 20;

/// A line that starts with "bash:" or "tcsh:" is for that shell alone. Those for tcsh follow the ones that they stand
/// for.
QList<Recipe::Passage> readPassages(const QString &text)
{
    static const QRegularExpression prefix(R"(\A(bash|tcsh): ?)");
    QList<Recipe::Passage> passages;
    QString previous;
    for (const QString &line : text.trimmed().split('\n')) {
        const QRegularExpressionMatch match = prefix.match(line);
        const QString shell = match.captured(1);
        if (shell.isEmpty() || previous.isEmpty() || (shell == "bash" && previous == "tcsh"))
            passages.emplaceBack();
        const QString content = line.mid(match.capturedLength()) + '\n';
        passages.last().bash += shell != "tcsh" ? content : QString();
        passages.last().tcsh += shell != "bash" ? content : QString();
        previous = shell;
    }
    return text.trimmed().isEmpty() ? QList<Recipe::Passage>() : passages;
}

QString prose(TomlFields &fields, const char *key)
{
    return translatedData(fields.text(key).value_or(QString()));
}

Recipe::Field readField(TomlFields &fields)
{
    static const QRegularExpression identifier(R"(\A[a-z_][a-z0-9_]*\z)");
    fields.require({"variable", "label"});
    const std::optional<QString> variable = fields.text("variable");
    if (variable && !variable->contains(identifier))
        fields.complain("variable",
                        Tr::tr("A variable's name may hold only lower-case letters, digits and underscores."));
    return {variable.value_or(QString()), prose(fields, "label"), prose(fields, "hint"),
            fields.text("default").value_or(QString()), fields.flag("path").value_or(false)};
}

void readInto(Recipe &recipe, TomlFields &root)
{
    constexpr int afterTheBuiltIn = 1000;
    root.checkVersion(Recipe::formatVersion);
    root.require({"title", "commands"});
    recipe.title = prose(root, "title");
    recipe.summary = prose(root, "summary");
    recipe.order = root.count("order", 0).value_or(afterTheBuiltIn);
    const Result<JobRequest> request =
        slurm::readOptionLine(root.text("options").value_or(QString()).simplified(), slurm::UnknownOptions::Keep);
    if (!request)
        root.complain("options", request.error().message);
    recipe.request = request.value_or(JobRequest());
    for (const QString &alternatives : root.texts("modules"))
        recipe.modules.append(alternatives.split('|'));
    recipe.setup = readPassages(root.text("setup").value_or(QString()));
    recipe.commands = readPassages(root.text("commands").value_or(QString()));
    recipe.commandsWithoutSlurm = readPassages(root.text("commands_without_slurm").value_or(QString()));
    recipe.commandsHint = prose(root, "commands_hint");
    recipe.container.image = root.text("image").value_or(QString());
    root.forEachTable("fields", [&recipe](TomlFields &fields) { recipe.fields.append(readField(fields)); });
}

} // namespace

Result<Recipe> readRecipe(const QString &path, const std::function<void(TomlFields &)> &readMore)
{
    Recipe recipe{.name = QFileInfo(path).completeBaseName().simplified()};
    return readTomlFile(path, maxRecipeBytes,
                        [&](TomlFields &root) {
                            readInto(recipe, root);
                            if (readMore)
                                readMore(root);
                        })
        .map([&recipe] { return recipe; });
}

QStringList recipeFiles(const QString &folderName)
{
    const QStringList folders = QStandardPaths::locateAll(QStandardPaths::GenericConfigLocation,
                                                          "slipway/" + folderName, QStandardPaths::LocateDirectory);
    QStringList paths;
    for (const QString &folder : folders + QStringList{":/" + folderName}) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.toml"}, QDir::Files))
            paths.append(file.filePath());
    }
    return paths;
}

RecipeBook loadRecipes()
{
    return RecipeBook::load("recipes", [](const QString &path) { return readRecipe(path); });
}

} // namespace slipway
