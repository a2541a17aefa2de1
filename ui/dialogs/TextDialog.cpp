#include "ui/dialogs/TextDialog.h"

#include "schedulers/Registry.h"
#include "ui/dialogs/Confirm.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

TextDialog::TextDialog(ClusterSession &session, RemoteText file, QWidget *parent)
    : QDialog(parent)
    , m_session(&session)
    , m_file(std::move(file))
    , m_editor(named(new ScriptEditor, "fileText"))
    , m_notice(new Notice("textNotice", false))
    , m_save(button(tr("&Save"), "saveText", "primary"))
{
    const QString name = m_file.path.section('/', -1);
    m_editor->setAccessibleName(name);
    m_editor->setPlainText(m_file.text);
    m_editor->setReadOnly(!m_file.whyReadOnly.isEmpty());
    if (m_editor->isReadOnly())
        m_notice->say(Notice::Tone::Information, m_file.whyReadOnly);
    m_save->setShortcut(QKeySequence::Save);
    m_save->setEnabled(false);
    QPushButton *close = button(tr("Close"), "closeText");
    QPushButton *submit = button(tr("Submit as a job…"), "submitText");
    setUpDialog(this, name, close,
                column(space::medium, paragraph(m_file.path, "heading"), m_editor, m_notice,
                       row(space::small, submit, Stretch(), close, m_save)));
    submit->setAutoDefault(false);
    submit->setVisible(m_file.original.size() <= RemoteText::maxBytes &&
                       (m_file.text.startsWith("#!") || dialectOfScript(m_file.text)));
    connect(m_editor, &QPlainTextEdit::modificationChanged, submit, &QPushButton::setDisabled);
    connect(submit, &QPushButton::clicked, this, [this] {
        accept();
        emit submitClicked(m_file.text);
    });
    resizeWithinScreen(this, {860, 600});

    connect(m_editor, &QPlainTextEdit::modificationChanged, m_save, &QPushButton::setEnabled);
    connect(m_save, &QPushButton::clicked, this, &TextDialog::save);
}

void TextDialog::save()
{
    if (!m_session)
        return;
    m_save->setEnabled(false);
    const QString text = m_editor->script();
    m_session->perform(
        Lane::Files,
        ClusterSession::onFiles([file = m_file, text](RemoteFiles &files) { return saveText(files, file, text); }),
        this,
        [this, text,
         activity = m_session->beginActivity(tr("A file is being saved."))](const Result<RemoteText> &saved) {
            if (saved) {
                m_file = *saved;
                m_notice->say(Notice::Tone::Information, tr("Saved."));
            } else {
                if (saved.error().kind == ErrorKind::OutcomeUnknown)
                    m_file.unconfirmedTexts.append(text);
                m_notice->say(saved.error());
            }
            m_editor->document()->setModified(m_editor->script() != m_file.text || !m_file.unconfirmedTexts.isEmpty());
            m_save->setEnabled(m_editor->document()->isModified());
        });
}

void TextDialog::reject()
{
    confirmIf(m_editor->document()->isModified(), this, tr("Close without saving your changes?"), tr("Discard them"),
              [this] { QDialog::reject(); });
}

} // namespace slipway::ui
