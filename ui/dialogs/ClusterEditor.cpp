#include "ui/dialogs/ClusterEditor.h"

#include "schedulers/Registry.h"
#include "session/OwnClusters.h"
#include "ui/dialogs/Confirm.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStackedWidget>

namespace slipway::ui {
namespace {

enum Page { Form, File };

/// It always ends in an empty row, to add one by. A row goes when it is emptied.
QTableWidget *editableTable(const char *objectName, const QStringList &titles, const QList<int> &widths,
                            const QString &description)
{
    auto *table = new TextTable(objectName, titles, widths, description);
    table->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    QObject::connect(table, &QTableWidget::clicked, table, qOverload<const QModelIndex &>(&QTableWidget::edit));
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->setStyleSheet("QLineEdit { padding: 0 4px; min-height: 0; border-radius: 0 }");
    QObject::connect(table, &QTableWidget::itemChanged, table, [table](const QTableWidgetItem *item) {
        if (item->row() == table->rowCount() - 1 && !item->text().isEmpty())
            table->insertRow(table->rowCount());
    });
    return table;
}

void fill(QTableWidget &table, const QList<QStringList> &rows)
{
    table.setRowCount(0);
    table.setRowCount(static_cast<int>(rows.size()) + 1);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < table.columnCount(); ++column)
            table.setItem(row, column, new QTableWidgetItem(rows[row][column]));
    }
}

template <typename Row>
QList<Row> rowsOf(const QTableWidget &table)
{
    QList<Row> rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        const auto cell = [&](int column) { return table.model()->index(row, column).data().toString(); };
        rows.append({cell(0), cell(1), cell(2), cell(3), cell(4)});
    }
    return rows;
}

} // namespace

ClusterEditor::ClusterEditor(std::optional<ClusterSource> source, const QString &name, const QString &text,
                             QWidget *parent)
    : QDialog(parent)
    , m_source(std::move(source))
    , m_original(text)
    , m_tabs(new QButtonGroup(this))
    , m_name(named(new QLineEdit(name), "clusterName", tr("Name")))
    , m_title(named(new QLineEdit, "clusterTitle", tr("Title")))
    , m_scheduler(named(new QComboBox, "clusterScheduler", tr("Scheduler")))
    , m_load(numberField("clusterLoad", 0, 200, {}, "%"))
    , m_nodes(editableTable("clusterNodes", {tr("Names"), tr("Cores"), tr("Memory"), tr("GPUs"), tr("Features")},
                            {32, 9, 13, 22}, tr("Nodes")))
    , m_partitions(editableTable("clusterPartitions",
                                 {tr("Name"), tr("Nodes"), tr("Time limit"), tr("Description"), {}}, {16, 32, 16},
                                 tr("Partitions")))
    , m_text(textView("clusterText", tr("The profile's file")))
    , m_notice(new Notice("editorNotice", false))
{
    m_name->setEnabled(!m_source);
    m_text->setReadOnly(false);
    m_text->setTabChangesFocus(true);
    m_text->setPlainText(text);
    m_pages = stackOf({makeForm(), m_text});
    QPushButton *cancel = button(tr("Cancel"), "cancel");
    QPushButton *accept = button(m_source ? tr("Save") : tr("Create"), "saveCluster", "primary");
    QHBoxLayout *tabs =
        choiceButtons(m_tabs, {{tr("Form"), "clusterForm"}, {tr("Whole profile"), "clusterFile"}}, "step");
    setUpDialog(this, m_source ? tr("Edit %1").arg(name) : tr("New simulated cluster"), cancel,
                column(space::small, row(0, tabs, Stretch()), Stretched{m_pages}, m_notice,
                       row(space::small, Stretch(), cancel, accept)));
    // Return ends the edit of a cell.
    for (QPushButton *each : findChildren<QPushButton *>())
        each->setAutoDefault(false);
    resizeWithinScreen(this, {860, 600});

    connect(m_tabs, &QButtonGroup::idClicked, this, &ClusterEditor::switchTo);
    connect(accept, &QPushButton::clicked, this, &ClusterEditor::save);
    m_pages->setCurrentIndex(File);
    switchTo(Form);
}

QWidget *ClusterEditor::makeForm()
{
    for (const QString &id : schedulerIds())
        m_scheduler->addItem(schedulerOf(id).name(), id);
    m_partitions->hideColumn(m_partitions->columnCount() - 1);
    const auto note = [this] { m_isFormChanged = true; };
    connect(m_title, &QLineEdit::textChanged, this, note);
    connect(m_scheduler, &QComboBox::currentIndexChanged, this, note);
    connect(m_load, &QSpinBox::valueChanged, this, note);
    for (const QTableWidget *table : {m_nodes, m_partitions})
        connect(table, &QTableWidget::itemChanged, this, note);
    const auto heading = [](const QString &title, const QString &hint) {
        return row(space::medium, plainLabel(title, "caption"), Stretched{paragraph(hint, "muted")});
    };
    return widgetOf(column(space::small,
                           row(space::medium, captioned(tr("Name"), m_name), Stretched{captioned(tr("Title"), m_title)},
                               captioned(tr("Scheduler"), m_scheduler), captioned(tr("Other users' load"), m_load)),
                           heading(tr("Nodes"), tr("Type in the last row to add some. Empty a row to remove it.")),
                           Stretched{snugCard(m_nodes)},
                           heading(tr("Partitions"), tr("The first is the default. ALL stands for every node.")),
                           Stretched{snugCard(m_partitions)}));
}

void ClusterEditor::showForm(const Profile &profile)
{
    m_profile = profile;
    const ProfileForm shown = formOf(profile);
    m_title->setText(shown.title);
    m_title->setCursorPosition(0);
    m_scheduler->setCurrentIndex(m_scheduler->findData(shown.scheduler));
    m_load->setValue(shown.loadPercent);
    QList<QStringList> rows;
    for (const auto &[names, cpus, memory, gpus, features] : shown.nodes)
        rows.append({names, cpus, memory, gpus, features});
    fill(*m_nodes, std::exchange(rows, {}));
    for (const auto &[name, nodes, maxTime, description, formerName] : shown.partitions)
        rows.append({name, nodes, maxTime, description, formerName});
    fill(*m_partitions, rows);
    m_isFormChanged = false;
}

ProfileForm ClusterEditor::form() const
{
    return {m_title->text(), m_scheduler->currentData().toString(), m_load->value(),
            rowsOf<ProfileForm::NodeRow>(*m_nodes), rowsOf<ProfileForm::PartitionRow>(*m_partitions)};
}

Result<QString> ClusterEditor::text() const
{
    // A cell that is being edited gives up its text only when it is left, and a click on a button does not leave it.
    for (QTableWidget *table : {m_nodes, m_partitions})
        table->setCurrentIndex({});
    if (m_pages->currentIndex() == File || !m_isFormChanged)
        return m_text->toPlainText();
    return withForm(m_profile, form()).map([](Profile profile) {
        profile.name.clear(); // The file's own counts.
        return QString::fromUtf8(profileToml(profile));
    });
}

void ClusterEditor::switchTo(int page)
{
    const Result<> switched = text().and_then([&](const QString &current) {
        if (current != m_text->toPlainText())
            m_text->setPlainText(current);
        return page == File ? Result<>()
                            : parseProfile(current, m_name->text() + ".toml").map([this](const Profile &profile) {
                                  showForm(profile);
                              });
    });
    if (switched) {
        m_pages->setCurrentIndex(page);
        m_notice->hide();
    } else {
        m_notice->say(switched.error());
    }
    m_tabs->button(m_pages->currentIndex())->setChecked(true);
}

void ClusterEditor::save()
{
    const Result<ClusterSource> source = text().and_then([this](const QString &current) {
        return m_source ? replaceProfile(*m_source, current).map([this] { return *m_source; })
                        : createProfile(m_name->text().trimmed(), current);
    });
    if (!source) {
        m_notice->say(source.error());
        return;
    }
    accept();
    emit saved(*source);
}

void ClusterEditor::reject()
{
    confirmIf(text() != m_original, this, tr("Close without saving your changes?"), tr("Discard them"),
              [this] { QDialog::reject(); });
}

} // namespace slipway::ui
