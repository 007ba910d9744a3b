// The three ways in which a World changes, as one value. A replay is their exact sequence.
#pragma once

#include "play/game.h"
#include "sim/command.h"
#include "sim/tick.h"

namespace blobber {

namespace change {
struct Tick {};
struct FlushTick {};
} // namespace change

using Change = std::variant<change::Tick, change::FlushTick, Command>;

/// Only a Command can be refused, and then nothing has changed.
std::optional<Refusal> make_change(World& world, const Content& content, Caches& caches,
                                   const Change& change, Events& events);

/// Is shown every change that a Playthrough makes to its World.
class Witness {
public:
    virtual ~Witness() = default;

    /// So that a change which never ends is known too.
    virtual void before(const Game& game, const Change& change) = 0;
    virtual void after(const Game& game) = 0;
    /// The World has been replaced by an earlier one.
    virtual void rewound() = 0;
};

} // namespace blobber
