#include "ui/containers/ContainerControl.h"

#include "apps/Surroundings.h"
#include "ui/dialogs/RemoteFolderDialog.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace slipway::ui {

ContainerControl::ContainerControl(Workspace &workspace, bool isRequired)
    : m_workspace(workspace)
    , m_isRequired(isRequired)
    , m_switch(named(new QCheckBox(tr("Run in a container")), "inContainer"))
    , m_images(named(new QComboBox, "images", tr("Image")))
    , m_more(button(tr("Further options"), "moreContainer", "link"))
{
    m_images->setEditable(true);
    m_images->setInsertPolicy(QComboBox::NoInsert);
    m_images->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    textField(&Container::image, "field_image", tr("A .sif file, a sandbox, or docker://…"), m_images->lineEdit());
    QLineEdit *binds = textField(&Container::binds, "field_binds", "~/data:/data, /scratch");
    QLineEdit *variables = textField(&Container::variables, "field_variables", tr("NAME=value, OTHER=$HOME"));
    QPushButton *inspection = button(tr("Inspect…"), "inspectImage");
    QPushButton *addBind = button(tr("Add…"), "addBind");
    m_needingFiles = {inspection, addBind};
    QWidget *further = makeFurtherOptions();
    m_more->setCheckable(true);
    QWidget *body = widgetOf(column(space::small, captioned(tr("Image"), m_images, inspection),
                                    captioned(tr("Folders to bind"), binds, addBind),
                                    captioned(tr("Variables"), variables), row(0, m_more, Stretch()), further));
    setLayout(column(space::small, m_switch, body));
    m_switch->setChecked(isRequired);
    m_switch->setHidden(isRequired);
    body->setVisible(isRequired);
    further->hide();

    connect(m_more, &QPushButton::toggled, further, &QWidget::setVisible);
    connect(m_switch, &QCheckBox::toggled, this, [=, this](bool isOn) {
        body->setVisible(isOn);
        listImages();
        emit changed();
    });
    workspace.followWhileShown(this, [this] { listImages(); });
    connect(inspection, &QPushButton::clicked, this, &ContainerControl::inspect);
    RemoteFolderDialog::openFrom(
        addBind, workspace, [] { return QString(); },
        [binds](const QString &folder) {
            binds->setText(binds->text().trimmed().isEmpty() ? folder : binds->text().trimmed() + ", " + folder);
        });
}

QWidget *ContainerControl::makeFurtherOptions()
{
    return widgetOf(column(space::small,
                           captioned(tr("Overlay"), textField(&Container::overlay, "field_overlay",
                                                              tr("An image or a folder that takes its changes"))),
                           captioned(tr("Options for Apptainer or Singularity"),
                                     textField(&Container::options, "field_container_options", "--writable-tmpfs")),
                           captioned(tr("Download cache"), textField(&Container::cache, "field_cache",
                                                                     tr("In scratch, or else in your home folder"))),
                           flagField(&Container::cleansEnvironment, "cleanEnvironment", tr("Clean environment")),
                           flagField(&Container::unpacks, "unpackImage", tr("Unpack the image first"))));
}

QLineEdit *ContainerControl::textField(QString Container::*member, const char *objectName, const QString &placeholder,
                                       QLineEdit *existing)
{
    QLineEdit *entry = m_texts.emplaceBack(named(existing ? existing : new QLineEdit, objectName), member).first;
    entry->setPlaceholderText(placeholder);
    connect(entry, &QLineEdit::textChanged, this, &ContainerControl::changed);
    return entry;
}

QCheckBox *ContainerControl::flagField(bool Container::*member, const char *objectName, const QString &text)
{
    QCheckBox *box = m_flags.emplaceBack(named(new QCheckBox(text), objectName), member).first;
    connect(box, &QCheckBox::toggled, this, &ContainerControl::changed);
    return box;
}

Container ContainerControl::container() const
{
    Container container;
    for (const auto &[entry, member] : m_texts)
        container.*member = entry->text().trimmed();
    for (const auto &[box, member] : m_flags)
        container.*member = box->isChecked();
    if (!m_switch->isChecked())
        container.image.clear();
    return container;
}

bool ContainerControl::lacksImage() const
{
    return m_switch->isChecked() && container().image.isEmpty();
}

void ContainerControl::setContainer(const Container &container)
{
    const QSignalBlocker blocker(this);
    for (const auto &[entry, member] : std::as_const(m_texts))
        entry->setText(container.*member);
    for (const auto &[box, member] : std::as_const(m_flags))
        box->setChecked(container.*member);
    m_switch->setChecked(m_isRequired || !container.image.isEmpty());
    if (!container.overlay.isEmpty() || !container.options.isEmpty() || container.cleansEnvironment ||
        container.unpacks)
        m_more->setChecked(true);
}

void ContainerControl::listImages()
{
    ClusterSession *session = m_workspace.session();
    if (!isVisible() || !m_switch->isChecked() || !m_workspace.snapshot() ||
        std::exchange(m_listedFor, session) == session)
        return;
    for (QWidget *widget : std::as_const(m_needingFiles))
        widget->setVisible(session->capabilities().hasFiles);
    const auto find = [site = session->site()](ClusterBackend &backend) { return findImages(backend, site); };
    session->ask(Lane::Modules, find, this, [this, session](const Result<QStringList> &images) {
        if (session != m_listedFor)
            return;
        // Filling the list would replace what has been typed.
        const QSignalBlocker blocker(this);
        const QString typed = m_images->currentText();
        const int cursor = m_images->lineEdit()->cursorPosition();
        m_images->clear();
        m_images->addItems(images.value_or(QStringList()));
        m_images->setCurrentIndex(-1);
        m_images->setEditText(typed);
        m_images->lineEdit()->setCursorPosition(cursor);
    });
}

void ContainerControl::inspect()
{
    auto *dialog = new QDialog(this);
    QPlainTextEdit *text = textView("imageFacts", tr("What the image says of itself"));
    text->setPlainText(tr("Reading…"));
    QPushButton *close = button(tr("Close"), "closeImageFacts");
    setUpDialog(dialog, container().image, close, column(space::small, text, row(0, Stretch(), close)));
    resizeWithinScreen(dialog, {720, 480});
    dialog->open();
    m_workspace.session()->ask(
        Lane::Modules, [image = container().image](ClusterBackend &backend) { return inspectImage(backend, image); },
        text, [text](const Result<QString> &facts) { text->setPlainText(facts ? *facts : facts.error().fullText()); });
}

} // namespace slipway::ui
