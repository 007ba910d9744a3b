// Monsters, their bodies, and servants: which are drawn, with their shadows, eyes and signs.
#include "render/stage/figurine.h"

#include <ranges>

namespace blobber::render {
namespace {

constexpr std::size_t MOST_FINE = 14;
constexpr std::size_t FRONT_RANK = 7;
constexpr float FEW = 5.0F;
constexpr float MANY = 20.0F;
/// Beyond this many, the farthest are left out: the nearer ones hide them.
constexpr std::size_t MOST_DRAWN = 160;
/// How much there is of a servant, and the distance inside which it thins so as not to hide foes.
constexpr float SERVANT_SOLIDITY = 0.62F;
constexpr float SERVANT_CLEARANCE = 2.5F;

void add_eyes(Stage& stage, const Figurine& figure, const Posed& posed, float stare) {
    const Colour colour = hue_of(figure.costume.model.eye_colour * figure.costume.type.figure.tint);
    for (const Vec3 eye : posed.sockets("eye")) {
        stage.sprites.glow(eye, 0.03F + 0.022F * figure.body.height, colour * 0.9F * stare);
    }
}

/// What monsters and servants share.
void add_creature(Stage& stage, const Monster& monster, const Figurine& figure, const Posed& posed,
                  bool may_be_fine) {
    const Body& body = figure.body;
    stage.puppets.push_back(figure.puppet(stage, posed, may_be_fine));
    if (may_be_fine) {
        add_symptoms(stage, monster, body);
    }
    if (monster.committed()) {
        const std::vector<Vec3> hands = posed.sockets("hand");
        add_effort(stage, monster, body,
                   hands.empty() ? raised(body.position, body.height * 0.7F) : hands.front());
    }
}

void add_monster(Stage& stage, const Monster& monster, bool may_be_fine) {
    const Figurine figure{stage, monster};
    const Posed posed = figure.posed();
    const Vec3 feet = figure.body.position;
    add_shadow(stage, feet, monster.body.radius * 1.9F, 0.8F);
    add_creature(stage, monster, figure, posed, may_be_fine);
    if (monster.mood == Mood::Lurking) {
        mark_lurker(stage, figure.body);
    }
    if (may_be_fine && !figure.symptoms.asleep && monster.mood != Mood::Asleep) {
        const float facing = glm::dot(figure.facing, direction_of(flat(stage.view.eye - feet)));
        add_eyes(stage, figure, posed, saturate(facing * 2) * (monster.hunting() ? 1.0F : 0.5F));
    }
}

/// It casts no shadow, and stands in a ring of the party's light.
void add_servant(Stage& stage, const Servant& servant, bool may_be_fine) {
    const Figurine figure{stage, servant};
    const Body& body = figure.body;
    const Reactions since = stage.scene.reactions(servant.id);
    const float there = figure.acting.dead ? saturate(1.0F - since.died / SERVANT_FADE)
                                           : saturate(since.summoned / SERVANT_FADE);
    const float distance = glm::distance(flat(body.position), flat(stage.view.eye));
    add_creature(stage, servant, figure, figure.posed(), may_be_fine);
    stage.puppets.back().spectre =
        SERVANT_SOLIDITY * there * glm::smoothstep(0.4F, SERVANT_CLEARANCE, distance);
    stage.sprites.ring(raised(floor_under(stage, body.position), 0.05F), body.radius * 1.4F, 0.08F,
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
    const Figurine figure{stage, corpse};
    stage.puppets.push_back(figure.puppet(stage, figure.posed(), may_be_fine));
    add_shadow(stage, corpse.position, corpse.height * 0.5F, 0.5F);
}

/// With the floor under what flies, and the air that it falls or leaps through.
std::optional<Bounds> room_taken(const Stage& stage, const Corpse& corpse) {
    const Costume costume{stage.art, stage.content.monsters.at(corpse.type)};
    Bounds bounds = costume.bounds(corpse.position, corpse.height);
    bounds.high.y += costume.type.habits.hover;
    return bounds;
}

std::optional<Bounds> room_taken(const Stage& stage, const Monster& monster) {
    if (monster.hidden()) {
        return std::nullopt;
    }
    const Costume costume{stage.art, stage.content.monsters.at(monster.type)};
    Bounds bounds = costume.bounds(monster.body.position, monster.body.height);
    bounds.low.y -= costume.type.habits.hover;
    bounds.high.y += monster.rush ? stage.scene.tracks().of(monster).lift.now : 0.0F;
    return bounds;
}

/// Calls `add(thing, may_be_fine)` for those in sight, from the nearest.
template <class Thing>
void add_nearest(Stage& stage, const std::vector<Thing>& things,
                 void (*add)(Stage&, const Thing&, bool)) {
    std::vector<std::pair<float, const Thing*>> seen;
    for (const Thing& thing : things) {
        if (const auto bounds = room_taken(stage, thing); bounds && stage.sight.sees(*bounds)) {
            seen.emplace_back(bounds->distance(stage.view.eye), &thing);
        }
    }
    std::ranges::sort(seen);
    for (std::size_t rank = 0; rank < std::min(seen.size(), MOST_DRAWN); ++rank) {
        add(stage, *seen[rank].second, rank < MOST_FINE);
    }
}

} // namespace

void stage_monsters(Stage& stage) {
    const LevelState& state = stage.world.here();
    add_nearest(stage, state.monsters, add_monster);
    // A boss counts as no way off, and keeps its detail.
    for (Puppet& puppet : stage.puppets | std::views::drop(FRONT_RANK)) {
        puppet.in_a_crowd = puppet.remoteness > 0.0F;
    }
    add_nearest(stage, state.corpses, add_corpse);
    add_nearest(stage, state.servants, add_servant);
    add_nearest(stage, stage.scene.departed(), add_servant);
    // A few can afford their detail for twice as far as a crowd can.
    const float crowding =
        saturate((static_cast<float>(stage.puppets.size()) - FEW) / (MANY - FEW));
    for (Puppet& puppet : stage.puppets) {
        puppet.remoteness *= glm::mix(0.5F, 1.0F, crowding);
    }
    for (const Monster& monster : state.monsters) {
        if (monster.hidden()) {
            hint_at_hidden(stage, monster);
        }
    }
}

} // namespace blobber::render
