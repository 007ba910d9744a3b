#include "app/plan/marks.h"

#include <algorithm>

namespace blobber::plan {
namespace {

constexpr float BORDER = 1.2F;
constexpr float STROKE = 1.4F;

/// `own` is measured to the mark's right and front.
float distance_from(Outline outline, Vec2 own, float half_length) {
    const Vec2 far = glm::abs(own);
    const float square = std::max(far.x, far.y);
    switch (outline) {
    case Outline::Disc:
        return glm::length(own) - MARK_RADIUS + 1;
    case Outline::Ring:
        return std::abs(glm::length(own) - MARK_RADIUS + STROKE) - STROKE;
    case Outline::Square:
        return square - MARK_RADIUS + 1.5F;
    case Outline::Diamond:
        return (far.x + far.y - MARK_RADIUS) * 0.7F;
    case Outline::Cross:
        return std::max(std::abs(far.x - far.y) * 0.7F - STROKE, square - MARK_RADIUS + 1);
    case Outline::Bar:
        return std::max(far.x - half_length, far.y - 2 * STROKE);
    case Outline::Arrow:
        return std::max(far.x * 0.92F + own.y * 0.38F, -own.y - far.x * 0.4F) - MARK_RADIUS * 0.8F;
    case Outline::Frame:
        return std::abs(square - MARK_RADIUS) - STROKE / 2;
    }
    return 0;
}

} // namespace

void draw_mark(Sheet& sheet, const Mark& mark, Vec2 at, Vec2 facing, float half_length) {
    const float reach = half_length + 2 * MARK_RADIUS;
    for (const float border : {BORDER, 0.0F}) {
        sheet.fill({at - reach, at + reach}, border > 0 ? BLACK : mark.ink, [&](Vec2 pixel) {
            const Vec2 own{glm::dot(pixel - at, right_of(facing)), glm::dot(pixel - at, facing)};
            return distance_from(mark.outline, own, half_length) - border;
        });
    }
    sheet.reserve({at - MARK_RADIUS, at + MARK_RADIUS});
}

} // namespace blobber::plan
