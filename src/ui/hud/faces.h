// The expression on a member's portrait, and the pictures that show it.
#pragma once

#include "content/assets.h"
#include "content/content.h"
#include "sim/actor/actor.h"

#include <map>
#include <string>

namespace blobber::ui {

enum class Expression : std::uint8_t {
    Calm,
    Blink,
    Wince,
    Fierce,
    Worn,
    Sick,
    Afraid,
    Asleep,
    Senseless,
    Dead,
};

/// What passes over a face in a moment, which the World does not hold.
struct Reflexes {
    bool struck = false;
    bool striking = false;
    bool blinking = false;
};

[[nodiscard]] Expression expression_of(const Content& content, const Actor& actor,
                                       Reflexes reflexes);

/// Whether a member's eyes are shut `seconds` into the game. No two blink in step.
[[nodiscard]] bool blinks(Slot slot, double seconds);

/// The newest harm that the actor is under, or null.
[[nodiscard]] const AfflictionType* ailment_of(const Content& content, const Actor& actor);

/// For each expression that a portrait has, the picture to lay over it.
using Repertoire = std::map<Expression, std::string>;

/// A mod's portrait has those that lie beside it, and never borrows the game's.
[[nodiscard]] Repertoire repertoire_of(const Assets& assets, const PortraitId& portrait);

} // namespace blobber::ui
