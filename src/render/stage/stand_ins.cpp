// Movements of the whole body, which need no bones: a lunge, a recoil, a waddle and a topple.
#include "render/numbers.h"
#include "render/stage/poses.h"

#include <glm/ext/matrix_transform.hpp>

namespace blobber::render {
namespace {

constexpr float LUNGE_SECONDS = 0.55F;
constexpr float RECOIL_SECONDS = 0.3F;
constexpr float TOPPLE_SECONDS = 0.7F;
/// The part of a topple at which the body meets the floor, and bounces.
constexpr float TOPPLE_LANDS = 0.7F;
constexpr float LEAP_DEGREES = 24.0F;

/// In heights and degrees.
struct Sway {
    float forward{};
    float up{};
    float bow{};
    float roll{};
    /// The part of its height that it loses.
    float crouch{};

    void add(const Sway& other, float weight) {
        forward += other.forward * weight;
        up += other.up * weight;
        bow += other.bow * weight;
        roll += other.roll * weight;
        crouch += other.crouch * weight;
    }
};

constexpr Sway DRAWN_BACK{.forward = -0.14F, .up = 0.02F, .bow = -9, .crouch = 0.12F};
constexpr Sway LUNGING{.forward = 0.42F, .up = 0.06F, .bow = 13};
constexpr Sway RECOILING{.forward = -0.16F, .up = 0.02F, .bow = -11, .roll = 6, .crouch = 0.06F};
/// Every body gives under a blow, whatever its clips, and more under a critical one.
constexpr Sway JARRED{.bow = -4, .roll = 1.5F, .crouch = 0.035F};
constexpr Sway REELING{.forward = -0.05F, .bow = -8, .roll = -4, .crouch = 0.04F};
constexpr float REEL_SECONDS = 0.5F;

/// From 0 at `begins`, up to 1 at `peaks`, and back to 0 at `ends`.
float surge(float part, float begins, float peaks, float ends) {
    return glm::smoothstep(begins, peaks, part) * (1.0F - glm::smoothstep(peaks, ends, part));
}

Sway living_sway(const Costume& costume, const Acting& acting) {
    const ClipNames& clips = costume.clips;
    Sway sway;
    if (!costume.has(clips.attack)) {
        const float part = std::min(acting.since.attacked, acting.since.released) / LUNGE_SECONDS;
        sway.add(DRAWN_BACK, surge(part, 0.0F, 0.14F, 0.32F));
        sway.add(LUNGING, surge(part, 0.14F, 0.36F, 1.0F));
    }
    if (!costume.has(clips.flinch)) {
        sway.add(RECOILING, surge(acting.since.hit / RECOIL_SECONDS, 0.0F, 0.2F, 1.0F));
    }
    for (const float age : {acting.since.hit_before, acting.since.hit}) {
        sway.add(JARRED, surge(age / RECOIL_SECONDS, 0.0F, 0.15F, 1.0F));
    }
    sway.add(REELING, surge(acting.since.reeled / REEL_SECONDS, 0.0F, 0.14F, 1.0F));
    if (!costume.has(clips.cast)) {
        sway.add(DRAWN_BACK, acting.wound_up ? std::sqrt(*acting.wound_up)
                                             : std::sqrt(acting.wound) * acting.casting);
    }
    if (!costume.has(clips.walk) && !costume.type.flies()) {
        const float swing = std::sin(2 * PI * acting.walked / costume.walking_stride());
        sway.add({.up = 0.04F * std::abs(swing), .bow = 4, .roll = 6 * swing}, acting.gait);
    }
    sway.bow += LEAP_DEGREES * acting.stretch *
                (acting.leapt.value_or(1.0F) * 2 - (costume.scurries() ? 1.0F : 0.0F));
    return sway;
}

/// It falls on its side, about the edge of its base, and comes to lie where it stood.
glm::mat4 toppled(const Costume& costume, float part) {
    const float fall = saturate(part / TOPPLE_LANDS);
    const float bounce =
        0.09F * std::sin(PI * saturate((part - TOPPLE_LANDS) / (1 - TOPPLE_LANDS)));
    const float angle = PI / 2 * (fall * fall - bounce);
    // Its widest parts are mostly limbs, which may as well sink into the floor.
    const float flank = std::min(costume.size().x * 0.35F, 0.3F);
    const Vec3 shift = Vec3{0.5F, flank, 0.0F} * std::sin(angle);
    return glm::rotate(glm::translate(glm::mat4{1.0F}, shift), angle, Vec3{0.0F, 0.0F, 1.0F});
}

} // namespace

float dying_seconds(const Costume& costume) {
    return costume.has(costume.clips.death)
               ? std::min(costume.model.seconds_of(costume.clips.death), LONG_AGO)
               : TOPPLE_SECONDS;
}

glm::mat4 stand_in(const Costume& costume, const Acting& acting) {
    if (acting.dead) {
        return costume.has(costume.clips.death) ? glm::mat4{1.0F} : toppled(costume, *acting.dead);
    }
    const Sway sway = living_sway(costume, acting);
    const glm::mat4 moved = glm::translate(glm::mat4{1.0F}, {0.0F, sway.up, sway.forward});
    const glm::quat leaning{glm::radians(Vec3{sway.bow, 0.0F, sway.roll})};
    return glm::scale(moved * glm::mat4_cast(leaning), {1.0F, 1.0F - sway.crouch, 1.0F});
}

} // namespace blobber::render
