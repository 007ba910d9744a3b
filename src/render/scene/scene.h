// All that is seen but is no part of the World: clips, particles, and motion between steps.
// It needs no OpenGL and no assets, so it can follow a game that nobody draws.
#pragma once

#include "render/scene/hands.h"
#include "render/scene/head.h"
#include "render/scene/stains.h"
#include "render/scene/stoop.h"

#include <set>

namespace blobber::render {

/// An age, in seconds, at which every clip and effect is over.
inline constexpr float LONG_AGO = 5.0F;

/// The seconds that a servant takes to come, and to go.
inline constexpr float SERVANT_FADE = 0.9F;

/// The seconds since things last happened to a monster or servant. Below zero, the blow that
/// does it has still to be seen landing.
struct Reactions {
    float attacked = LONG_AGO;
    /// It let go of a spell that it had wound up.
    float released = LONG_AGO;
    float hit = LONG_AGO;
    float died = LONG_AGO;
    float summoned = LONG_AGO;
    /// It burst out of hiding.
    float sprang = LONG_AGO;
    /// The hit before the last, whose flinch plays on, and the last critical one.
    float hit_before = LONG_AGO;
    float reeled = LONG_AGO;

    bool operator==(const Reactions&) const = default;
};

class Scene {
public:
    explicit Scene(const Content& content) : content_{&content} {}

    /// After every step, with the Events since the last call. It notices a change of level.
    void observe(const World& world, const Events& events);
    /// Once a frame. `seconds` is wall time, or zero to freeze the picture under a menu.
    void advance(const World& world, float seconds);
    /// For a new or loaded game: nothing glides or plays on from the old one.
    void forget() { memory_ = {}; }

    /// Fades a cool cast in or out of the picture, to say that the clock is stopped.
    void set_chill(bool on) { chilled_ = on; }
    /// Whose weapon is held up, if they are ready.
    void set_picked(std::optional<Slot> member) { picked_ = member; }
    void set_head_bob(bool on) { head_bob_ = on; }
    void set_shake(bool on) { shake_ = on; }

    /// The party's eye between the last two steps, smoothed over stairs.
    [[nodiscard]] Vec3 eye(const World& world, float blend) const {
        return memory_.head.eye(world.party, blend, head_bob_, shake_);
    }

    /// The degrees by which the view looks lower than the party aims.
    [[nodiscard]] float stoop(float pitch) const {
        return shake_ ? stoop_at(memory_.stoop, pitch) : 0.0F;
    }

    [[nodiscard]] Vec2 hand_sway(float blend) const {
        return head_bob_ ? memory_.head.sway(blend) : Vec2{};
    }

    /// Wall time, for whatever loops. It starts again each hour, to keep its precision.
    [[nodiscard]] float seconds() const { return seconds_; }
    /// From 0 to 1.
    [[nodiscard]] float chill() const { return chill_; }
    /// How far the light that the party carries reaches, in metres. It grows and dies down.
    [[nodiscard]] float lantern() const { return lantern_; }
    /// From 0 as the party comes to its shrine, to 1 when it can see again.
    [[nodiscard]] float waking() const;
    /// Servants that are gone from the World, and are still fading.
    [[nodiscard]] const std::vector<Servant>& departed() const { return memory_.departed; }
    [[nodiscard]] const Tracks& tracks() const { return memory_.tracks; }
    [[nodiscard]] const std::vector<Flourish>& flourishes() const { return memory_.flourishes; }
    [[nodiscard]] Reactions reactions(MonsterId id) const;
    [[nodiscard]] const std::vector<Hand>& hands() const { return memory_.hands.all(); }
    [[nodiscard]] float since_contact(Slot member) const {
        return memory_.hands.since_contact(member);
    }
    [[nodiscard]] const std::deque<Stain>& stains() const { return memory_.stains.all(); }
    /// How a creature stood and moved as it died, if that was lately.
    [[nodiscard]] const MonsterTrack* last_alive(MonsterId id) const;
    /// The seconds since the trap of that name went off.
    [[nodiscard]] float since_fired(const std::string& trap) const;

private:
    struct Memory {
        LevelId level;
        Head head;
        Hands hands;
        Tracks tracks;
        Stains stains;
        std::vector<Flourish> flourishes;
        int last_seed{};
        float stoop{};
        float since_return = LONG_AGO;
        /// As of the last step.
        std::vector<Servant> servants;
        std::vector<Servant> departed;
        /// Each strikes when its rush is over.
        std::set<MonsterId> rushing;
        /// These hold only what is recent.
        std::map<MonsterId, Reactions> reactions;
        std::map<MonsterId, MonsterTrack> falls;
        std::map<std::string, float> traps;
    };

    void keep_to_level(const World& world);
    void react(const Event& event, float age);
    void follow(const World& world, const Events& events);
    void end_rushes(const World& world);
    void begin(Flourish flourish, const World& world);
    void see_off(const std::vector<Servant>& present);

    const Content* content_;
    Memory memory_;
    float seconds_{};
    float chill_{};
    float lantern_{};
    bool chilled_ = false;
    std::optional<Slot> picked_;
    bool head_bob_ = true;
    bool shake_ = true;
};

} // namespace blobber::render
