// What is seen of a member's swing besides the arm: a blade's trail, and magic in the palm.
#include "render/stage/held.h"

namespace blobber::render {
namespace {

/// The ages between which a weapon is moving fast: for a hit, and for a miss.
constexpr float CUT_BEGINS = 0.06F;
constexpr float HIT_ENDS = CONTACT_SECONDS;
constexpr float MISS_ENDS = CONTACT_SECONDS + 0.08F;
constexpr float TRAIL_SECONDS = 0.11F;
/// The part of a weapon's length, from its grip, that leaves no trail.
constexpr float TRAIL_ROOT = 0.55F;
constexpr Colour STEEL_TRAIL{0.55F, 0.62F, 0.75F};
/// In the arm's own metres.
constexpr float ORB_RADIUS = 0.03F;
/// How long magic lingers once it is whole: when it is thrown, and when it is given.
constexpr float THROWN_SECONDS = 0.13F;
constexpr float GIVEN_SECONDS = 0.34F;

void add_trail(Stage& stage, const Wielding& wielding, const Swing& swing) {
    constexpr int LINKS = 14;
    const float ends = swing.gesture == Gesture::Miss ? MISS_ENDS : HIT_ENDS;
    const float newest = std::min(swing.age, ends);
    const float oldest = std::max(swing.age - TRAIL_SECONDS, CUT_BEGINS);
    if (oldest >= newest) {
        return;
    }
    const Colour colour = swing.colour == Colour{} ? STEEL_TRAIL : hue_of(swing.colour) * 1.6F;
    const Vec3 tip = UP * wielding.weapon->bounds.high.y;
    glm::mat4 before = wielding.grip(wielding.posed(oldest));
    for (int link = 1; link <= LINKS; ++link) {
        const float age = glm::mix(oldest, newest, share(link, LINKS));
        const glm::mat4 after = wielding.grip(wielding.posed(age));
        const float strength = share(link, LINKS) * (1.0F - (swing.age - age) / TRAIL_SECONDS);
        stage.sprites.sheet(Figure::Line,
                            {{{carry(before, tip * TRAIL_ROOT), {1.0F, 0.0F}},
                              {carry(after, tip * TRAIL_ROOT), {1.0F, 0.0F}},
                              {carry(after, tip), {-1.0F, 0.0F}},
                              {carry(before, tip), {-1.0F, 0.0F}}}},
                            colour * strength, 0.0F);
        before = after;
    }
}

/// Sprites fade near the eye, so these are drawn at the arm's true size, and then brought in.
void add_orb(Stage& stage, const Swing& swing, Vec3 palm) {
    constexpr int MOTES = 12;
    const bool given = swing.gesture == Gesture::Blessing;
    const float gathered = saturate(swing.age / CONTACT_SECONDS);
    const float gone =
        saturate((swing.age - CONTACT_SECONDS) / (given ? GIVEN_SECONDS : THROWN_SECONDS));
    if (gathered <= 0.0F || gone >= 1.0F) {
        return;
    }
    const Vec3 at = glm::mix(stage.view.eye, palm, 1.0F / HELD_SCALE);
    const float size = ORB_RADIUS * (0.3F + 0.7F * gathered) * (1.0F - gone * gone);
    const Style& style = style_of(swing.look);
    const Dab dab{stage.sprites, hue_of(swing.colour), size, 0.0F, 0, swing.age};
    const std::size_t first = stage.sprites.vertices().size();
    style.head(dab, at, at);
    for (int mote = 0; mote < MOTES; ++mote) {
        const Vec3 way = direction_of(scatter(mote, 9) + (given ? UP * gone * 2.0F : Vec3{}));
        const float out = ORB_RADIUS * (1.0F + 4.0F * (1.0F - gathered) + 5.0F * gone);
        style.mote(dab.child(mote, ORB_RADIUS * 0.35F, 0.3F * gathered + 0.7F * gone),
                   at + way * out, gone > 0.0F ? way : -way);
    }
    stage.sprites.bring_nearer(first, HELD_SCALE);
    stage.lights.push_back({palm, dab.hue * 2.2F * size / ORB_RADIUS, 5.0F});
}

} // namespace

void add_swing_effects(Stage& stage, const Wielding& wielding) {
    const std::optional<Swing>& swing = wielding.hand.swing;
    if (swing && swing->blow && wielding.weapon != nullptr) {
        add_trail(stage, wielding, *swing);
    }
    if (swing && swing->colour != Colour{}) {
        for (const Vec3 palm : wielding.posed(swing->age).sockets("spell")) {
            add_orb(stage, *swing, palm);
        }
    }
}

} // namespace blobber::render
