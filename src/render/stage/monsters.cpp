// Monsters, their bodies, and servants: poses, shadows and eyes.
#include "render/open_space.h"
#include "render/stage/symptoms.h"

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
/// How much there is of a servant, and the distance inside which it thins so as not to hide foes.
constexpr float SERVANT_SOLIDITY = 0.62F;
constexpr float SERVANT_CLEARANCE = 2.5F;

/// How a sleeper holds a node, in degrees from rest: forward, and toward its right.
struct Droop {
    std::string_view node;
    float forward{};
    float aside{};
};
constexpr std::array UPRIGHT_DROOPS{
    Droop{"chest", 30, 5}, Droop{"head", 38, 14}, Droop{"arm.L", -26, -16}, Droop{"arm.R", -26, 8},
    Droop{"thigh.L", -32}, Droop{"thigh.R", -32}, Droop{"shin.L", 64},      Droop{"shin.R", 64},
    Droop{"foot.L", -32},  Droop{"foot.R", -32}};
constexpr std::array SCURRYING_DROOPS{Droop{"chest", 3},     Droop{"head", 10, 22},
                                      Droop{"arm.L", -65},   Droop{"arm.R", -65},
                                      Droop{"thigh.L", -55}, Droop{"thigh.R", -55}};

/// It is longer than it is tall.
bool scurries(const Model& model) {
    const Vec3 size = model.bounds.high - model.bounds.low;
    return size.z > size.y;
}

/// The ground that one cycle of `walk` covers, in heights.
float heights_per_cycle(const Model& model) {
    return scurries(model) ? 2.0F : 0.75F;
}

/// What stands sags at the knees and hangs its head, and what scurries lies on its belly.
Pose sleeping_pose(const Model& model, float seconds) {
    const bool lies = scurries(model);
    const auto droops = lies ? std::span<const Droop>{SCURRYING_DROOPS} : UPRIGHT_DROOPS;
    const float breath = 1.0F + 0.08F * std::sin(seconds * 1.6F);
    Pose pose = model.rest;
    for (std::size_t node = 0; node < pose.size(); ++node) {
        const std::string& name = model.nodes[node].name;
        if (name == "hips") {
            pose[node].translation.y *= lies ? 0.62F : 0.875F;
        } else if (const auto droop = std::ranges::find(droops, name, &Droop::node);
                   droop != droops.end()) {
            const Vec3 degrees{droop->forward * (name == "chest" ? breath : 1.0F), 0, droop->aside};
            pose[node].rotation = glm::quat{glm::radians(degrees)} * pose[node].rotation;
        }
    }
    return pose;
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

void add_eyes(Stage& stage, const Model& model, const Posed& posed, float height, float stare) {
    if (const std::vector<Vec3> eyes = posed.sockets("eye"); !eyes.empty()) {
        const Vec3 at_rest = Posed{model, model.rest, glm::mat4{1.0F}}.sockets("eye").front();
        const Colour colour = eye_colour(model, at_rest);
        for (const Vec3 eye : eyes) {
            stage.sprites.glow(eye, 0.03F + 0.022F * height, colour * 0.9F * stare);
        }
    }
}

/// A creature as it stands in this frame.
struct Figurine {
    const Model& model;
    MonsterTrack track;
    Reactions since;
    Symptoms symptoms;
    Body body;
    std::optional<float> wound_up;

    Figurine(const Stage& stage, const Monster& monster)
        : model{stage.art.models.at(stage.content.monsters.at(monster.type).model)},
          track{stage.scene.tracks().of(monster)}, since{stage.scene.reactions(monster.id)},
          symptoms{symptoms_of(monster.actor, stage.content)}, body{monster.body} {
        body.position = track.feet.at(stage.view.blend);
        if (const std::optional<WindUp>& wind_up = monster.wind_up) {
            wound_up =
                static_cast<float>((stage.world.now - wind_up->since).seconds() /
                                   std::max(wind_up->until - wind_up->since, ONE_TICK).seconds());
        }
    }

    [[nodiscard]] Posed posed(const Stage& stage) const {
        const float time = stage.scene.seconds() + 10 * chance(track.id.number);
        const float cycles =
            track.walked.at(stage.view.blend) / (body.height * heights_per_cycle(model));
        Pose pose = symptoms.held ? monster_pose(model, cycles, 0.5F, {}, {}, 0.0F)
                                  : monster_pose(model, cycles, track.gait, since, wound_up, time);
        if (symptoms.asleep) {
            pose = sleeping_pose(model, time);
        } else if (symptoms.afraid && !symptoms.held) {
            model.play(pose, "flinch", 0.3F, 0.6F + 0.12F * std::sin(time * 38));
        }
        if (since.died < LONG_AGO) {
            model.play(pose, "death", saturate(since.died / SERVANT_FADE) / 2, since.died * 8);
        }
        const float sunk = 1.0F - glm::smoothstep(0.0F, RISE_SECONDS, since.summoned);
        return {model, pose,
                placement(raised(body.position, -sunk * body.height), at_height(track.facing, 0.0F),
                          body.height / model.bounds.high.y)};
    }
};

/// What monsters and servants share.
void add_creature(Stage& stage, const Monster& monster, const Figurine& figure, const Posed& posed,
                  bool may_be_fine) {
    const Body& body = figure.body;
    stage.puppets.push_back(
        {.model = &figure.model,
         .skin = posed.skin(),
         .light = stage.light_at(body.middle()),
         .flash = Colour{1.0F, 0.55F, 0.35F} * saturate(1 - figure.since.hit / FLASH_SECONDS),
         .wash = figure.symptoms.wash,
         .remoteness = remoteness(stage, body.position, body.height, may_be_fine)});
    if (may_be_fine) {
        add_symptoms(stage, monster, body);
    }
    if (figure.wound_up) {
        const std::vector<Vec3> hands = posed.sockets("hand");
        add_wind_up(stage, stage.content.spells.at(monster.wind_up->spell).strike,
                    hands.empty() ? raised(body.position, body.height * 0.7F) : hands.front(),
                    body.position, *figure.wound_up);
    }
}

void add_monster(Stage& stage, const Monster& monster, bool may_be_fine) {
    const Figurine figure{stage, monster};
    const Posed posed = figure.posed(stage);
    const Vec3 feet = figure.body.position;
    add_shadow(stage, feet, monster.body.radius * 1.9F, 0.8F);
    add_creature(stage, monster, figure, posed, may_be_fine);
    if (may_be_fine && !figure.symptoms.asleep) {
        const float facing =
            glm::dot(figure.track.facing, direction_of(flat(stage.view.eye - feet)));
        add_eyes(stage, figure.model, posed, monster.body.height,
                 saturate(facing * 2) * (monster.hunting() ? 1.0F : 0.5F));
    }
}

/// It casts no shadow, and stands in a ring of the party's light.
void add_servant(Stage& stage, const Servant& servant, bool may_be_fine) {
    const Figurine figure{stage, servant};
    const Body& body = figure.body;
    const bool leaving = figure.since.died < LONG_AGO;
    const float there = leaving ? saturate(1.0F - figure.since.died / SERVANT_FADE)
                                : saturate(figure.since.summoned / SERVANT_FADE);
    const float distance = glm::distance(flat(body.position), flat(stage.view.eye));
    add_creature(stage, servant, figure, figure.posed(stage), may_be_fine);
    stage.puppets.back().spectre =
        SERVANT_SOLIDITY * there * glm::smoothstep(0.4F, SERVANT_CLEARANCE, distance);
    stage.sprites.ring(raised(body.position, 0.05F), body.radius * 1.4F, 0.08F,
                       SPECTRAL * 1.6F * there);
    for (int wisp = 0; wisp < 10; ++wisp) {
        const float risen = glm::fract(stage.scene.seconds() * 0.45F + share(wisp, 10));
        const Vec3 at =
            body.position + at_height(sunflower(wisp) * body.radius, risen * body.height);
        stage.sprites.streak(at, raised(at, 0.12F), 0.022F,
                             SPECTRAL * 3.0F * there * std::sin(PI * risen));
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
         .light = stage.light_at(raised(corpse.position, 0.3F)),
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
    add_nearest(stage, state.servants, around_monster, add_servant);
    add_nearest(stage, stage.scene.departed(), around_monster, add_servant);
}

} // namespace blobber::render
