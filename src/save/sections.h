// The shape of a save: a Game cut into named sections, keyed by level and then by stable id.
#pragma once

#include "base/fields.h"
#include "play/game.h"

namespace blobber {

template <class State>
using ByLevel = std::map<LevelId, std::map<std::string, State>>;

struct Sections {
    /// With no level states: those are in the sections below.
    Game game;
    ByLevel<Monster> monsters;
    ByLevel<Corpse> corpses;
    ByLevel<Shot> shots;
    ByLevel<Servant> servants;
    ByLevel<Patch> patches;
    ByLevel<Pile> piles;
    std::map<LevelId, Explored> explored;
    ByLevel<FixtureState> doors;
    ByLevel<FixtureState> chests;
    ByLevel<FixtureState> fixtures;
    ByLevel<TrapState> traps;
    ByLevel<bool> triggers;
};

void describe(Fields& fields, Sections& sections);

[[nodiscard]] Sections cut_into_sections(const Game& game, const Content& content);
[[nodiscard]] Game join(Sections sections);

} // namespace blobber
