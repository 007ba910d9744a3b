// Turns what the player asks for into Commands, by the choices that they have made.
#pragma once

#include "play/answer.h"
#include "play/game.h"
#include "play/press.h"

namespace blobber {

/// What the use key would do for this aim: use a fixture, loot bodies, or disarm a trap. It may be
/// one that is refused.
[[nodiscard]] std::optional<Command> interaction(const World& world, const Content& content,
                                                 Aim aim);

/// Changes the game's choices as the press asks. It never changes the World or the clock.
[[nodiscard]] Answer answer(Press press, Game& game, const Content& content);

/// The next thing asked for earlier that someone is now ready to do: a potion, a spell, or an
/// attack for Everybody. It is struck off as it is given.
[[nodiscard]] Answer next_standing_order(Game& game, const Content& content);

/// Attack or Wait, for one member.
[[nodiscard]] Command repeated(Press press, Slot member);

/// Clears the choices that a Command has used up.
void spend_choices(Choices& choices, const Command& command);

} // namespace blobber
