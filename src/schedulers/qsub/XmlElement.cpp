#include "schedulers/qsub/XmlElement.h"

#include "core/Tr.h"

#include <QXmlStreamReader>

namespace slipway::qsub {
namespace {

void readElement(QXmlStreamReader &reader, XmlElement &element, int depth)
{
    constexpr int deepest = 64;
    if (depth > deepest)
        reader.raiseError(Tr::tr("Elements are nested more than %1 deep.").arg(deepest));
    element.name = reader.name().toString();
    element.label = reader.attributes().value("name").toString();
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement())
            readElement(reader, element.children.emplace_back(), depth + 1);
        else if (reader.isCharacters() && !reader.isWhitespace())
            element.text += reader.text();
    }
}

} // namespace

QList<const XmlElement *> XmlElement::all(QStringView wanted) const
{
    QList<const XmlElement *> found;
    for (const XmlElement &child : children) {
        if (child.name == wanted)
            found.append(&child);
        else if (!child.children.empty())
            found += child.all(wanted);
    }
    return found;
}

QString XmlElement::value(QStringView child) const
{
    const auto found = std::ranges::find_if(children, [child](const XmlElement &each) { return each.name == child; });
    return found == children.end() ? QString() : found->text;
}

QString XmlElement::value(QStringView child, QStringView descendant) const
{
    for (const XmlElement *parent : all(child)) {
        if (const QList<const XmlElement *> found = parent->all(descendant); !found.isEmpty())
            return found.first()->text;
    }
    return {};
}

QHash<QString, QString> XmlElement::labelled(QStringView child) const
{
    QHash<QString, QString> texts;
    for (const XmlElement &each : children) {
        if (each.name == child)
            texts.insert(each.label, each.text);
    }
    return texts;
}

Result<XmlElement> readXml(QStringView text)
{
    // The text is decoded already, and some releases declare a version that does not exist.
    text = text.trimmed();
    QXmlStreamReader reader(text.sliced(text.startsWith(u"<?xml") ? text.indexOf(u'>') + 1 : 0).toString());
    XmlElement root;
    if (reader.readNextStartElement())
        readElement(reader, root, 0);
    if (reader.hasError())
        return fail(ErrorKind::BadInput, Tr::tr("The XML is damaged at line %1: %2")
                                             .arg(QString::number(reader.lineNumber()), reader.errorString()));
    return root;
}

} // namespace slipway::qsub
