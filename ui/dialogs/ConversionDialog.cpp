#include "ui/dialogs/ConversionDialog.h"

#include "core/Files.h"
#include "core/Language.h"
#include "schedulers/Registry.h"
#include "script/SideBySide.h"
#include "ui/dialogs/Choose.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace slipway::ui {
namespace {

QStringList schedulerTitles()
{
    QStringList titles;
    for (const Scheduler *scheduler : allSchedulers())
        titles.append(scheduler->name());
    return titles;
}

void appendLine(QTextCursor &cursor, const std::optional<QString> &line, bool differs, QChar mark, QColor colour)
{
    QTextBlockFormat format;
    colour.setAlphaF(0.16F);
    if (differs && line)
        format.setBackground(colour);
    if (cursor.atStart())
        cursor.setBlockFormat(format);
    else
        cursor.insertBlock(format);
    cursor.insertText(QString(differs && line ? mark : ' ') + ' ' + line.value_or(QString()));
}

} // namespace

ConversionDialog::ConversionDialog(QWidget *parent, QString script, Site site, const QString &first)
    : QDialog(parent)
    , m_script(std::move(script))
    , m_site(std::move(site))
    , m_target(choiceBox("convertTo", tr("The scheduler to convert for"), schedulerTitles()))
    , m_source(plainLabel({}, "heading"))
    , m_before(textView("beforeConversion", tr("The original script")))
    , m_after(textView("afterConversion", tr("The converted script")))
    , m_losses(new Notice("losses", false))
    , m_save(button(tr("Save as a file…"), "saveConversion"))
    , m_use(button(tr("Use the converted script"), "useConversion", "primary"))
{
    QPushButton *cancel = button(tr("Cancel"), "cancelConversion");
    auto *sides = new QGridLayout;
    sides->addWidget(m_source, 0, 0);
    sides->addLayout(row(space::small, plainLabel(tr("For"), "heading"), m_target, Stretch()), 0, 1);
    sides->addWidget(m_before, 1, 0);
    sides->addWidget(m_after, 1, 1);
    setUpDialog(this, tr("Convert the script"), cancel,
                column(space::medium, sides, m_losses, row(space::small, m_save, Stretch(), cancel, m_use)));
    resizeWithinScreen(this, {1100, 620});

    for (const auto &[one, other] : {std::pair(m_before, m_after), {m_after, m_before}})
        connect(one->verticalScrollBar(), &QScrollBar::valueChanged, other->verticalScrollBar(), &QScrollBar::setValue);
    connect(m_use, &QPushButton::clicked, this, [this] {
        emit chosen(m_converted);
        accept();
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        chooseSavePath(this, tr("Save the converted script"), "job.sh", [this](const QString &path) {
            if (const Result<> saved = writeFile(path, m_converted.toUtf8()); !saved)
                m_losses->say(saved.error());
        });
    });
    m_target->setCurrentIndex(static_cast<int>(schedulerIds().indexOf(first)));
    connect(m_target, &QComboBox::currentIndexChanged, this, &ConversionDialog::convert);
    m_use->setDefault(true);
    convert();
}

void ConversionDialog::convert()
{
    constexpr qsizetype maxListed = 6;
    const Result<Conversion> conversion = convertScript(m_script, schedulerIds().at(m_target->currentIndex()), m_site);
    m_converted = conversion ? conversion->script : QString();
    m_source->setText(conversion ? tr("As written, for %1").arg(schedulerOf(conversion->from).name())
                                 : tr("As written"));
    for (QPushButton *action : {m_save, m_use})
        action->setEnabled(conversion && conversion->from != conversion->to);
    showPair();
    if (!conversion)
        m_losses->say(conversion.error());
    else if (conversion->from == conversion->to)
        m_losses->say(Notice::Tone::Information, tr("Choose a scheduler other than the script's own."));
    else if (conversion->losses.isEmpty())
        m_losses->say(Notice::Tone::Information, tr("Everything is carried over."));
    else
        m_losses->say(Notice::Tone::Warning,
                      tr("%Ln thing(s) could not be carried over exactly, and are left as comments.", nullptr,
                         pluralCount(conversion->losses.size())),
                      conversion->losses.mid(0, maxListed).join('\n'));
}

void ConversionDialog::showPair()
{
    m_before->clear();
    m_after->clear();
    QTextCursor before(m_before->document());
    QTextCursor after(m_after->document());
    for (const LinePair &pair : sideBySide(m_script, m_converted)) {
        appendLine(before, pair.left, pair.left != pair.right, '-', colours().bad);
        appendLine(after, pair.right, pair.left != pair.right, '+', colours().good);
    }
    for (QPlainTextEdit *view : {m_before, m_after})
        view->moveCursor(QTextCursor::Start);
}

} // namespace slipway::ui
