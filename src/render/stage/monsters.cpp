// Monsters and their bodies: poses, shadows, eyes, and the glow of a spell being wound up.
#include "render/numbers.h"
#include "render/open_space.h"
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

/// A monster of this height turns coarse at the same distance as scenery; a taller one, later.
constexpr float USUAL_HEIGHT = 1.5F;
constexpr std::size_t MOST_FINE = 14;
/// Beyond this many, the farthest are left out: the nearer ones hide them.
constexpr std::size_t MOST_DRAWN = 160;
constexpr float FLASH_SECONDS = 0.16F;
constexpr float RELEASE_SECONDS = 0.35F;
constexpr float RISE_SECONDS = 0.55F;

/// The ground that one cycle of `walk` covers, in heights. What is longer than tall scurries.
float heights_per_cycle(const Model& model) {
    const Vec3 size = model.bounds.high - model.bounds.low;
    return size.z > size.y ? 2.0F : 0.75F;
}

/// Plays a clip once over the pose, easing in and out.
void play_once(const Model& model, Pose& pose, std::string_view clip, float age, float weight) {
    const float length = model.seconds_of(clip);
    if (age < length) {
        const float ease = std::min(saturate(age / 0.04F), saturate((length - age) / 0.12F));
        model.play(pose, clip, age / length, ease * weight);
    }
}

float remoteness(const Stage& stage, Vec3 feet, float height, bool may_be_fine) {
    const float distance = glm::distance(feet, stage.view.eye);
    return may_be_fine ? distance * USUAL_HEIGHT / std::max(height, 1.0F)
                       : std::numeric_limits<float>::infinity();
}

Colour eye_colour(const Model& model, Vec3 socket) {
    const auto nearest =
        std::ranges::min_element(model.mesh.vertices, {}, [&](const Vertex& vertex) {
            return vertex.glow > 0.0F ? glm::distance(vertex.position, socket) : SKY;
        });
    return hue_of(nearest->colour) * nearest->glow;
}

void add_shadow(Stage& stage, Vec3 feet, float radius, float darkness) {
    const Layout& layout = stage.level.layout;
    const Span* span = nearest_span(layout, feet).span;
    const auto slope = [&](Vec2 way) {
        const float climb = span == nullptr ? 0.0F
                                            : layout.floor_at(*span, flat(feet) + way * 0.05F) -
                                                  layout.floor_at(*span, flat(feet) - way * 0.05F);
        return at_height(way, climb * 10) * radius;
    };
    stage.sprites.stain(raised(feet, 0.04F), slope({1, 0}), slope({0, 1}), {}, darkness);
}

void add_wind_up(Stage& stage, const Strike& strike, Vec3 hand, Vec3 feet, float part) {
    const Colour hue = hue_of(strike.colour);
    const float time = stage.scene.seconds();
    const float size = (0.25F + 0.75F * part) * (1.0F + 0.08F * std::sin(time * 23));
    stage.sprites.glow(hand, 1.0F * size, deepened(hue) * 0.7F);
    stage.sprites.glow(hand, 0.3F * size, deepened(hue) * 7.0F + 1.0F);
    for (int mote = 0; mote < 14; ++mote) {
        const float left = 1.0F - glm::fract(time * 1.3F + chance(mote));
        const Vec3 way = direction_of(scatter(mote, 5)) * 0.8F;
        stage.sprites.streak(hand + way * left, hand + way * (left * 1.15F), 0.022F,
                             hue * 5.0F * (1.0F - left));
    }
    stage.lights.push_back({hand, hue * 5.0F * size, 5.0F});
    if (strike.delivery == Delivery::Burst) {
        const Vec3 middle = raised(feet, 0.06F);
        stage.sprites.ring(middle, strike.reach, 0.14F, deepened(hue) * (2.5F + 3.0F * part));
        stage.sprites.ring(middle, strike.reach * part, 0.45F, deepened(hue) * 0.7F);
    }
}

void add_monster(Stage& stage, const Monster& monster, bool may_be_fine) {
    const Model& model = stage.art.models.at(stage.content.monsters.at(monster.type).model);
    const MonsterTrack track = stage.scene.tracks().of(monster);
    const Reactions since = stage.scene.reactions(monster.id);
    const float height = monster.body.height;
    const Vec3 feet = track.feet.at(stage.view.blend);
    std::optional<float> wound_up;
    if (const std::optional<WindUp>& wind_up = monster.wind_up) {
        wound_up =
            static_cast<float>((stage.world.now - wind_up->since).seconds() /
                               std::max(wind_up->until - wind_up->since, ONE_TICK).seconds());
    }
    const float cycles = track.walked.at(stage.view.blend) / (height * heights_per_cycle(model));
    const float own_time = stage.scene.seconds() + 10 * chance(monster.id.number);
    const float sunk = 1.0F - glm::smoothstep(0.0F, RISE_SECONDS, since.summoned);
    const Posed posed{model, monster_pose(model, cycles, track.gait, since, wound_up, own_time),
                      placement(raised(feet, -sunk * height), at_height(track.facing, 0.0F),
                                height / model.bounds.high.y)};

    stage.puppets.push_back(
        {.model = &model,
         .skin = posed.skin(),
         .light = stage.probes.at(raised(feet, height / 2)),
         .flash = Colour{1.0F, 0.55F, 0.35F} * saturate(1 - since.hit / FLASH_SECONDS),
         .remoteness = remoteness(stage, feet, height, may_be_fine)});
    add_shadow(stage, feet, monster.body.radius * 1.9F, 0.8F);

    const Vec2 to_party = direction_of(flat(stage.view.eye - feet));
    const float stare =
        saturate(glm::dot(track.facing, to_party) * 2) * (monster.hunting ? 1.0F : 0.5F);
    if (const std::vector<Vec3> eyes = posed.sockets("eye"); may_be_fine && !eyes.empty()) {
        const Vec3 at_rest = Posed{model, model.rest, glm::mat4{1.0F}}.sockets("eye").front();
        const Colour colour = eye_colour(model, at_rest);
        for (const Vec3 eye : eyes) {
            stage.sprites.glow(eye, 0.03F + 0.022F * height, colour * 0.9F * stare);
        }
    }
    if (wound_up) {
        const std::vector<Vec3> hands = posed.sockets("hand");
        add_wind_up(stage, stage.content.spells.at(monster.wind_up->spell).strike,
                    hands.empty() ? raised(feet, height * 0.7F) : hands.front(), feet, *wound_up);
    }
}

void add_corpse(Stage& stage, const Corpse& corpse, bool may_be_fine) {
    const Model& model = stage.art.models.at(stage.content.monsters.at(corpse.type).model);
    const Reactions since = stage.scene.reactions(corpse.id);
    const float fallen = saturate(since.died / std::max(model.seconds_of("death"), 0.01F));
    Pose pose = model.rest;
    model.play(pose, "idle", 0.0F);
    model.play(pose, "death", fallen, since.died / 0.08F);
    const Posed posed{model, pose,
                      placement(corpse.position, at_height(corpse.facing, 0.0F),
                                corpse.height / model.bounds.high.y)};
    stage.puppets.push_back(
        {.model = &model,
         .skin = posed.skin(),
         .light = stage.probes.at(raised(corpse.position, 0.3F)),
         .flash = Colour{saturate(1 - since.died / FLASH_SECONDS)},
         .presence = 1.0F - fallen,
         .remoteness = remoteness(stage, corpse.position, corpse.height, may_be_fine)});
    add_shadow(stage, corpse.position, corpse.height * 0.5F, 0.5F);
}

/// Calls `add(thing, may_be_fine)` for those in sight, from the nearest.
template <class Thing, class BoundsOf>
void add_nearest(Stage& stage, const std::vector<Thing>& things, BoundsOf bounds_of,
                 void (*add)(Stage&, const Thing&, bool)) {
    std::vector<std::pair<float, const Thing*>> seen;
    for (const Thing& thing : things) {
        if (const Bounds bounds = bounds_of(thing); stage.sight.sees(bounds)) {
            seen.emplace_back(bounds.distance(stage.view.eye), &thing);
        }
    }
    std::ranges::sort(seen);
    for (std::size_t rank = 0; rank < std::min(seen.size(), MOST_DRAWN); ++rank) {
        add(stage, *seen[rank].second, rank < MOST_FINE);
    }
}

} // namespace

Pose monster_pose(const Model& model, float cycles_walked, float gait, const Reactions& since,
                  std::optional<float> wound_up, float seconds) {
    Pose pose = model.rest;
    model.play(pose, "idle", glm::fract(seconds / std::max(model.seconds_of("idle"), 0.01F)));
    model.play(pose, "walk", glm::fract(cycles_walked), gait);
    if (wound_up) {
        model.play(pose, "cast", *wound_up, *wound_up * 8);
    } else {
        model.play(pose, "cast", 1.0F, 1.0F - since.released / RELEASE_SECONDS);
    }
    const float attacked = std::min(since.attacked, since.released);
    play_once(model, pose, "attack", attacked, 1.0F);
    // A flinch must not hide what the player has to react to.
    const bool busy = wound_up || attacked < model.seconds_of("attack");
    play_once(model, pose, "flinch", since.hit, busy ? 0.35F : 1.0F);
    return pose;
}

void stage_monsters(Stage& stage) {
    const LevelState& state = stage.world.here();
    const auto around_corpse = [](const Corpse& corpse) {
        return Bounds::around(corpse.position, corpse.height + 0.5F);
    };
    const auto around_monster = [&](const Monster& monster) {
        // The ring of a burst must show even when its caster is out of view.
        const Strike* strike =
            monster.wind_up ? &stage.content.spells.at(monster.wind_up->spell).strike : nullptr;
        const float ring =
            strike != nullptr && strike->delivery == Delivery::Burst ? strike->reach : 0.0F;
        return Bounds::around(monster.body.middle(),
                              std::max(monster.body.height * 0.6F + 0.5F, ring));
    };
    add_nearest(stage, state.monsters, around_monster, add_monster);
    add_nearest(stage, state.corpses, around_corpse, add_corpse);
}

} // namespace blobber::render
