#include "ui/wizard/Step.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace slipway::ui {
namespace {

/// Scrolling a form must not change whichever control passes under the pointer.
void guardAgainstWheel(QWidget *control)
{
    control->setFocusPolicy(Qt::StrongFocus);
    filterEvents(control, QEvent::Wheel, [control](QEvent &event) {
        const bool isStray = !control->hasFocus();
        if (isStray)
            event.ignore();
        return isStray;
    });
}

} // namespace

Step::Step(Draft &draft)
    : m_draft(draft)
    , m_column(column(space::medium))
{
    QVBoxLayout *content = column(0, m_column, Stretch());
    content->setContentsMargins(0, 0, space::tight, 0);
    setLayout(content);
    connect(&draft, &Draft::changed, this, [this] { refresh(true); });
    connect(&draft, &Draft::checked, this, [this] { refresh(false); });
}

QWidget *Step::makeField(RequestField field, const QString &caption, const QList<QWidget *> &controls,
                         const QString &hint)
{
    QHBoxLayout *line = row(space::small);
    for (QWidget *control : controls)
        line->addWidget(control, qobject_cast<QAbstractButton *>(control) ? 0 : 1);
    if (line->stretch(0) == 0)
        line->addStretch();
    QLabel *label = plainLabel(caption, "caption");
    label->setBuddy(controls.first());
    QLabel *hintLabel = paragraph(hint, "muted");
    QWidget *made = widgetOf(column(space::tight, label, line, hintLabel));
    hintLabel->setHidden(hint.isEmpty());
    if (field != RequestField::None)
        m_hints[field] = {hintLabel, hint};
    return made;
}

QWidget *Step::addField(RequestField field, const QString &caption, const QList<QWidget *> &controls,
                        const QString &hint)
{
    QWidget *made = makeField(field, caption, controls, hint);
    m_column->addWidget(made);
    return made;
}

void Step::addFields(const QList<QWidget *> &made)
{
    QHBoxLayout *line = row(space::medium);
    for (QWidget *field : made)
        line->addWidget(field, 1, Qt::AlignTop);
    m_column->addLayout(line);
}

void Step::setHint(RequestField field, const QString &hint)
{
    m_hints[field].text = hint;
}

void Step::bind(const QList<QWidget *> &controls, Action show, const Store &store)
{
    const auto edited = [this, store, index = m_bindings.size()] {
        if (m_isShowing || !m_hasShown)
            return;
        m_bindings[index].isStoring = true;
        if (const auto *edit = std::get_if<RequestChange>(&store))
            change(*edit);
        else
            std::get<Action>(store)();
        m_bindings[index].isStoring = false;
    };
    m_bindings.append({std::move(show)});
    for (QWidget *control : controls) {
        if (auto *entry = qobject_cast<QLineEdit *>(control))
            connect(entry, &QLineEdit::textChanged, this, edited);
        else if (auto *choice = qobject_cast<QComboBox *>(control))
            connect(choice, &QComboBox::currentIndexChanged, this, edited);
        else if (auto *whole = qobject_cast<QSpinBox *>(control))
            connect(whole, &QSpinBox::valueChanged, this, edited);
        else if (auto *fraction = qobject_cast<QDoubleSpinBox *>(control))
            connect(fraction, &QDoubleSpinBox::valueChanged, this, edited);
        else if (auto *text = qobject_cast<QPlainTextEdit *>(control))
            connect(text, &QPlainTextEdit::textChanged, this, edited);
        else if (auto *box = qobject_cast<QAbstractButton *>(control))
            connect(box, &QAbstractButton::toggled, this, edited);
        if (qobject_cast<QComboBox *>(control) || qobject_cast<QAbstractSpinBox *>(control))
            guardAgainstWheel(control);
    }
}

void Step::bindToCluster(const QList<QWidget *> &controls, Action show, const Store &store)
{
    bind(controls, std::move(show), store);
    m_bindings.last().followsCluster = true;
}

QLineEdit *Step::boundText(const char *objectName, QString JobRequest::*member, const QString &placeholder, bool isPath)
{
    auto *entry = named(new QLineEdit, objectName);
    entry->setPlaceholderText(placeholder);
    bind(
        {entry}, [=, this] { entry->setText(request().*member); },
        [=, this](JobRequest &wanted) {
            const QString typed = entry->text().simplified();
            wanted.*member = isPath ? snapshot().expandedPath(typed) : typed;
        });
    return entry;
}

void Step::change(const std::function<void(JobRequest &)> &change)
{
    m_draft.changeRequest(change);
}

void Step::refresh(bool scriptChanged)
{
    if (!m_draft.checker() || !m_draft.checker()->snapshot() || m_isShowing)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    const bool showsAll = !std::exchange(m_hasShown, true) || scriptChanged;
    for (const Binding &binding : std::as_const(m_bindings)) {
        if (!binding.isStoring && (showsAll || binding.followsCluster))
            binding.show();
    }
    showFindings();
}

void Step::showFindings()
{
    const QList<Finding> &findings = m_draft.report().findings;
    for (const auto &[field, hint] : m_hints.asKeyValueRange()) {
        const auto finding = std::ranges::find_if(findings, [wanted = field](const Finding &candidate) {
            return candidate.field == wanted && candidate.severity != Severity::Note;
        });
        const bool isFine = finding == findings.end();
        showOrHide(hint.label, isFine ? hint.text : finding->message);
        setTone(hint.label, isFine ? "" : qPrintable(severityName(finding->severity)));
    }
}

void Step::setChoices(QComboBox *box, Choices choices, const QString &current)
{
    if (std::ranges::count(choices, current, &Choices::value_type::second) == 0)
        choices.emplaceBack(current, current);
    Choices listed;
    for (int index = 0; index < box->count(); ++index)
        listed.emplaceBack(box->itemText(index), box->itemData(index).toString());
    if (listed != choices) {
        box->clear();
        for (const auto &[text, value] : std::as_const(choices))
            box->addItem(text, value);
    }
    box->setCurrentIndex(
        static_cast<int>(std::ranges::find(choices, current, &Choices::value_type::second) - choices.begin()));
}

QComboBox *Step::makeChoice(const char *objectName, const QString &description)
{
    auto *box = named(new QComboBox, objectName, description);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

void Step::addAccountAndQos()
{
    addFields({makeListed(RequestField::Account, "account", tr("&Account"), &JobRequest::account, accountsOnOffer),
               makeListed(RequestField::Qos, "qos", tr("&QOS"), &JobRequest::qos, qosOnOffer)});
}

QWidget *Step::makeListed(RequestField field, const char *objectName, const QString &caption,
                          QString JobRequest::*member, QList<Offer> (*onOffer)(const JobRequest &, const Snapshot &))
{
    QComboBox *box = makeChoice(objectName, {});
    QWidget *made = makeField(field, caption, {box});
    bindToCluster(
        {box}, [=, this] { showOffers(field, box, onOffer(request(), snapshot()), request().*member); },
        [=](JobRequest &wanted) { wanted.*member = box->currentData().toString(); });
    return made;
}

void Step::showOffers(RequestField field, QComboBox *box, const QList<Offer> &offers, const QString &current)
{
    const bool hasDefault = field == RequestField::Account || field == RequestField::Qos;
    Choices choices{{hasDefault ? tr("Your default") : tr("None"), {}}};
    for (const Offer &offer : offers.mid(1))
        choices.emplaceBack(offer.name, offer.name);
    setChoices(box, choices, current);
    for (int index = 0; const Offer &offer : offers)
        box->setItemData(index++, offer.limits.isEmpty() ? QString() : plainToolTip(offer.limits), Qt::ToolTipRole);
    setHint(field, offers.value(box->currentIndex()).limits);
    box->parentWidget()->setVisible(hasDefault || box->count() > 1);
}

} // namespace slipway::ui
