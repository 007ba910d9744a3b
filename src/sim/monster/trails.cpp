#include "sim/monster/trails.h"

namespace blobber {
namespace {

/// In centimetres. Further off, a hunter heads straight for the party.
constexpr int TRAIL_BOUND = 6000;
constexpr float RADIUS_CLASS = 0.25F;
constexpr float HEIGHT_CLASS = 0.5F;

std::vector<int> spans_of(const Layout& layout, const Body& party) {
    const Span* span = layout.span_at(party.position);
    if (span != nullptr && !cut_off(layout, *span)) {
        return {layout.index_of(*span)};
    }
    return spans_around(layout, party.position);
}

} // namespace

void Trails::follow(const Space& space, const Body& party) {
    const Layout& layout = space.layout();
    std::vector<int> goals = spans_of(layout, party);
    std::vector<bool> open(layout.obstacles.size());
    for (int index = 0; index < std::ssize(open); ++index) {
        open[index] = layout.obstacles[index].gives_way && !space.solid(index);
    }
    if (&layout == layout_ && goals == goals_ && open == open_) {
        return;
    }
    layout_ = &layout;
    goals_ = std::move(goals);
    open_ = std::move(open);
    for (auto& [size, trail] : trails_) {
        trail.fresh = false;
    }
}

const DistanceField& Trails::field_for(const Body& body) {
    const Vec2 size = glm::ceil(Vec2{body.radius / RADIUS_CLASS, body.height / HEIGHT_CLASS});
    Trail& trail = trails_[{static_cast<int>(size.x), static_cast<int>(size.y)}];
    if (!std::exchange(trail.fresh, true)) {
        trail.field.build(*layout_, goals_, TRAIL_BOUND, [&](const Link& link, int /*to*/) {
            const bool passable = admits(link, size.x * RADIUS_CLASS, size.y * HEIGHT_CLASS) &&
                                  link.drop == 0 && (link.door < 0 || open_[link.door]);
            return passable ? std::optional{link.length} : std::nullopt;
        });
    }
    return trail.field;
}

} // namespace blobber
