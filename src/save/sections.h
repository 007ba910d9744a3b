// The shape of a save: a Game cut into named sections, keyed by level and then by stable id.
#pragma once

#include "base/fields.h"
#include "play/game.h"

namespace blobber {

template <class State>
using ByName = std::map<std::string, State>;
template <class State>
using ByLevel = std::map<LevelId, ByName<State>>;

struct Carried {
    Stack stack;
    int order{};
};

struct Sections {
    /// With no pack and no level states: those are in the sections below.
    Game game;
    ByName<Carried> pack;
    ByName<Carried> keycards;
    ByLevel<Monster> monsters;
    ByLevel<Corpse> corpses;
    ByLevel<Shot> shots;
    ByLevel<Servant> servants;
    ByLevel<Patch> patches;
    ByLevel<Pile> piles;
    ByLevel<FixtureState> doors;
    ByLevel<FixtureState> chests;
    ByLevel<FixtureState> fixtures;
    ByLevel<TrapState> traps;
    ByLevel<bool> triggers;
    std::map<LevelId, Explored> explored;
    std::map<LevelId, std::vector<MapNote>> notes;
    std::map<LevelId, Ticks> tended;
};

void describe(Fields& fields, Sections& sections);

// In cutting.cpp.

[[nodiscard]] Sections cut_into_sections(const Game& game, const Content& content);
/// Placed things come under their present names.
[[nodiscard]] Game join(Sections sections, const Aliases& aliases);

} // namespace blobber
