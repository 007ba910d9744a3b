// A monster, servant or corpse as it stands in this frame.
#pragma once

#include "render/stage/poses.h"
#include "render/stage/symptoms.h"

namespace blobber::render {

struct Figurine {
    Costume costume;
    /// Where it is drawn: between steps, and with any leap, bob or fall.
    Body body;
    Vec2 facing{};
    /// Of the floor that it stands or lies on.
    Vec2 slope{};
    Symptoms symptoms;
    Acting acting;

    Figurine(const Stage& stage, const Monster& monster);
    Figurine(const Stage& stage, const Corpse& corpse);

    [[nodiscard]] Posed posed() const;
    /// Lit, tinted, and flashing if it has just been hit.
    [[nodiscard]] Puppet puppet(const Stage& stage, const Posed& posed, bool may_be_fine) const;
};

} // namespace blobber::render
