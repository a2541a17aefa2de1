#include "ui/wizard/ArrayStep.h"

#include "core/ArrayIndices.h"
#include "core/Files.h"
#include "core/Language.h"
#include "script/TaskChoice.h"
#include "ui/dialogs/Choose.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace slipway::ui {
namespace {

ArrayRequest allRowsOf(const Sweep &sweep)
{
    return {{{1, static_cast<int>(sweep.rows.size())}}};
}

QString whereValuesAre(const std::optional<Sweep> &sweep, const Draft &draft)
{
    const QString rows =
        sweep ? ArrayStep::tr("%Ln row(s).", nullptr, pluralCount(sweep->rows.size())) + ' ' : QString();
    return rows + ArrayStep::tr("Each task finds its own value in: $%1")
                      .arg(sweep ? sweep->columns.join(", $") : draft.checker()->dialect().taskIndexVariable());
}

} // namespace

ArrayStep::ArrayStep(Draft &draft)
    : Step(draft)
    , m_kind(makeChoice("arrayKind", tr("How often the job runs")))
    , m_range(named(new QLineEdit("1-10"), "arrayRange"))
    , m_values(named(new QPlainTextEdit, "sweepValues"))
    , m_rows(named(new QLineEdit, "sweepRows"))
    , m_load(button(tr("Load a CSV file…"), "loadSweep"))
    , m_throttle(numberField("throttle", 0, largestArrayIndex, tr("No limit")))
    , m_outcome(named(paragraph({}, "muted"), "arrayOutcome"))
{
    for (int value = 0;
         const QString &text : {tr("Once"), tr("For each number in a range"), tr("For each value in a list"),
                                tr("For each row of a table"), tr("For each combination of lists (a grid)")})
        m_kind->addItem(text, value++);
    m_rows->setPlaceholderText(tr("All"));
    m_values->setFont(fixedFont());
    m_values->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_values->setTabChangesFocus(true);
    addField(RequestField::Array, tr("&Run the job"), {m_kind},
             tr("Each run is one task of a job array, with its own resources."));
    m_rangeField =
        addField(RequestField::None, tr("Ran&ge"), {m_range}, tr("Such as 1-100, 0-90:10 for every tenth, or 3,7,20."));
    m_valuesField = addField(RequestField::None, tr("&Values"), {m_values});
    fields().addWidget(m_load, 0, Qt::AlignLeft);
    fields().addWidget(m_outcome);
    m_rowsField = makeField(RequestField::None, tr("Ro&ws to run"), {m_rows});
    m_throttleField = makeField(RequestField::None, tr("Max c&oncurrent tasks"), {m_throttle});
    addFields({m_rowsField, m_throttleField});

    bind({m_kind, m_range, m_values, m_rows, m_throttle}, [this] { showScript(); }, [this] { store(); });
    connect(m_load, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Choose a table of values"), tr("Tables (*.csv *.tsv *.txt);;All files (*)"),
                   [this](const QString &path) { loadTable(path); });
    });
}

ArrayStep::Kind ArrayStep::kind() const
{
    return static_cast<Kind>(m_kind->currentIndex());
}

void ArrayStep::loadTable(const QString &path)
{
    const Result<Sweep> sweep = readTextFile(path, Sweep::maxFileBytes).and_then(readSweepTable);
    if (sweep)
        m_values->setPlainText(sweep->isList() ? "value\n" + sweep->text() : sweep->text());
    else
        explain(fail(sweep.error()));
}

void ArrayStep::showScript()
{
    const std::optional<Sweep> sweep = sweepOf(draft().text());
    const std::optional<ArrayRequest> array = chosenTasks(draft().text(), request().array);
    Kind shown = array ? Kind::Range : Kind::Once;
    if (sweep) {
        // The script has only the rows, so a grid is known only for as long as it is in the field.
        const bool isTheGrid = kind() == Kind::Grid && readSweepGrid(m_values->toPlainText()) == *sweep;
        shown = isTheGrid ? Kind::Grid : sweep->isList() ? Kind::List : Kind::Table;
        if (const QString text = sweep->text(); !isTheGrid && text != m_values->toPlainText())
            m_values->setPlainText(text);
    } else if (array) {
        m_range->setText(arrayLiteral({array->ranges}));
    }
    const bool runsSome = sweep && array && arrayIndices(*array) != arrayIndices(allRowsOf(*sweep));
    m_rows->setText(runsSome ? arrayLiteral({array->ranges}) : QString());
    m_kind->setCurrentIndex(static_cast<int>(shown));
    m_throttle->setValue(array ? array->maxConcurrent.value_or(0) : 0);
    showKind();
    explain(array ? whereValuesAre(sweep, draft()) : QString());
}

void ArrayStep::showKind()
{
    m_rangeField->setVisible(kind() == Kind::Range);
    m_valuesField->setVisible(kind() >= Kind::List);
    m_rowsField->setVisible(kind() >= Kind::List);
    m_load->setVisible(kind() == Kind::Table);
    m_throttleField->setVisible(kind() != Kind::Once);
    m_values->setPlaceholderText(kind() == Kind::List ? tr("A value on each line")
                                 : kind() == Kind::Grid
                                     ? tr("A name and its values on each line, such as: lr = 0.1, 0.01")
                                     : tr("Paste from a spreadsheet. The first row names the columns."));
}

void ArrayStep::store()
{
    showKind();
    if (kind() == Kind::Once) {
        setTasks({}, {});
        explain(QString());
    } else if (kind() == Kind::Range) {
        explain(parseArray(m_range->text().remove(' ')).map([this](const ArrayRequest &array) {
            setTasks(array, {});
            return whereValuesAre({}, draft());
        }));
    } else {
        explain((kind() == Kind::List   ? readSweepList
                 : kind() == Kind::Grid ? readSweepGrid
                                        : readSweepTable)(m_values->toPlainText())
                    .and_then([this](const Sweep &sweep) {
                        return rowsToRun(sweep).map([&](const ArrayRequest &rows) {
                            setTasks(rows, sweep);
                            return whereValuesAre(sweep, draft());
                        });
                    }));
    }
}

/// The choice follows its rows as others are added or removed.
Result<ArrayRequest> ArrayStep::rowsToRun(const Sweep &sweep)
{
    if (m_rows->text().trimmed().isEmpty())
        return allRowsOf(sweep);
    return parseArray(m_rows->text().remove(' ')).and_then([&](const ArrayRequest &typed) -> Result<ArrayRequest> {
        const Sweep before = sweepOf(draft().text()).value_or(sweep);
        const std::vector<int> chosen = arrayIndices(typed);
        const std::vector<int> rows = rowsAfterEdit(chosen, before, sweep);
        if (rows.empty() || chosen.front() < 1 || chosen.back() > before.rows.size())
            return fail(ErrorKind::BadInput, tr("Choose the rows to run from 1 to %1.").arg(sweep.rows.size()));
        if (rows == chosen)
            return ArrayRequest{typed.ranges};
        const QSignalBlocker quiet(m_rows);
        m_rows->setText(arrayLiteral(arrayOf(rows)));
        return arrayOf(rows);
    });
}

void ArrayStep::setTasks(std::optional<ArrayRequest> array, const std::optional<Sweep> &sweep)
{
    if (array && m_throttle->value() > 0)
        array->maxConcurrent = m_throttle->value();
    draft().setTasks(array);
    draft().setText(withSweep(draft().text(), sweep, draft().checker()->dialect().taskIndexVariable()));
}

void ArrayStep::explain(const Result<QString> &outcome)
{
    m_outcome->setText(outcome ? *outcome : outcome.error().message + ' ' + tr("The script is unchanged."));
    setTone(m_outcome, outcome ? "" : "warning");
}

} // namespace slipway::ui
