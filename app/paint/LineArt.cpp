#include "LineArt.h"

#include "Primitive.h"
#include "Wording.h"

#include <QPainter>

namespace zstep {
namespace {

constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};

} // namespace

bool suitsLineArt(const Frame &frame)
{
    const Scene &scene = sceneOf(frame);
    return !scene.camera && scene.animation.frames == 1 && frame.primitiveCount() <= 12 &&
           frame.draws().size() <= dashes.size() && scene.canvas.width <= 20 && scene.canvas.height <= 16;
}

void paintLineArt(QPainter &painter, const Grid &grid, const Lesson &lesson, const Frame &frame,
                  const std::function<QString(Pixel)> &textAt)
{
    const QColor grey(0x999999);
    grid.paintLines(painter, QColor(0xc8c8c8));
    painter.setPen(QPen(grey, 1));
    painter.drawRect(grid.frame());
    grid.paintAxes(painter, Theme::of(Look::HighContrast), std::nullopt);

    const auto &draws = frame.draws();
    std::vector<QRectF> taken;
    for (std::uint32_t draw = 0; draw < draws.size(); ++draw) {
        QList<QLineF> edges;
        for (std::size_t index = 0; index < draws[draw].geometry->primitiveCount(); ++index)
            if (const Primitive primitive = assemble(draws[draw], index); primitive.fate != Fate::ClippedAway)
                edges << grid.edgesOf(primitive.outline());
        const QPen pen(Qt::black, 1.3, dashes[draw % dashes.size()], Qt::RoundCap);
        painter.setPen(pen);
        painter.drawLines(edges);

        // A key under the grid says whose dashes are whose.
        const QString name = meshName(lesson, frame, draw);
        QRectF key(taken.empty() ? grid.frame().left() : taken.back().right(),
                   taken.empty() ? grid.frame().bottom() + em() * 0.3 : taken.back().top(),
                   widthOf(name, scaledFont(0.9, true)) + em() * 3.6, em() * 1.2);
        if (key.right() > grid.frame().right() + em() && !taken.empty())
            key.moveTopLeft({grid.frame().left(), key.bottom()});
        painter.drawLine(QPointF(key.left(), key.center().y()),
                         QPointF(key.left() + em() * 2.2, key.center().y()));
        drawLabel(painter, taken.emplace_back(key).adjusted(em() * 2.6, 0, 0, 0), Qt::AlignVCenter, name,
                  Qt::black, scaledFont(0.9, true));
    }

    grid.forEachCell([&](Pixel pixel) {
        const QRectF cell = grid.rectOf(pixel);
        painter.fillRect(QRectF(cell.center() - QPointF(0.4, 0.4), QSizeF(1.8, 1.8)), Qt::black);
        if (const QString text = textAt(pixel); !text.isEmpty())
            drawLabel(painter, cell.adjusted(0, 0, 0, 1), Qt::AlignHCenter | Qt::AlignBottom, text, Qt::black,
                      scaledFont(std::min(cell.height() * 0.42 / em(), 0.9), true));
    });
}

void paintAskedBox(QPainter &painter, const Grid &grid, Region region)
{
    painter.setPen(QPen(Qt::black, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(grid.rectOf(region));
}

} // namespace zstep
