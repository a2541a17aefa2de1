#pragma once

#include "check/Checker.h"
#include "script/Container.h"

namespace slipway {

class TomlFields;

/// A kind of job that the wizard can start from. The file format is in docs/recipes.md.
struct Recipe
{
    static constexpr int formatVersion = 1;

    /// A shell variable that the form asks for.
    struct Field
    {
        QString variable;
        QString label;
        QString hint;
        QString initial; ///< "{scratch}" stands for the user's scratch folder.
        bool isPath = false;

        [[nodiscard]] QString initialWith(const QString &scratch) const
        {
            return QString(initial).replace("{scratch}", scratch.isEmpty() ? "~/scratch" : scratch);
        }
        [[nodiscard]] QString quoted(Shell shell, const QString &value) const
        {
            return isPath ? quotePathFor(shell, value) : quoteFor(shell, value);
        }
    };

    /// Whole lines, in each shell's words.
    struct Passage
    {
        QString bash;
        QString tcsh;

        [[nodiscard]] const QString &in(Shell shell) const { return shell == Shell::Bash ? bash : tcsh; }
    };

    QString name; ///< The file's, without its ending.
    QString title;
    QString summary;
    int order = 0;
    JobRequest request;
    QList<QStringList> modules; ///< For each piece of software, the names that sites give it.
    QList<Field> fields;
    QList<Passage> setup;
    QList<Passage> commands;
    QList<Passage> commandsWithoutSlurm; ///< Where those cannot be translated.
    QString commandsHint;
    Container container; ///< Without an image, the commands run on the node itself.
};

/// `readMore` takes the keys that a kind of recipe adds.
Result<Recipe> readRecipe(const QString &path, const std::function<void(TomlFields &)> &readMore = {});
/// Those in folders of that name: the user's own, then the site's, then the built-in ones.
QStringList recipeFiles(const QString &folderName);
/// For each piece of the recipe's software, the site's default version or else the newest, after what that needs.
QStringList modulesFor(const Recipe &recipe, const ModuleList &offered);
/// Those that bring Apptainer or Singularity, unless one is among the loaded.
QStringList containerModules(const QStringList &loaded, const ModuleList &offered);
/// Images are large, so what is downloaded is kept in scratch. Empty if there is none.
QString containerCache(const QString &scratch);

/// The recipes of one kind.
template <typename Entry>
struct Book
{
    QList<Entry> entries;
    QList<Error> faults; ///< Of the files that were left out.

    static Book load(const QString &folderName, const std::function<Result<Entry>(const QString &)> &read)
    {
        Book book;
        for (const QString &path : recipeFiles(folderName)) {
            const Result<Entry> entry = read(path);
            if (!entry)
                book.faults.append(entry.error());
            else if (!book.find(entry->name))
                book.entries.append(*entry);
        }
        std::ranges::stable_sort(book.entries, {}, &Recipe::order);
        return book;
    }

    [[nodiscard]] const Entry *find(const QString &name) const
    {
        const auto found = std::ranges::find(entries, name, &Recipe::name);
        return found == entries.end() ? nullptr : &*found;
    }
};
using RecipeBook = Book<Recipe>;

/// The built-in recipes, then the site's under XDG_CONFIG_DIRS, then the user's own. A later one replaces an earlier
/// one of the same name.
RecipeBook loadRecipes();

/// A script for the checker's cluster: in a partition where it can run, and with the modules that it has.
Result<QString> scriptFrom(const Recipe &written, Shell shell, Checker &checker);

/// Changes the interpreter, and rewrites the lines that the wizard or the recipe wrote. Other lines stay as they are.
/// A script that runs in a container stays bash.
QString withShell(const QString &script, Shell shell, const Recipe *recipe, const Checker &checker);

} // namespace slipway
