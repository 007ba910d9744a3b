// How afflictions show on a creature. They are told apart by what they do, never by their ids.
#pragma once

#include "render/stage/stage.h"

namespace blobber::render {

/// What all of a creature's afflictions do to its own look and bearing.
struct Symptoms {
    /// The light that its body gives off.
    Colour wash{};
    /// It cannot act, until it is hurt.
    bool asleep = false;
    /// It cannot act at all.
    bool held = false;
};

[[nodiscard]] Symptoms symptoms_of(const Actor& actor, const Content& content);

/// The signs about its body, which is drawn at `body`.
void add_symptoms(Stage& stage, const Monster& monster, const Body& body);

} // namespace blobber::render
