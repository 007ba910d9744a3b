// Shots in flight. All about them is a matter of distance, so they look the same at any rate of
// play.
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr float TRAIL_METRES = 3.2F;
constexpr float MOTE_SPACING = 0.16F;
/// The radius of the light on a shot that has a model.
constexpr float GLOWING_TIP = 0.06F;
/// In radians. Near the eye a ball shrinks, or it would fill the screen.
constexpr float WIDEST_SHOT = 0.055F;
/// The party's shots leave from its eye. They are drawn from a hand's place, and converge.
constexpr float CONVERGES_IN = 7.0F;
/// They also leave at once. They are unseen until the hand lets go, this far out, and then catch
/// up with their true places in this time. One that has flown for longer is an earlier swing's.
constexpr float LEAVES_THE_HAND = 0.6F;
constexpr float CATCHES_UP_SECONDS = 0.14F;
constexpr float NEWLY_SHOT_SECONDS = 1.0F;
/// In radians.
constexpr float TUMBLE_PER_METRE = 0.6F;

/// Where a shot is drawn after flying a distance.
struct Flight {
    Vec3 origin{};
    Vec3 direction{};
    Vec3 offset{};

    [[nodiscard]] Vec3 at(float flown) const {
        return origin + direction * flown + offset * saturate(1.0F - flown / CONVERGES_IN);
    }
};

/// From how much of its life is left, since the picture may first see it some ticks out.
Vec3 origin_of(const Shot& shot, const ShotType& type) {
    const Ticks flown = Ticks::from_seconds(shot.strike.reach / type.speed) + ONE_TICK - shot.life;
    return shot.position - shot.direction * type.speed * static_cast<float>(flown.seconds());
}

void add_magic(Stage& stage, const Shot& shot, const ShotType& type, const Flight& flight,
               float flown) {
    const Style& style = style_of(shot.strike.look);
    const Vec3 head = flight.at(flown);
    const float full_size = type.model.empty() ? std::max(type.radius, 0.12F) : GLOWING_TIP;
    const auto size_at = [&](Vec3 at) {
        return std::min(full_size, WIDEST_SHOT * glm::distance(at, stage.view.eye));
    };
    const Dab dab{stage.sprites, type.model.empty() ? hue_of(type.glow) : glm::min(type.glow, 1.0F),
                  size_at(head), 0.0F,
                  shot.id,       flown / type.speed};
    const int newest = static_cast<int>(flown / MOTE_SPACING);
    const int oldest = std::max(newest - static_cast<int>(TRAIL_METRES / MOTE_SPACING), 0);
    for (int mote = newest; mote > oldest; --mote) {
        const float left_at = static_cast<float>(mote) * MOTE_SPACING;
        const float age = saturate((flown - left_at) / TRAIL_METRES);
        const Vec3 at = flight.at(left_at);
        const float size = size_at(at);
        style.mote(dab.child(mote, size * 0.5F, age),
                   at + (dab.random(mote) * 2.2F + UP * style.lift * 2.0F) * size * age,
                   shot.direction);
    }
    style.head(dab, head, flight.at(std::max(flown - TRAIL_METRES / 2, 0.0F)));
    stage.lights.push_back({head, type.glow * 22.0F * std::min(full_size, 0.3F), 6.0F});
}

/// It has no model and no magic, and the harm that it does is a blow's.
bool is_stone(const Stage& stage, const Shot& shot, const ShotType& type) {
    const auto is_blunt = [&](const auto& one) {
        const auto* damage = std::get_if<effect::Damage>(&one);
        return damage != nullptr &&
               (damage->element.empty() || damage->element == stage.content.rules.plain_element);
    };
    return type.model.empty() && shot.strike.look == Look::Plain &&
           std::ranges::any_of(shot.strike.effects, is_blunt);
}

/// It tumbles, and sheds dust.
void add_stone(Stage& stage, const Shot& shot, float radius, const Flight& flight, float flown) {
    const Vec3 at = flight.at(flown);
    const glm::quat tumble = glm::angleAxis(flown * TUMBLE_PER_METRE, Vec3{0.8F, 0.0F, 0.6F});
    const Model& rock = stage.art.rock();
    const glm::mat4 place = placement(at, shot.direction, radius) * glm::mat4_cast(tumble);
    stage.puppets.push_back({&rock, Posed{rock, rock.rest, place}.skin(), stage.light_at(at)});
    add_shadow(stage, at, radius * 1.8F, 0.7F);
    for (int puff = 1; puff <= 5; ++puff) {
        const float age = share(puff, 6);
        stage.sprites.cloud(flight.at(std::max(flown - age * TRAIL_METRES, 0.0F)) +
                                scatter(shot.id, puff) * radius * age,
                            radius * (0.6F + age), FLOOR_DUST, 0.35F * (1.0F - age));
    }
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
        const bool own = shot.source.is_member();
        const Flight flight{origin_of(shot, type), shot.direction,
                            own ? hand_offset(stage.view, shot.direction,
                                              side_of(stage.world.party, shot.source.number))
                                : Vec3{}};
        float flown = std::max(glm::dot(position - flight.origin, shot.direction), 0.0F);
        if (own && flown < type.speed * NEWLY_SHOT_SECONDS) {
            flown *= saturate(stage.scene.since_contact(shot.source.number) / CATCHES_UP_SECONDS);
        }
        if (own && flown < LEAVES_THE_HAND) {
            continue;
        }
        if (is_stone(stage, shot, type)) {
            add_stone(stage, shot, type.radius, flight, flown);
            continue;
        }
        if (!type.model.empty()) {
            const Model& model = stage.art.model(type.model);
            stage.puppets.push_back(
                {&model,
                 Posed{model, model.rest, placement(flight.at(flown), shot.direction)}.skin(),
                 stage.light_at(position)});
            stage.sprites.streak(flight.at(std::max(flown - TRAIL_METRES, 0.0F)), flight.at(flown),
                                 0.03F, Colour{0.5F, 0.45F, 0.35F});
        }
        if (type.glow != Colour{}) {
            add_magic(stage, shot, type, flight, flown);
        }
    }
}

} // namespace blobber::render
