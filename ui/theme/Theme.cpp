#include "ui/theme/Theme.h"

#include "core/Files.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QStyleHints>
#include <QSvgRenderer>

namespace slipway::ui {
namespace {

constexpr qint64 maxResourceBytes = 1 << 20;

const Colours light{.window = QRgb(0xf4f6f9),
                    .surface = QRgb(0xffffff),
                    .field = QRgb(0xffffff),
                    .border = QRgb(0xe1e5ec),
                    .outline = QRgb(0xc3cad6),
                    .text = QRgb(0x1b2330),
                    .muted = QRgb(0x5c6779),
                    .faint = QRgb(0x9aa3b2),
                    .sidebar = QRgb(0x182438),
                    .sidebarText = QRgb(0xc2ccdc),
                    .accent = QRgb(0x2166c4),
                    .onAccent = QRgb(0xffffff),
                    .good = QRgb(0x0b7a5a),
                    .warning = QRgb(0x9a6200),
                    .bad = QRgb(0xc0392b),
                    .simulated = QRgb(0x7a4cc2),
                    .own = QRgb(0xee7d00),
                    .empty = QRgb(0xe9f0f9),
                    .full = QRgb(0x174f9c),
                    .free = QRgb(0x1fb877)};
const Colours dark{.window = QRgb(0x14181f),
                   .surface = QRgb(0x1c222b),
                   .field = QRgb(0x171c24),
                   .border = QRgb(0x2b333f),
                   .outline = QRgb(0x434e5e),
                   .text = QRgb(0xe4e9f1),
                   .muted = QRgb(0x9aa6b8),
                   .faint = QRgb(0x626d7e),
                   .sidebar = QRgb(0x0e1218),
                   .sidebarText = QRgb(0xb3bed0),
                   .accent = QRgb(0x6aa9f7),
                   .onAccent = QRgb(0x0c1522),
                   .good = QRgb(0x4fc79f),
                   .warning = QRgb(0xe8b454),
                   .bad = QRgb(0xf2857a),
                   .simulated = QRgb(0xb899f2),
                   .own = QRgb(0xffa133),
                   .empty = QRgb(0x242f3f),
                   .full = QRgb(0x6fb0fa),
                   .free = QRgb(0x3fe0a0)};

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // Asked once, before our own palette has replaced the desktop's.
    static const bool isDark = QGuiApplication::palette().window().color().lightnessF() < 0.5F;
    return isDark;
#endif
}

QPalette paletteOf(const Colours &scheme)
{
    QPalette palette(scheme.surface, scheme.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.faint);
    }
    palette.setColor(QPalette::Window, scheme.window);
    palette.setColor(QPalette::Base, scheme.field);
    palette.setColor(QPalette::PlaceholderText, scheme.faint);
    palette.setColor(QPalette::Link, scheme.accent);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, scheme.onAccent);
    return palette;
}

QString styleSheetOf(const Colours &scheme)
{
    const auto wash = [&scheme](const QColor &colour) { return blend(scheme.surface, colour, 0.12); };
    // A name stands before any that it begins with.
    const QList<std::pair<const char *, QColor>> named{{"@accentWash", wash(scheme.accent)},
                                                       {"@warningWash", wash(scheme.warning)},
                                                       {"@badWash", wash(scheme.bad)},
                                                       {"@sidebarText", scheme.sidebarText},
                                                       {"@window", scheme.window},
                                                       {"@surface", scheme.surface},
                                                       {"@field", scheme.field},
                                                       {"@border", scheme.border},
                                                       {"@outline", scheme.outline},
                                                       {"@text", scheme.text},
                                                       {"@muted", scheme.muted},
                                                       {"@faint", scheme.faint},
                                                       {"@sidebar", scheme.sidebar},
                                                       {"@accent", scheme.accent},
                                                       {"@onAccent", scheme.onAccent},
                                                       {"@free", scheme.free},
                                                       {"@good", scheme.good},
                                                       {"@warning", scheme.warning},
                                                       {"@bad", scheme.bad},
                                                       {"@simulated", scheme.simulated}};
    QString sheet = readTextFile(":/style.qss", maxResourceBytes).value();
    for (const auto &[name, colour] : named)
        sheet.replace(name, colour.name());
    return sheet;
}

/// Not read from the palette, since a heatmap asks for it several times for each cell.
const Colours *&schemeInUse()
{
    static const Colours *scheme = &light;
    return scheme;
}

class ThemedIconEngine final : public QIconEngine
{
public:
    ThemedIconEngine(QByteArray svg, QColor Colours::*colour)
        : m_svg(std::move(svg))
        , m_colour(colour)
    {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = mode == QIcon::Disabled ? colours().faint : colours().*m_colour;
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new ThemedIconEngine(m_svg, m_colour); }

private:
    QByteArray m_svg;
    QColor Colours::*m_colour;
};

} // namespace

void applyTheme(Appearance appearance)
{
    const bool followsDarkSystem = systemIsDark() && appearance == Appearance::System;
    const Colours &scheme = followsDarkSystem || appearance == Appearance::Dark ? dark : light;
    QApplication::setStyle("Fusion");
    schemeInUse() = &scheme;
    QApplication::setPalette(paletteOf(scheme));
    qApp->setStyleSheet(styleSheetOf(scheme));
}

bool isDarkTheme()
{
    return schemeInUse() == &dark;
}

const Colours &colours()
{
    return *schemeInUse();
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto channel = [share](int start, int end) { return qRound(start + (end - start) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor colourOf(JobState state)
{
    switch (state) {
    case JobState::Running: return colours().accent;
    case JobState::Completed: return colours().good;
    case JobState::Pending: return colours().warning;
    case JobState::Held:
    case JobState::Suspended: return colours().simulated;
    case JobState::Cancelled:
    case JobState::Unknown: return colours().muted;
    default: return colours().bad;
    }
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QIcon themedIcon(const QString &name, QColor Colours::*colour)
{
    return QIcon(new ThemedIconEngine(readFile(":/icons/" + name + ".svg", maxResourceBytes).value(), colour));
}

} // namespace slipway::ui
