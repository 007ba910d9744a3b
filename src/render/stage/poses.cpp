// Lays a creature's clips one over another.
#include "render/stage/poses.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

/// The seconds in which a clip that is played once takes over, and gives way again.
constexpr float ATTACK_ONSET = 0.09F;
constexpr float FLINCH_ONSET = 0.05F;
constexpr float CLIP_FADE = 0.14F;
/// The parts of a wind-up and of a death in which its clip takes over.
constexpr float CAST_ONSET = 0.125F;
constexpr float DEATH_ONSET = 0.16F;
/// The rules land a blow at once, so its clip gains this many seconds on the way to contact, at
/// this much more than its own pace.
constexpr float ATTACK_GAIN = 0.16F;
constexpr float ATTACK_HASTE = 1.8F;
/// How much of a flinch shows through an attack or a wind-up.
constexpr float BUSY_FLINCH = 0.35F;
/// The moment of its stride that a leaper holds.
constexpr float OUTSTRETCHED = 0.3F;

/// How a sleeper holds a node, in degrees from rest: forward, and toward its right.
struct Droop {
    std::string_view node;
    float forward{};
    float aside{};
};
constexpr std::array UPRIGHT_DROOPS{
    Droop{"chest", 30, 5}, Droop{"head", 38, 14}, Droop{"arm.L", -26, -16}, Droop{"arm.R", -26, 8},
    Droop{"thigh.L", -32}, Droop{"thigh.R", -32}, Droop{"shin.L", 64},      Droop{"shin.R", 64},
    Droop{"foot.L", -32},  Droop{"foot.R", -32}};
constexpr std::array SCURRYING_DROOPS{Droop{"chest", 3},     Droop{"head", 10, 22},
                                      Droop{"arm.L", -65},   Droop{"arm.R", -65},
                                      Droop{"thigh.L", -55}, Droop{"thigh.R", -55}};

/// What stands sags at the knees and hangs its head, and what scurries lies on its belly.
Pose bent_pose(const Costume& costume, float seconds) {
    const bool lies = costume.scurries();
    const auto droops = lies ? std::span<const Droop>{SCURRYING_DROOPS} : UPRIGHT_DROOPS;
    const float breath = 1.0F + 0.08F * std::sin(seconds * 1.6F);
    Pose pose = costume.model.rest;
    for (std::size_t node = 0; node < pose.size(); ++node) {
        const std::string& name = costume.model.nodes[node].name;
        if (name == "hips") {
            pose[node].translation.y *= lies ? 0.62F : 0.875F;
        } else if (const auto droop = std::ranges::find(droops, name, &Droop::node);
                   droop != droops.end()) {
            const Vec3 degrees{droop->forward * (name == "chest" ? breath : 1.0F), 0, droop->aside};
            pose[node].rotation = glm::quat{glm::radians(degrees)} * pose[node].rotation;
        }
    }
    return pose;
}

void play_loop(const Model& model, Pose& pose, std::string_view clip, float seconds, float weight) {
    if (const float length = model.seconds_of(clip); length > 0.0F) {
        model.play(pose, clip, glm::fract(seconds / length), weight);
    }
}

/// Plays a clip once over the pose, easing in and out, and answers how far it has taken over.
float play_once(const Model& model, Pose& pose, std::string_view clip, float age, float onset,
                float weight) {
    const float length = model.seconds_of(clip);
    if (age >= length || age <= 0.0F) {
        return 0.0F;
    }
    const float ease =
        glm::smoothstep(0.0F, 1.0F, std::min(age / onset, (length - age) / CLIP_FADE));
    model.play(pose, clip, age / length, ease * weight);
    return ease;
}

/// Legs go by distance, so that feet do not slide. Wings go by time.
void play_travel(const Costume& costume, Pose& pose, const Acting& acting) {
    const Model& model = costume.model;
    const std::string& walk = costume.clips.walk;
    const std::string& charge = costume.has(costume.clips.charge) ? costume.clips.charge : walk;
    if (costume.type.flies()) {
        play_loop(model, pose, walk, acting.seconds, acting.gait);
        play_loop(model, pose, charge, acting.seconds, acting.gait * acting.haste);
        return;
    }
    model.play(pose, walk, glm::fract(acting.walked / costume.walking_stride()), acting.gait);
    model.play(pose, charge, glm::fract(acting.walked / costume.charging_stride()),
               acting.gait * acting.haste);
    model.play(pose, charge, OUTSTRETCHED, acting.stretch);
}

void play_sleep(const Costume& costume, Pose& pose, const Acting& acting) {
    if (costume.has(costume.clips.sleep)) {
        play_loop(costume.model, pose, costume.clips.sleep, acting.seconds, acting.drowse);
    } else if (acting.drowse > 0.0F && !acting.aloft) {
        blend_toward(pose, bent_pose(costume, acting.seconds), acting.drowse);
    }
}

void play_fight(const Costume& costume, Pose& pose, const Acting& acting) {
    const Model& model = costume.model;
    const ClipNames& clips = costume.clips;
    const Reactions& since = acting.since;
    const float casting = acting.wound_up ? saturate(*acting.wound_up / CAST_ONSET)
                                          : glm::smoothstep(0.0F, 1.0F, acting.casting);
    model.play(pose, clips.cast, acting.wound_up.value_or(acting.wound), casting);
    const float struck = std::min(since.attacked, since.released);
    const float attacking =
        play_once(model, pose, clips.attack, struck + std::min(struck * ATTACK_HASTE, ATTACK_GAIN),
                  ATTACK_ONSET, 1.0F);
    // A flinch must not hide what the player has to react to.
    const float flinching = glm::mix(1.0F, BUSY_FLINCH, std::max(casting, attacking));
    for (const float age : {since.hit_before, since.hit}) {
        play_once(model, pose, clips.flinch, age, FLINCH_ONSET, flinching);
    }
    model.play(pose, clips.flinch, 0.3F,
               acting.fear * (0.6F + 0.12F * std::sin(acting.seconds * 38)));
}

/// What is on the move goes on walking under whatever else it does, or its feet would slide.
void keep_walking(const Costume& costume, Pose& pose, const Pose& walking, float gait) {
    constexpr std::array<std::string_view, 4> HIND{"hips", "thigh", "shin", "foot"};
    Pose legs = costume.scurries() ? walking : pose;
    for (std::size_t node = 0; node < pose.size(); ++node) {
        const std::string& name = costume.model.nodes[node].name;
        if (std::ranges::any_of(HIND, [&](auto part) { return name.starts_with(part); })) {
            legs[node] = walking[node];
        } else if (name.starts_with("head") || name.starts_with("jaw")) {
            legs[node] = pose[node];
        }
    }
    blend_toward(pose, legs, gait);
}

/// The first moment of its idling, with a clip held over that.
Pose still_pose(const Costume& costume, std::string_view clip, float part, float weight) {
    Pose pose = costume.model.rest;
    costume.model.play(pose, costume.clips.idle, 0.0F);
    costume.model.play(pose, clip, part, weight);
    return pose;
}

Pose living_pose(const Costume& costume, const Acting& acting) {
    Pose pose = costume.model.rest;
    play_loop(costume.model, pose, costume.clips.idle, acting.seconds, 1.0F);
    play_travel(costume, pose, acting);
    play_sleep(costume, pose, acting);
    const bool fights = acting.since != Reactions{} || acting.casting > 0.0F || acting.fear > 0.0F;
    const bool walks = fights && acting.gait > 0.01F && !costume.type.flies();
    const Pose walking = walks ? pose : Pose{};
    play_fight(costume, pose, acting);
    if (walks) {
        keep_walking(costume, pose, walking, acting.gait);
    }
    if (acting.rigour > 0.0F) {
        const float stride = glm::fract(acting.walked / costume.walking_stride());
        Pose rigid = still_pose(costume, costume.clips.walk, stride, 0.5F);
        blend_toward(rigid, pose, 1.0F - acting.rigour);
        return rigid;
    }
    return pose;
}

} // namespace

Pose monster_pose(const Costume& costume, const Acting& acting) {
    if (!acting.dead) {
        return living_pose(costume, acting);
    }
    Pose pose = still_pose(costume, costume.clips.death, *acting.dead, 1.0F);
    if (*acting.dead < DEATH_ONSET) {
        blend_toward(pose, living_pose(costume, acting),
                     1.0F - glm::smoothstep(0.0F, DEATH_ONSET, *acting.dead));
    }
    return pose;
}

} // namespace blobber::render
