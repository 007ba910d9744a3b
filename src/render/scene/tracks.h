// Where moving things were one step ago, so that the picture can glide between steps.
#pragma once

#include "content/content.h"
#include "sim/world.h"

#include <utility>

namespace blobber::render {

/// A value at the last two steps.
template <class Value>
struct Glide {
    Value before{};
    Value now{};

    [[nodiscard]] static Glide resting(Value value) { return {value, value}; }
    void step(Value value) { before = std::exchange(now, value); }
    [[nodiscard]] Value at(float blend) const { return glm::mix(before, now, blend); }
};

/// Farther than this in one step is a leap that must not be smoothed.
inline constexpr float LONGEST_GLIDE = 2.5F;

/// It stops whoever has it from acting, until they are hurt.
[[nodiscard]] inline bool is_sleep(const AfflictionType& type) {
    return type.speed == 0 && type.ends_when_hurt;
}

/// The part of its wind-up that has passed, if it is in one.
[[nodiscard]] std::optional<float> wound_up(const Monster& monster, Ticks now);

struct MonsterTrack {
    MonsterId id;
    Glide<Vec3> feet;
    /// Turns toward the monster's own facing, which can change at once.
    Vec2 facing{};
    /// Metres on the plan. Backing away takes from them, and turning on the spot adds.
    Glide<float> walked;
    /// From 0 when it stands to 1 when it walks.
    float gait{};
    /// Likewise, when it rushes or flees, and when it sleeps or lies in wait.
    float haste{};
    float drowse{};
    /// How high a leap has carried it over its body's place, and the part of the leap that is done.
    Glide<float> lift;
    std::optional<float> leapt;
    bool hidden = false;
    /// From 0 to 1: how far it is in the pose of a leap, of fear, and of paralysis.
    float stretch{};
    float fear{};
    float rigour{};
    /// Likewise for a wind-up, and the part of its last one that it got through.
    float casting{};
    float wound{};
    /// The height that its feet are easing toward, and the Foothold's slope that it has taken up.
    float footing{};
    Vec2 slope{};
};

struct ShotTrack {
    int id{};
    Glide<Vec3> position;
};

class Tracks {
public:
    /// After every step.
    void observe(const World& world, const Content& content);

    /// What has not been observed yet is given as at rest.
    [[nodiscard]] MonsterTrack of(const Monster& monster) const;
    /// Null for what has not been observed, or is gone.
    [[nodiscard]] const MonsterTrack* find(MonsterId id) const;
    [[nodiscard]] ShotTrack of(const Shot& shot) const;
    [[nodiscard]] std::optional<Glide<float>> openness_of(const std::string& fixture) const;

private:
    /// Of monsters and servants alike, by id.
    std::vector<MonsterTrack> monsters_;
    std::vector<ShotTrack> shots_;
    std::map<std::string, Glide<float>> fixtures_;
};

} // namespace blobber::render
