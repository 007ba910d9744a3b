// A Danger's shape as a distance, and the lines from its source.
#include "render/stage/shelter.h"

#include "render/numbers.h"
#include "render/open_space.h"
#include "sim/combat/reach.h"

namespace blobber::render {
namespace {

constexpr float LANE_PACE = 0.25F;
/// Lines are asked for this far outside the shape too, so that its edge has no false shadow.
constexpr float SPARE_REACH = 2.0F;
/// A place on the face of a wall counts as being before it.
constexpr float OFF_THE_WALL = 0.01F;

} // namespace

Shelter::Shelter(const Danger& danger, Vec3 source, const Space& space)
    : danger_{danger}, space_{space}, sources_{source} {
    const Layout& layout = space.layout();
    const float height = source.y - danger.origin.y;
    for (int pace = 1; static_cast<float>(pace) * LANE_PACE <= danger.length; ++pace) {
        Vec3 next = sources_.back() + at_height(danger.direction * LANE_PACE, 0.0F);
        const Span* span = nearest_span(layout, next).span;
        if (span == nullptr || !space.clear(sources_.back(), next)) {
            danger_.length = static_cast<float>(pace - 1) * LANE_PACE;
            break;
        }
        next.y = std::max(layout.floor_at(*span, flat(next)) + height, next.y - STEP_HEIGHT);
        sources_.push_back(next);
    }
}

float Shelter::inside(Vec2 place) const {
    const Vec2 offset = place - flat(danger_.origin);
    const float ahead = glm::dot(offset, danger_.direction);
    const Vec2 nearest = danger_.direction * std::clamp(ahead, 0.0F, danger_.length);
    const float within_reach = danger_.reach - glm::distance(offset, nearest);
    if (danger_.form != Danger::Form::Sector || danger_.arc >= 360.0F) {
        return within_reach;
    }
    const float off = std::atan2(std::abs(glm::dot(offset, right_of(danger_.direction))), ahead);
    const float spare = std::clamp(glm::radians(danger_.arc / 2) - off, -PI / 2, PI / 2);
    return std::min(within_reach, glm::length(offset) * std::sin(spare));
}

float Shelter::along(Vec2 place) const {
    const Vec2 offset = place - flat(danger_.origin);
    return danger_.form == Danger::Form::Lane
               ? (glm::dot(offset, danger_.direction) + danger_.reach) /
                     (danger_.length + 2 * danger_.reach)
               : glm::length(offset) / danger_.reach;
}

Vec3 Shelter::source_for(Vec2 place) const {
    const long pace =
        std::lround(glm::dot(place - flat(danger_.origin), danger_.direction) / LANE_PACE);
    return sources_[std::clamp<long>(pace, 0, std::ssize(sources_) - 1)];
}

const Span* Shelter::span_in(Cell cell) const {
    const Vec2 middle = space_.layout().middle(cell);
    return nearest_span(space_.layout(), cell, at_height(middle, source_for(middle).y)).span;
}

bool Shelter::exposed(Vec2 place) const {
    const Vec3 source = source_for(place);
    place += direction_of(flat(source) - place) * OFF_THE_WALL;
    const Span* span = span_in(space_.layout().cell_at(place));
    return span != nullptr &&
           can_strike(space_, source, danger_.reach + SPARE_REACH,
                      {at_height(place, space_.layout().floor_at(*span, place)), 0, PARTY_HEIGHT});
}

} // namespace blobber::render
