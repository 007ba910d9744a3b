// A sign for each thing that an affliction can do, in the affliction's colour.
#include "render/stage/symptoms.h"

namespace blobber::render {
namespace {

constexpr int NORMAL_SPEED = 100;
/// A sleeper's head hangs lower by this part of its height.
constexpr float SAG = 0.22F;
/// Of the letters over what sleeps of its own accord.
constexpr Colour SLUMBER{0.45F, 0.55F, 1.0F};

bool hurts(const AfflictionType& type) {
    return std::ranges::any_of(
        type.effects, [](const auto& one) { return std::holds_alternative<effect::Damage>(one); });
}

/// One affliction's sign being drawn.
struct Patient {
    Dab dab;
    const Body& body;
    /// The eye's right, and the way to the eye, on the plan.
    Vec3 toward = at_height(direction_of(flat(dab.sprites.eye() - body.position)), 0.0F);
    Vec3 right = beside(toward);

    [[nodiscard]] Vec3 crown() const { return raised(body.position, body.height); }
    /// One of a stream of particles, which begins again each `seconds`.
    [[nodiscard]] Dab particle(int which, int count, float seconds, float size) const {
        const float cycles = dab.time / seconds + share(which, count);
        return dab.child(which + count * static_cast<int>(cycles), size, glm::fract(cycles));
    }
    /// Somewhere on the side of the body that is seen.
    [[nodiscard]] Vec3 skin(const Dab& at) const {
        return raised(body.position, body.height * (0.2F + 0.65F * at.roll(5))) +
               (toward * 0.9F + right * at.random(5).x * 0.9F) * body.radius;
    }
};

void shed(const Patient& patient, const Style& style) {
    for (int which = 0; which < 12; ++which) {
        const Dab mote = patient.particle(which, 12, 0.9F, 0.035F + patient.body.height * 0.035F);
        style.mote(mote, raised(patient.skin(mote), style.lift * mote.age * 0.7F), -UP);
    }
}

void drip(const Patient& patient) {
    for (int which = 0; which < 12; ++which) {
        const Dab drop = patient.particle(which, 12, 1.1F, 0.032F);
        const Vec3 from = patient.skin(drop);
        const Vec3 at = raised(from, (patient.body.position.y - from.y) * drop.age * drop.age);
        drop.sprites.draw(Figure::Tongue, at, raised(at, 0.04F + 0.1F * drop.age),
                          drop.size * drop.swell(), deepened(drop.hue) * 0.9F, 0.9F);
    }
}

void snore(const Patient& patient) {
    for (int which = 0; which < 3; ++which) {
        const Dab letter = patient.particle(which, 3, 2.6F, 0.0F);
        const float size = 0.04F + 0.07F * letter.age;
        const Vec3 at = raised(patient.crown(), 0.6F * letter.age - SAG * patient.body.height) +
                        patient.right * (0.1F + 0.35F * letter.age) + patient.toward * 0.3F;
        const Vec3 side = patient.right * size * 0.8F;
        const std::array corners{raised(at - side, size), raised(at + side, size),
                                 raised(at - side, -size), raised(at + side, -size)};
        for (std::size_t stroke = 0; stroke + 1 < corners.size(); ++stroke) {
            letter.sprites.draw(Figure::Line, corners[stroke], corners[stroke + 1], size * 0.35F,
                                paled(letter.hue, 0.3F) * 2.0F * letter.swell());
        }
    }
}

void bind(const Patient& patient) {
    constexpr int LINKS = 14;
    const Body& body = patient.body;
    for (const float height : {0.3F, 0.55F}) {
        const auto joint = [&](int link) {
            const Vec2 around = on_circle(2 * PI * share(link, LINKS));
            return body.position + at_height(around * body.radius * 1.25F,
                                             body.height * height + around.x * (height - 0.42F));
        };
        for (int link = 0; link < LINKS; ++link) {
            patient.dab.sprites.draw(Figure::Line, joint(link), joint(link + 1), 0.035F,
                                     patient.dab.hue * 1.8F);
        }
    }
}

/// Sweat flies from its head.
void sweat(const Patient& patient) {
    for (int which = 0; which < 6; ++which) {
        const Dab drop = patient.particle(which, 6, 0.55F, 0.035F);
        const Vec3 way = direction_of(UP * 0.8F + patient.right * (share(which, 5) * 2 - 1));
        const Vec3 at = raised(patient.crown(), -0.15F) + way * (0.2F + 0.3F * drop.age);
        drop.sprites.draw(Figure::Tongue, at, at - way * 0.08F, drop.size * drop.swell(),
                          paled(drop.hue, 0.3F) * 2.0F);
    }
}

/// Chevrons that sink for what slows, and rise for what hastens.
void chevrons(const Patient& patient, float way) {
    for (int which = 0; which < 2; ++which) {
        const Dab mark = patient.particle(which, 2, way > 0.0F ? 0.7F : 2.0F, 0.1F);
        const Vec3 tip = raised(patient.crown(), 0.22F + way * 0.3F * (mark.age - 0.5F));
        for (const float side : {-1.0F, 1.0F}) {
            mark.sprites.draw(Figure::Line, tip,
                              tip + (patient.right * side * 1.3F - UP * way) * mark.size, 0.035F,
                              mark.hue * 2.2F * std::sin(PI * mark.age));
        }
    }
}

/// For what only changes its traits.
void circle(const Patient& patient) {
    for (int which = 0; which < 4; ++which) {
        const Vec2 around = on_circle(patient.dab.time * 2.5F + 2 * PI * share(which, 4));
        patient.dab.sprites.sign(Figure::Star, patient.crown() + at_height(around * 0.3F, 0.05F),
                                 0.11F, 0.0F, patient.dab.hue * 4.0F);
    }
}

} // namespace

Symptoms symptoms_of(const Actor& actor, const Content& content) {
    Symptoms symptoms;
    for (const Affliction& affliction : actor.afflictions) {
        const AfflictionType& type = content.afflictions.at(affliction.type);
        const bool holds = type.speed == 0 && !is_sleep(type);
        symptoms.wash = glm::max(symptoms.wash, hue_of(type.colour) * (holds ? 1.0F : 0.45F));
        symptoms.asleep |= is_sleep(type);
        symptoms.held |= holds;
    }
    return symptoms;
}

void add_symptoms(Stage& stage, const Monster& monster, const Body& body) {
    int seed = monster.id.number * 16;
    if (monster.mood == Mood::Asleep) {
        snore({{stage.sprites, SLUMBER, 0.0F, 0.0F, seed, stage.scene.seconds()}, body});
    }
    for (const Affliction& affliction : monster.actor.afflictions) {
        const AfflictionType& type = stage.content.afflictions.at(affliction.type);
        const Patient patient{
            {stage.sprites, hue_of(type.colour), 0.0F, 0.0F, ++seed, stage.scene.seconds()}, body};
        if (type.look != Look::Plain) {
            shed(patient, style_of(type.look));
        }
        if (is_sleep(type)) {
            snore(patient);
        } else if (type.speed == 0) {
            bind(patient);
        } else if (type.frightens) {
            sweat(patient);
        } else if (type.speed != NORMAL_SPEED) {
            chevrons(patient, type.speed > NORMAL_SPEED ? 1.0F : -1.0F);
        } else if (type.look == Look::Plain) {
            (hurts(type) ? drip : circle)(patient);
        }
    }
}

} // namespace blobber::render
