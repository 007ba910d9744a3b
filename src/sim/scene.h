// What a rule works on during one tick or Command.
#pragma once

#include "sim/event.h"
#include "sim/space/space.h"

namespace blobber {

/// A monster that is to rise near a place when the tick or Command ends.
struct Arrival {
    MonsterTypeId type;
    Vec3 near{};
    /// The living monster that raised it, if one did.
    std::optional<MonsterId> summoner;
};

/// A group of monsters that is to come, or to go, then.
struct GroupCall {
    GroupId group;
    bool comes = true;
    /// They come hunting.
    bool alarmed = false;
};

struct Scene {
    Scene(World& changing, const Content& definitions, Events& heard)
        : Scene{changing, definitions, heard, changing.level} {}
    /// Only a routine is played in a level that the party may not be in.
    Scene(World& changing, const Content& definitions, Events& heard, const LevelId& where)
        : world{changing}, content{definitions}, level{level_of(changing, definitions, where)},
          here{changing.levels.at(where)}, space{level.layout, here}, events_{heard} {}

    World& world;
    const Content& content;
    const Level& level;
    LevelState& here;
    Space space;
    std::vector<Arrival> arrivals;
    /// These too wait for the end of the tick or Command.
    std::vector<Servant> conjured;
    std::vector<GroupCall> calls;
    bool recalled = false;
    PlaceId journey;
    std::optional<Sounding> sounding;
    std::optional<int> wait_for;

    void emit(Event event) {
        event.tick = world.now;
        events_.push_back(std::move(event));
    }
    void sound(const SoundId& id, Vec3 position) {
        if (!id.empty()) {
            emit({.kind = EventKind::Noise, .position = position, .sound = id});
        }
    }

private:
    Events& events_;
};

/// Who or what is behind an effect.
struct Instigator {
    ActorId actor;
    /// What the log calls a source that is no actor.
    std::string cause;
    Vec3 position{};
    Force force;
};

} // namespace blobber
