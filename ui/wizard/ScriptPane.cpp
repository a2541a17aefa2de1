#include "ui/wizard/ScriptPane.h"

#include "core/Language.h"
#include "recipes/Templates.h"
#include "schedulers/Registry.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/Confirm.h"
#include "ui/dialogs/ConversionDialog.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/wizard/ChangeView.h"
#include "ui/wizard/FindingList.h"
#include "ui/wizard/ForecastLine.h"
#include "ui/wizard/MatchMap.h"

#include <QFileInfo>
#include <QMenu>
#include <QScopedValueRollback>

namespace slipway::ui {

ScriptPane::ScriptPane(Draft &draft)
    : m_draft(draft)
    , m_title(new ElidedLabel("heading"))
    , m_foreign(paragraph())
    , m_offer(new QFrame)
    , m_changes(new ChangeView)
    , m_editor(named(new ScriptEditor, "script", tr("The script")))
    , m_findings(new FindingList)
    , m_verdict(named(paragraph({}, "caption"), "verdict"))
    , m_unchecked(named(paragraph({}, "muted"), "unchecked"))
    , m_map(new MatchMap)
{
    setProperty("role", "card");
    QPushButton *convert = button(tr("Convert it…"), "convert", "primary");
    m_offer->setProperty("role", "notice");
    m_offer->setLayout(row(space::small, m_foreign, convert));
    m_offer->layout()->setContentsMargins(space::medium, space::small, space::small, space::small);
    convert->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_offer->hide();
    connect(convert, &QPushButton::clicked, this, &ScriptPane::offerConversion);
    QPushButton *addStep = button(tr("Add a step"), "addPipelineStep");
    addStep->setToolTip(tr("Makes a pipeline: the new job starts when the one before it has succeeded"));
    connect(addStep, &QPushButton::clicked, &draft, &Draft::addStep);
    QHBoxLayout *header = row(space::small, Stretched{m_title}, addStep, makeSaveButton());
    auto *forecast = new ForecastLine(draft);
    connect(forecast, &ForecastLine::planClicked, this, &ScriptPane::planClicked);
    setLayout(column(space::small, header, m_offer, m_changes, m_editor, m_findings, m_unchecked, m_verdict, m_map,
                     forecast));
    layout()->setContentsMargins(space::large, space::medium, space::large, space::medium);

    connect(&draft, &Draft::started, this, [this] {
        const QScopedValueRollback showing(m_isShowing, true);
        m_editor->setPlainText(m_draft.text());
        stopComparing();
    });
    connect(&draft, &Draft::checked, this, &ScriptPane::showReport);
    connect(&draft, &Draft::changed, this, &ScriptPane::showScript);
    connect(m_editor->document(), &QTextDocument::contentsChange, this, [this] {
        if (!m_isShowing)
            QMetaObject::invokeMethod(this, &ScriptPane::storeScript, Qt::QueuedConnection);
    });
    connect(m_findings, &FindingList::lineClicked, m_editor, &ScriptEditor::goToLine);
    connect(m_findings, &FindingList::fixClicked, &draft, &Draft::apply);
    m_editor->setPlainText(draft.text());
    showScript();
}

QWidget *ScriptPane::makeSaveButton()
{
    QPushButton *save = button(tr("Save"), "save", "menu");
    auto *menu = new QMenu(save);
    QAction *asFile = menu->addAction(tr("As a file…"), QKeySequence::Save, this, &ScriptPane::saveAsFile);
    asFile->setObjectName("saveAsFile");
    addAction(asFile);
    menu->addAction(tr("As a template…"), this, &ScriptPane::saveAsTemplate)->setObjectName("saveAsTemplate");
    menu->addAction(tr("For another scheduler…"), this, &ScriptPane::offerConversion)->setObjectName("convertScript");
    save->setMenu(menu);
    return save;
}

void ScriptPane::compareWith(const QString &jobId, const QString &original, const QString &reason)
{
    m_changes->compareWith(jobId, original, reason);
    m_changes->showScript(m_draft.text());
}

void ScriptPane::stopComparing()
{
    m_changes->hide();
}

void ScriptPane::offerConversion()
{
    const Checker &checker = *m_draft.checker();
    const QString &own = checker.dialect().traits().id;
    const QString other = schedulerIds().at(own == schedulerIds().first() ? 1 : 0);
    auto *dialog = new ConversionDialog(this, m_draft.text(), checker.site(), m_draft.foreignDialect() ? own : other);
    connect(dialog, &ConversionDialog::chosen, &m_draft, &Draft::setText);
    dialog->open();
}

void ScriptPane::saveAsFile()
{
    const QString name = m_draft.request().name.isEmpty() ? "job" : QString(m_draft.request().name).replace('/', '-');
    chooseSavePath(this, tr("Save the script"), m_draft.path().isEmpty() ? name + ".sh" : m_draft.path(),
                   [this](const QString &path) {
                       if (const Result<> done = m_draft.saveAs(path); !done)
                           emit failed(done.error());
                   });
}

void ScriptPane::saveAsTemplate()
{
    chooseName(this, tr("Template name"), m_draft.request().name, [this](const QString &name) {
        const auto save = [this, name] {
            if (const Result<> done = TemplateShelf::save({name, m_draft.text()}); !done) {
                emit failed(done.error());
                return;
            }
            m_draft.markKept();
            emit saved(tr("Saved as the template \"%1\".").arg(name));
        };
        confirmIf(TemplateShelf::has(name), this, tr("Replace the template \"%1\"?").arg(name), tr("Replace it"), save);
    });
}

void ScriptPane::storeScript()
{
    m_draft.setText(m_editor->script());
}

void ScriptPane::showScript()
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_editor->setScript(m_draft.text());
    m_changes->showScript(m_draft.text());
    m_editor->setFindings(m_draft.report().findings);
    m_title->setText(m_draft.path().isEmpty() ? tr("The script") : QFileInfo(m_draft.path()).fileName());
}

void ScriptPane::showReport()
{
    const CheckReport &report = m_draft.report();
    m_editor->setFindings(report.findings);
    m_findings->setFindings(report.findings);
    showOrHide(m_unchecked, report.describeUnchecked());
    const ScriptDialect *foreign = m_draft.foreignDialect();
    m_offer->setVisible(foreign != nullptr);
    if (foreign) {
        m_foreign->setText(tr("This script is written for %1, and the cluster runs %2.")
                               .arg(foreign->traits().name, m_draft.checker()->dialect().traits().name));
    }
    m_verdict->setVisible(report.nodes.has_value());
    m_map->setVisible(report.nodes.has_value());
    if (!report.nodes)
        return;
    const NodeMatch &nodes = *report.nodes;
    m_map->setMatch(m_draft.checker()->snapshot(), nodes);
    if (nodes.matching.isEmpty())
        m_verdict->setText(tr("No node can run this job."));
    else if (report.count(Severity::Error) > 0)
        m_verdict->setText(tr("%Ln node(s) match the request.", nullptr, pluralCount(nodes.matching.size())));
    else if (nodes.waitsForALimit)
        m_verdict->setText(tr("The job would wait for room under a limit."));
    else if (nodes.waitsFor)
        m_verdict->setText(tr("The job would wait for the end of the reservation %1.").arg(nodes.waitsFor->name));
    else if (nodes.fitsNow)
        m_verdict->setText(
            tr("There is room now, on %L1 of the %Ln matching node(s).", nullptr, pluralCount(nodes.matching.size()))
                .arg(nodes.free.size()));
    else
        m_verdict->setText(tr("The job would wait for room on the %Ln matching node(s).", nullptr,
                              pluralCount(nodes.matching.size())));
}

} // namespace slipway::ui
