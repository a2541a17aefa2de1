#include "ui/wizard/FindingList.h"

#include "core/Language.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {
namespace {

QWidget *markOf(Severity severity)
{
    auto *mark = new QWidget;
    mark->setFixedSize(mark->fontMetrics().height(), mark->fontMetrics().height());
    mark->setAccessibleName(severity == Severity::Error     ? FindingList::tr("Error")
                            : severity == Severity::Warning ? FindingList::tr("Warning")
                                                            : FindingList::tr("Hint"));
    paintWith(mark, [mark, severity](QPainter &painter) { paintSeverity(painter, mark->rect(), severity); });
    return mark;
}

} // namespace

FindingList::FindingList()
{
    setObjectName("findings");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void FindingList::setFindings(const QList<Finding> &findings)
{
    const auto look = [](const Finding &finding) {
        return std::tuple(finding.severity, finding.line, finding.message,
                          finding.fix ? finding.fix->title : QString());
    };
    const bool looksTheSame = std::ranges::equal(findings, m_findings, {}, look, look);
    m_findings = findings;
    if (looksTheSame)
        return;

    constexpr qsizetype maxRows = 25;
    QVBoxLayout *rows = column(space::small);
    for (qsizetype index = 0; index < std::min(findings.size(), maxRows); ++index)
        rows->addLayout(makeRow(index));
    if (findings.size() > maxRows)
        rows->addWidget(plainLabel(
            tr("%Ln more are marked in the margin.", nullptr, pluralCount(findings.size() - maxRows)), "muted"));
    discard(takeWidget());
    setWidget(widgetOf(rows));
    setHidden(findings.isEmpty());
    fitHeight();
}

QLayout *FindingList::makeRow(qsizetype index)
{
    const Finding &finding = m_findings[index];
    QPushButton *line = button(tr("Line %1").arg(finding.line), "findingLine", "link");
    connect(line, &QPushButton::clicked, this, [this, number = finding.line] { emit lineClicked(number); });
    QVBoxLayout *text = column(0, paragraph(finding.message));
    if (finding.fix) {
        const QString title = fontMetrics().elidedText(finding.fix->title, Qt::ElideRight, 300);
        QPushButton *fix = button(QString(title).replace('&', "&&"), "fix", "link");
        connect(fix, &QPushButton::clicked, this, [this, index] { emit fixClicked(Fix(*m_findings[index].fix)); });
        text->addWidget(fix, 0, Qt::AlignLeft);
    }
    QHBoxLayout *made = row(space::small);
    made->addWidget(markOf(finding.severity), 0, Qt::AlignTop);
    made->addWidget(line, 0, Qt::AlignTop);
    made->addLayout(text, 1);
    return made;
}

void FindingList::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    fitHeight();
}

void FindingList::fitHeight()
{
    constexpr int maxLines = 10;
    if (!m_findings.isEmpty())
        setFixedHeight(std::min(widget()->heightForWidth(width()), maxLines * fontMetrics().height()));
}

} // namespace slipway::ui
