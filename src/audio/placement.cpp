// Distance sets the level, direction the balance, and whatever is in the way the dullness.
#include "audio/placement.h"

#include <algorithm>

namespace blobber {
namespace {

/// Within these metres a sound is at full level: all of a hand-to-hand fight.
constexpr float FULL_LEVEL_DISTANCE = 3.0F;
/// Open air would be 1. Stone rooms carry sound further.
constexpr float FALL_OFF = 0.75F;
/// Within these metres a sound drifts to the middle, so that one passing by never flips ears.
constexpr float HEAD_ROOM = 1.0F;
/// The far ear always hears a little, which is kinder in headphones.
constexpr float WIDEST_PAN = 0.75F;

/// Two speakers cannot tell front from back, so what is behind is a little duller.
constexpr float MUFFLING_BEHIND = 0.3F;
constexpr float MUFFLING_AT_EARSHOT = 0.5F;
constexpr float GAIN_THROUGH_WALL = 0.45F;
/// What stands within these metres of a source is its own body: a door, a chest, the floor.
constexpr float SOURCE_SIZE = 0.9F;
/// Sound gets round what a step of these metres to one side would clear.
constexpr float DETOUR = 1.2F;
constexpr float OBSTRUCTION_OF_A_PILLAR = 0.45F;

bool reaches(Vec3 ear, Vec3 source, const Space& space) {
    const float clear_part = space.first_hit(ear, source).value_or(1.0F);
    return (1.0F - clear_part) * glm::distance(ear, source) <= SOURCE_SIZE;
}

} // namespace

Placement place(const Listener& listener, Vec3 source) {
    const Vec3 offset = source - listener.position;
    const float distance = glm::length(offset);
    const float far = std::min(distance / EARSHOT, 1.0F);
    const float gain =
        std::pow(std::max(distance / FULL_LEVEL_DISTANCE, 1.0F), -FALL_OFF) * (1.0F - far * far);

    const Vec2 forward = heading(listener.yaw);
    const Vec2 bearing = flat(offset) / std::max(distance, HEAD_ROOM);
    const float pan = WIDEST_PAN * glm::dot(bearing, right_of(forward));
    const float behind = std::max(-glm::dot(bearing, forward), 0.0F);

    // The two ears' powers add up to the same in every direction.
    const float angle = pan * std::numbers::pi_v<float> / 4.0F;
    return {.left = gain * (std::cos(angle) - std::sin(angle)),
            .right = gain * (std::cos(angle) + std::sin(angle)),
            .muffling = std::max(behind * MUFFLING_BEHIND, far * MUFFLING_AT_EARSHOT)};
}

Placement Placement::behind(float obstruction) const {
    const float kept = std::lerp(1.0F, GAIN_THROUGH_WALL, obstruction);
    return {left * kept, right * kept, std::max(muffling, obstruction)};
}

float obstruction(Vec3 ear, Vec3 source, const Space& space) {
    if (reaches(ear, source, space)) {
        return 0.0F;
    }
    const Vec3 aside = at_height(right_of(heading(yaw_of(flat(source - ear)))) * DETOUR, 0.0F);
    for (const Vec3 shift : {aside, -aside}) {
        if (space.clear(ear, ear + shift) && space.clear(ear + shift, source + shift) &&
            reaches(source + shift, source, space)) {
            return OBSTRUCTION_OF_A_PILLAR;
        }
    }
    return 1.0F;
}

Placement place(const Listener& listener, Vec3 source, const Space& space) {
    const Placement open = place(listener, source);
    return open.audible() ? open.behind(obstruction(listener.position, source, space)) : open;
}

} // namespace blobber
