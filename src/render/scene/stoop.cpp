#include "render/scene/stoop.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

/// In metres, and the cosine of the angle to either side.
constexpr float STOOPING_REACH = 3.2F;
constexpr float STOOPING_CONE = 0.7F;
/// In degrees: a foe's top is brought up to so far under the sights, by no more than the second.
constexpr float TOP_SHOWN_AT = 9.0F;
constexpr float DEEPEST_STOOP = 26.0F;
constexpr float STOOP_GONE_AT = -55.0F;
/// It rises slowly, so that the foe is seen to fall.
constexpr float STOOPING_SECONDS = 0.25F;
constexpr float RISING_SECONDS = 0.9F;

/// The least that any near foe calls for, so that a rat never hides a ghoul's face.
float stoop_wanted(const World& world) {
    std::optional<float> least;
    const Vec3 eye = world.party.eye();
    for (const Monster& monster : world.here().monsters) {
        const Vec3 top = raised(monster.body.position, monster.body.height) - eye;
        const float distance = glm::length(flat(top));
        if (monster.hunting() && glm::length(top) < STOOPING_REACH &&
            glm::dot(flat(top), heading(world.party.aim.yaw)) > STOOPING_CONE * distance) {
            const float under = std::atan2(-top.y, distance) / RADIANS_PER_DEGREE;
            least = std::min(least.value_or(DEEPEST_STOOP), std::max(under - TOP_SHOWN_AT, 0.0F));
        }
    }
    return least.value_or(0.0F);
}

} // namespace

float stoop_after(float stoop, const World& world, float seconds) {
    const float wanted = stoop_wanted(world);
    const float pace = wanted > stoop ? STOOPING_SECONDS : RISING_SECONDS;
    return std::lerp(wanted, stoop, std::exp(-seconds / pace));
}

float stoop_at(float stoop, float pitch) {
    return stoop * saturate(1.0F - pitch / STOOP_GONE_AT);
}

} // namespace blobber::render
