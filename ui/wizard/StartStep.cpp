#include "ui/wizard/StartStep.h"

#include "core/Dates.h"
#include "monitor/EarlierJobs.h"
#include "recipes/Templates.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/Confirm.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/TwoLineDelegate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QListWidget>

namespace slipway::ui {
namespace {

constexpr int valueRole = Qt::UserRole;

} // namespace

StartStep::StartStep(Workspace &workspace, const RecipeBook &recipes)
    : m_workspace(workspace)
    , m_recipes(recipes)
    , m_shelves(new QButtonGroup(this))
    , m_search(searchField(tr("Search"), "startSearch"))
    , m_list(named(new QListWidget, "starts", tr("What to start from")))
    , m_note(named(paragraph({}, "muted"), "startNote"))
    , m_use(button(tr("Start from this"), "useStart", "primary"))
{
    QHBoxLayout *bar = choiceButtons(
        m_shelves, {{tr("Recipes"), "recipes"}, {tr("Templates"), "templates"}, {tr("Earlier jobs"), "earlierJobs"}});
    QPushButton *open = button(tr("&Open a script…"), "openScript");
    bar->addStretch();
    bar->addWidget(open);
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setLayout(column(space::small, bar, m_search, m_note, m_list,
                     row(space::small, m_use, Stretch(), makeTemplateButtons())));

    connect(m_shelves, &QButtonGroup::idClicked, this, &StartStep::fill);
    connect(m_search, &QLineEdit::textChanged, this, &StartStep::fill);
    connect(m_search, &QLineEdit::returnPressed, m_use, &QPushButton::click);
    connect(m_use, &QPushButton::clicked, this, [this] { choose(m_list->currentItem()); });
    connect(m_list, &QListWidget::itemActivated, this, &StartStep::choose);
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Open a job script"), {},
                   [this](const QString &path) { emit m_workspace.scriptFileRequested(path); });
    });
}

QLayout *StartStep::makeTemplateButtons()
{
    m_templateButtons = {button(tr("Import…"), "importTemplate"), button(tr("Export…"), "exportTemplate"),
                         button(tr("Delete"), "deleteTemplate")};
    const auto finish = [this](const auto &outcome) {
        fill();
        if (!outcome)
            emit failed(outcome.error());
    };
    connect(m_templateButtons[0], &QPushButton::clicked, this, [=, this] {
        chooseFile(this, tr("Import a template or a script"), {},
                   [finish](const QString &path) { finish(TemplateShelf::import(path)); });
    });
    connect(m_templateButtons[1], &QPushButton::clicked, this, [=, this] {
        const JobTemplate chosen{m_list->currentItem()->text(), m_list->currentItem()->data(valueRole).toString()};
        chooseSavePath(this, tr("Export the template"), QString(chosen.name).replace('/', '-') + ".toml",
                       [=](const QString &path) { finish(writeTemplate(path, chosen)); });
    });
    connect(m_templateButtons[2], &QPushButton::clicked, this, [=, this] {
        const QString name = m_list->currentItem()->text();
        confirm(this, tr("Delete the template \"%1\"?").arg(name), tr("Delete it"),
                [=] { finish(TemplateShelf::remove(name)); });
    });
    return row(space::small, m_templateButtons[0], m_templateButtons[1], m_templateButtons[2]);
}

StartStep::Shelf StartStep::shelf() const
{
    return static_cast<Shelf>(m_shelves->checkedId());
}

void StartStep::showEvent(QShowEvent * /*event*/)
{
    fill();
}

void StartStep::addEntry(const QString &title, const QString &detail, const QString &value)
{
    if (!(title + '\n' + detail).contains(m_search->text().trimmed(), Qt::CaseInsensitive))
        return;
    // A search for "R" finds nearly everything, so those that have it as a word of their title come first.
    const bool isNamed = title.split(' ').contains(m_search->text().trimmed(), Qt::CaseInsensitive);
    auto *item = new QListWidgetItem(title);
    m_list->insertItem(isNamed ? m_namedEntries++ : m_list->count(), item);
    item->setData(TwoLineDelegate::detailRole, detail);
    item->setData(valueRole, value);
}

QList<Error> StartStep::addTemplates()
{
    QList<Error> faults;
    for (const JobTemplate &saved : TemplateShelf::all(faults))
        addEntry(saved.name, saved.script.trimmed().section('\n', -1).left(200), saved.script);
    return faults;
}

void StartStep::addJobs()
{
    constexpr int maxListed = 200;
    const SnapshotPtr snapshot = m_workspace.snapshot();
    QMap<std::pair<Instant, QString>, Job> own; // One task stands for its array.
    QSet<QString> numbers;
    for (const Job &job : snapshot->ownJobs() + earlierJobs(m_workspace.keeper()->index(), *snapshot)->jobs) {
        if (const QString number = JobId(job.id).number().toString(); !numbers.contains(number))
            own.insert({job.submitted.value_or(Instant()), numbers.insert(number)->rightJustified(20)}, job);
    }
    m_jobs = own.values();
    for (auto job = m_jobs.crbegin(); job != m_jobs.crend() && m_list->count() < maxListed; ++job)
        addEntry(job->name,
                 QStringList{JobId(job->id).whole(),
                             job->submitted ? displayDate(*job->submitted, DateForm::ShortDayAndTime) : QString(),
                             job->partition, displayName(job->state)}
                     .join(" · "),
                 job->id);
}

void StartStep::fill()
{
    m_list->clear();
    m_namedEntries = 0;
    QList<Error> faults;
    QString whenEmpty = tr("You have had no jobs here yet.");
    if (shelf() == Shelf::Recipes) {
        for (const Recipe &recipe : m_recipes.entries)
            addEntry(recipe.title, recipe.summary, recipe.name);
        faults = m_recipes.faults;
    } else if (shelf() == Shelf::Templates) {
        faults = addTemplates();
        whenEmpty = tr("You have no templates yet. Make one with Save, above the script.");
    } else if (m_workspace.snapshot()) {
        addJobs();
    }

    const bool hasAny = m_list->count() > 0;
    QStringList notes;
    for (const Error &fault : std::as_const(faults))
        notes.append(tr("Left out: %1").arg(fault.message));
    if (!hasAny)
        notes.append(m_search->text().isEmpty() ? whenEmpty : tr("Nothing matches the search."));
    showOrHide(m_note, notes.join('\n'));
    m_list->setCurrentRow(0);
    m_use->setEnabled(hasAny);
    for (QPushButton *action : std::as_const(m_templateButtons)) {
        action->setVisible(shelf() == Shelf::Templates);
        action->setEnabled(hasAny || action == m_templateButtons.first());
    }
}

void StartStep::choose(const QListWidgetItem *item)
{
    const QString value = item->data(valueRole).toString();
    switch (shelf()) {
    case Shelf::Recipes: emit recipeChosen(value); break;
    case Shelf::Templates: emit scriptChosen(value.toUtf8()); break;
    case Shelf::Jobs:
        if (const auto job = std::ranges::find(m_jobs, value, &Job::id); job != m_jobs.end())
            emit m_workspace.rerunRequested(*job);
        break;
    }
}

} // namespace slipway::ui
