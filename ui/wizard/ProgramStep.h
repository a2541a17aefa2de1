#pragma once

#include "recipes/Recipe.h"
#include "ui/Workspace.h"
#include "ui/wizard/Step.h"

namespace slipway::ui {

/// What the job is called and what it runs: the recipe's own fields, the commands and the software.
class ProgramStep : public Step
{
    Q_OBJECT

public:
    /// The book must outlive it.
    ProgramStep(Draft &draft, const RecipeBook &recipes, Workspace &workspace);

private:
    [[nodiscard]] const Recipe *recipe() const;
    QWidget *makeShell();
    void showRecipeFields();
    void addCommands();
    void addContainer(Workspace &workspace);
    void addModules();

    const RecipeBook &m_recipes;
    QVBoxLayout *m_recipeColumn;
    QWidget *m_recipeFields = nullptr;
    const Recipe *m_shownRecipe = nullptr;
};

} // namespace slipway::ui
