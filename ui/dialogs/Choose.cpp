#include "ui/dialogs/Choose.h"

#include "core/Tr.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/WidgetFactory.h"

#include <QFileDialog>
#include <QLineEdit>

namespace slipway::ui {
namespace {

QFileDialog *makeChooser(QWidget *parent, const QString &title, QFileDialog::FileMode mode)
{
    auto *chooser = named(new QFileDialog(parent, title), "fileChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(mode);
    return chooser;
}

void ask(QFileDialog *chooser, Chosen<QString> chosen)
{
    QObject::connect(chooser, &QFileDialog::fileSelected, chooser->parent(), std::move(chosen));
    chooser->open();
}

} // namespace

void chooseFile(QWidget *parent, const QString &title, const QString &filter, Chosen<QString> chosen,
                const QString &folder)
{
    QFileDialog *chooser = makeChooser(parent, title, QFileDialog::ExistingFile);
    chooser->setNameFilter(filter);
    if (!folder.isEmpty())
        chooser->setDirectory(folder);
    ask(chooser, std::move(chosen));
}

void chooseFiles(QWidget *parent, const QString &title, Chosen<QStringList> chosen)
{
    QFileDialog *chooser = makeChooser(parent, title, QFileDialog::ExistingFiles);
    QObject::connect(chooser, &QFileDialog::filesSelected, parent, std::move(chosen));
    chooser->open();
}

void chooseFolder(QWidget *parent, const QString &title, Chosen<QString> chosen)
{
    ask(makeChooser(parent, title, QFileDialog::Directory), std::move(chosen));
}

void chooseSavePath(QWidget *parent, const QString &title, const QString &suggestion, Chosen<QString> chosen)
{
    QFileDialog *chooser = makeChooser(parent, title, QFileDialog::AnyFile);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggestion).suffix());
    chooser->selectFile(suggestion);
    ask(chooser, std::move(chosen));
}

void chooseName(QWidget *parent, const QString &question, const QString &suggestion, Chosen<QString> chosen,
                std::function<Result<>(const QString &)> check)
{
    auto *dialog = new QDialog(parent);
    auto *entry = named(new QLineEdit, "chosenName", question);
    entry->setMinimumWidth(340);
    auto *notice = new Notice("nameNotice", false);
    QPushButton *cancel = button(Tr::tr("Cancel"), "cancel");
    QPushButton *accept = button(Tr::tr("OK"), "acceptName", "primary");
    accept->setDefault(true);
    accept->setEnabled(false);
    setUpDialog(
        dialog, "Slipway", cancel,
        column(space::medium, paragraph(question), entry, notice, row(space::small, Stretch(), cancel, accept)));
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize); // It grows for the notice's wrapped lines.
    QObject::connect(entry, &QLineEdit::textChanged, accept,
                     [accept](const QString &text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(accept, &QPushButton::clicked, dialog, [dialog, entry, notice, check = std::move(check)] {
        if (const Result<> allowed = check ? check(entry->text().trimmed()) : Result<>())
            dialog->accept();
        else
            notice->say(allowed.error());
    });
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [entry, chosen = std::move(chosen)] { chosen(entry->text().trimmed()); });
    entry->setText(suggestion);
    entry->selectAll();
    dialog->open();
}

} // namespace slipway::ui
