#include "ui/wizard/ProgramStep.h"

#include "script/ModuleLines.h"
#include "script/ScriptBody.h"
#include "ui/containers/ContainerControl.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/ScriptHighlighter.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/wizard/ModulePicker.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace slipway::ui {

ProgramStep::ProgramStep(Draft &draft, const RecipeBook &recipes, Workspace &workspace)
    : Step(draft)
    , m_recipes(recipes)
    , m_recipeColumn(column(0))
{
    addFields({makeField(RequestField::Name, tr("Job n&ame"), {boundText("jobName", &JobRequest::name)}), makeShell()});
    fields().addLayout(m_recipeColumn);
    bind({}, [this] { showRecipeFields(); });
    addCommands();
    addContainer(workspace);
    addModules();
}

const Recipe *ProgramStep::recipe() const
{
    return m_recipes.find(recipeOf(draft().text()));
}

QWidget *ProgramStep::makeShell()
{
    QComboBox *box = makeChoice("shell", tr("Shell"));
    const auto show = [=, this] {
        const std::optional<Shell> shell = shellOf(request().interpreter);
        setChoices(box, {{"bash", "bash"}, {"tcsh", "tcsh"}}, shell ? shellName(*shell) : request().interpreter);
        box->setEnabled(!containerOf(draft().text()));
    };
    bind({box}, show, [=, this] {
        if (const std::optional<Shell> shell = shellName.parse(box->currentData().toString()))
            draft().setText(withShell(draft().text(), *shell, recipe(), *draft().checker()));
    });
    return makeField(RequestField::None, tr("She&ll"), {box});
}

void ProgramStep::showRecipeFields()
{
    const Recipe *current = recipe();
    if (std::exchange(m_shownRecipe, current) != current) {
        delete std::exchange(m_recipeFields, nullptr);
        if (!current || current->fields.isEmpty())
            return;
        m_recipeFields = widgetOf(column(space::medium));
        for (const Recipe::Field &field : current->fields) {
            auto *entry = new QLineEdit;
            entry->setObjectName("field_" + field.variable);
            connect(entry, &QLineEdit::textEdited, this, [this, field](const QString &value) {
                const QString &script = draft().text();
                draft().setText(withVariable(script, field.variable, field.quoted(shellOfScript(script), value)));
            });
            m_recipeFields->layout()->addWidget(
                makeField(RequestField::None, QString(field.label).replace('&', "&&"), {entry}, field.hint));
        }
        m_recipeColumn->addWidget(m_recipeFields);
    }
    for (const Recipe::Field &field : current ? current->fields : QList<Recipe::Field>()) {
        auto *entry = m_recipeFields->findChild<QLineEdit *>("field_" + field.variable);
        const std::optional<QString> value = variableOf(draft().text(), field.variable);
        entry->setEnabled(value.has_value());
        entry->setPlaceholderText(value ? QString() : tr("Edit this in the script"));
        if (entry->text() != value.value_or(QString()))
            entry->setText(value.value_or(QString()));
    }
}

void ProgramStep::addCommands()
{
    auto *commands = named(new QPlainTextEdit, "commands");
    commands->setFont(fixedFont());
    commands->setTabChangesFocus(true);
    commands->setFixedHeight(7 * commands->fontMetrics().lineSpacing());
    new ScriptHighlighter(commands->document());
    QWidget *field = addField(RequestField::Commands, tr("C&ommands"), {commands});
    QLabel *elsewhere = paragraph(tr("This script's commands are edited in the script itself, on the right."), "muted");
    fields().addWidget(elsewhere);
    const auto show = [=, this] {
        const std::optional<QString> text = commandsOf(draft().text());
        field->setVisible(text.has_value());
        elsewhere->setVisible(!text);
        setHint(RequestField::Commands, recipe() ? recipe()->commandsHint : QString());
        if (text && *text != commands->toPlainText())
            commands->setPlainText(*text);
    };
    bind({commands}, show, [=, this] { draft().setText(withCommands(draft().text(), commands->toPlainText())); });
}

void ProgramStep::addContainer(Workspace &workspace)
{
    auto *control = new ContainerControl(workspace, false);
    QLabel *hint = named(paragraph({}, "muted"), "containerHint");
    hint->hide();
    fields().addLayout(column(space::tight, control, hint));
    const auto showHint = [=, this] {
        setTone(hint, "");
        showOrHide(hint, containerOf(draft().text())
                             ? tr("Your commands run in the image. To use srun or mpirun, which it lacks, put "
                                  "\"${in_image[@]}\" before each program that should run in it.")
                             : QString());
    };
    const auto isStoring = std::make_shared<bool>(false);
    bind({}, [=, this] {
        const std::optional<Container> written = containerOf(draft().text());
        if (!*isStoring && (written || !control->container().image.isEmpty()))
            control->setContainer(written.value_or(Container()));
        showHint();
    });
    connect(control, &ContainerControl::changed, this, [=, this] {
        const QScopedValueRollback storing(*isStoring, true);
        const Checker &checker = *draft().checker();
        Container wanted = control->container();
        const bool hasNewImage =
            !wanted.image.isEmpty() && containerOf(draft().text()).value_or(Container()).image != wanted.image;
        if (wanted.cache.isEmpty())
            wanted.cache = containerCache(checker.site().scratch);
        const Result<QString> script = withContainer(draft().text(), wanted, checker.dialect().traits());
        if (!script) {
            setTone(hint, "error");
            return showOrHide(hint, script.error().message);
        }
        draft().setText(*script);
        for (const QString &module :
             hasNewImage ? containerModules(loadedNames(*script), checker.modules()) : QStringList())
            draft().addModule(module);
        showHint();
    });
}

void ProgramStep::addModules()
{
    auto *picker = new ModulePicker;
    addField(RequestField::Modules, tr("Soft&ware"), {picker});
    bindToCluster({}, [=, this] { picker->setModules(draft().checker()->modules(), loadedNames(draft().text())); });
    connect(picker, &ModulePicker::toggled, this, [this](const QString &name, bool isWanted) {
        if (isWanted)
            draft().addModule(name);
        else
            draft().setText(withoutModule(draft().text(), name));
    });
}

} // namespace slipway::ui
