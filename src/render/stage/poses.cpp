// Lays a creature's clips one over another.
#include "render/stage/poses.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

constexpr float RELEASE_SECONDS = 0.35F;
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

/// Plays a clip once over the pose, easing in and out.
void play_once(const Model& model, Pose& pose, std::string_view clip, float age, float weight) {
    const float length = model.seconds_of(clip);
    if (age < length) {
        const float ease = std::min(saturate(age / 0.04F), saturate((length - age) / 0.12F));
        model.play(pose, clip, age / length, ease * weight);
    }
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
    model.play(pose, charge,
               acting.leapt ? OUTSTRETCHED : glm::fract(acting.walked / costume.charging_stride()),
               acting.gait * acting.haste);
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
    if (acting.wound_up) {
        model.play(pose, clips.cast, *acting.wound_up, *acting.wound_up * 8);
    } else {
        model.play(pose, clips.cast, 1.0F, 1.0F - since.released / RELEASE_SECONDS);
    }
    const float attacked = std::min(since.attacked, since.released);
    play_once(model, pose, clips.attack, attacked, 1.0F);
    // A flinch must not hide what the player has to react to.
    const bool busy = acting.wound_up || attacked < model.seconds_of(clips.attack);
    play_once(model, pose, clips.flinch, since.hit, busy ? 0.35F : 1.0F);
    if (acting.afraid) {
        model.play(pose, clips.flinch, 0.3F, 0.6F + 0.12F * std::sin(acting.seconds * 38));
    }
}

} // namespace

Pose monster_pose(const Costume& costume, const Acting& acting) {
    Pose pose = costume.model.rest;
    play_loop(costume.model, pose, costume.clips.idle, acting.seconds, 1.0F);
    play_travel(costume, pose, acting);
    play_sleep(costume, pose, acting);
    play_fight(costume, pose, acting);
    if (acting.dead) {
        costume.model.play(pose, costume.clips.death, *acting.dead, *acting.dead * 14);
    }
    return pose;
}

} // namespace blobber::render
