// Shots in flight. A trail is a matter of distance, so it looks the same at any rate of play.
#include "render/numbers.h"
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr float TRAIL_METRES = 2.6F;
constexpr float PUFF_SPACING = 0.13F;
/// The radius of the light on a shot that has a model.
constexpr float GLOWING_TIP = 0.06F;
/// In radians. Near the eye a ball shrinks, or it would fill the screen.
constexpr float WIDEST_ANGLE = 0.07F;
/// The party's shots leave from its eye. They are drawn from a hand's place, and converge.
constexpr Vec2 HAND{0.28F, -0.3F};
constexpr float CONVERGES_IN = 7.0F;

/// Where a shot is drawn after flying a distance.
struct Flight {
    Vec3 origin{};
    Vec3 direction{};
    Vec3 offset{};

    [[nodiscard]] Vec3 at(float flown) const {
        return origin + direction * flown + offset * saturate(1.0F - flown / CONVERGES_IN);
    }
};

void add_ball(Stage& stage, const Shot& shot, const ShotType& type, const Flight& flight,
              float flown) {
    const Colour body = deepened(glm::min(type.glow, hue_of(type.glow)));
    const Vec3 head = flight.at(flown);
    const float full_size = type.model.empty() ? std::max(type.radius, 0.14F) : GLOWING_TIP;
    const float size = std::min(full_size, WIDEST_ANGLE * glm::distance(head, stage.view.eye));
    stage.sprites.glow(head, size * 5.5F, body * 0.7F);
    stage.sprites.glow(head, size * 1.9F, body * 9.0F + 2.0F * brightness(body));
    const int newest = static_cast<int>(flown / PUFF_SPACING);
    for (int puff = newest;
         puff >= 0 && puff > newest - static_cast<int>(TRAIL_METRES / PUFF_SPACING); --puff) {
        const float left_at = static_cast<float>(puff) * PUFF_SPACING;
        const float age = saturate((flown - left_at) / TRAIL_METRES);
        const Vec3 at = flight.at(left_at);
        const Vec3 drift = scatter(shot.id, puff) * age;
        stage.sprites.glow(at + drift * 0.12F, size * (1.7F - age),
                           body * 2.6F * (1 - age) * (1 - age));
        stage.sprites.glow(at + drift * 0.45F, 0.022F, body * 9.0F * (1 - age));
    }
    stage.lights.push_back({head, type.glow * 24.0F * full_size, 6.0F});
}

} // namespace

void stage_shots(Stage& stage) {
    for (const Shot& shot : stage.world.here().shots) {
        const ShotType& type = stage.content.shots.at(shot.strike.shot);
        const ShotTrack track = stage.scene.tracks().of(shot);
        const Vec3 position = track.position.at(stage.view.blend);
        if (!stage.sight.sees(Bounds::around(position, TRAIL_METRES))) {
            continue;
        }
        const Vec3 hand = UP * HAND.y - beside(shot.direction) * HAND.x;
        const Flight flight{track.origin, shot.direction, shot.source.is_member() ? hand : Vec3{}};
        const float flown = glm::distance(track.origin, position);
        if (!type.model.empty()) {
            const Model& model = stage.art.models.at(type.model);
            stage.puppets.push_back(
                {&model,
                 Posed{model, model.rest, placement(flight.at(flown), shot.direction)}.skin(),
                 stage.probes.at(position)});
            stage.sprites.streak(flight.at(std::max(flown - TRAIL_METRES, 0.0F)), flight.at(flown),
                                 0.03F, Colour{0.5F, 0.45F, 0.35F});
        }
        if (type.glow != Colour{}) {
            add_ball(stage, shot, type, flight, flown);
        }
    }
}

} // namespace blobber::render
