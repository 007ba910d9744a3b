// The way that a bot takes when its goal is to go down.
#pragma once

#include "sim/command.h"

namespace blobber {

class Delving {
public:
    explicit Delving(std::string seed) : seed_{std::move(seed)} {}

    /// The head of a descent, or a floor's way on; but once from each floor, with a member dead,
    /// its way back. Nothing if the level has none of these.
    [[nodiscard]] std::optional<FixtureId> way(const World& world, const Content& content);

    /// As deep as it has been, if that fixture is the head of a descent.
    [[nodiscard]] std::optional<command::Descend>
    choice_at(const World& world, const Content& content, const FixtureId& id) const;

private:
    std::string seed_;
    /// The floor that it was on when last asked, and the last that it has come up from.
    LevelId floor_;
    LevelId climbed_from_;
};

} // namespace blobber
