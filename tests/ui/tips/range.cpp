// Builds the hall, its heroes and its posts.
#include "ui/tips/range.h"

#include "sim/actor/afflictions.h"
#include "sim/actor/sheet.h"

namespace blobber::ui {
namespace {

Content content_with_range() {
    const std::string wall = '"' + std::string(23, '#') + '"';
    std::string rows = wall;
    for (int row = 0; row < 45; ++row) {
        rows += ", \"#" + std::string(21, '.') + "#\"";
    }
    static const Content loaded = test::content_with("levels/range.json", R"({"range": {
      "name": "Range", "cell_size": 2, "start": {"at": [5, 0, 5]},
      "legend": {".": {"floor": 0, "ceiling": 20, "floor_material": "brick",
                       "wall_material": "brick"}},
      "layers": [[)" + rows + ", " + wall + "]]}}");
    Content content = loaded;
    content.monsters[{"post"}] = {.name = "post", .health = 1'000'000, .girth = 0.15F};
    Class& blank = content.classes[{"blank"}];
    blank.traits.stats = {.health = Range::PLENTY, .mana = Range::PLENTY};
    return content;
}

} // namespace

Events Try::on_target(EventKind kind) const {
    Events found = test::of_kind(events, kind);
    std::erase_if(found, [this](const Event& event) { return event.target != target; });
    return found;
}

Range::Range() : content(content_with_range()), arena("range", content) {
    arena.place(STAND.x, STAND.y);
    arena.spawn("post", STAND.x, STAND.y - 4);
    post_ = std::exchange(arena.world.here().monsters, {}).front();
    post_.mood = Mood::Idle;
    post_.relentless = false;
    arena.world.party.pack.clear();
    for (Member& member : arena.world.party.members) {
        member = {.name = member.name, .calling = {"blank"}};
        refresh(content, member);
        member.actor.health = PLENTY / 2;
        member.mana = PLENTY / 2;
    }
    blank = arena.world;
    ready = blank;
}

void Range::reset() {
    const DiceStreams luck = arena.world.dice;
    arena.world = ready;
    arena.world.dice = luck;
    arena.events.clear();
}

ActorId Range::post(Vec2 at) {
    Monster& monster = arena.world.here().monsters.emplace_back(post_);
    monster.id = {++arena.world.last_id};
    monster.post = at_height(STAND + Vec2{at.x, -at.y}, 0);
    monster.body.position = monster.post;
    return ActorId::of(monster.id);
}

void Range::afflict(ActorId actor, const AfflictionId& affliction, std::optional<Ticks> time) {
    Scene scene{arena.world, content, arena.events};
    blobber::afflict(scene, actor, affliction, time);
}

Try Range::attempt(const Command& command, ActorId target) {
    arena.must(command);
    launched = arena.world.here().shots.size();
    while (!arena.world.here().shots.empty()) {
        flush_tick(arena.world, content, caches_, arena.events);
    }
    return {arena.world, arena.events, target};
}

std::set<ActorId> Range::reached() const {
    using enum EventKind;
    std::set<ActorId> found;
    for (const Event& event : arena.events) {
        const std::array kinds{Hit,  Miss, Afflicted, Resisted, Staggered,
                               Heal, Mana, Cured,     Revived,  Experience};
        if (event.target != ActorId{} && std::ranges::count(kinds, event.kind) > 0) {
            found.insert(event.target);
        }
    }
    return found;
}

} // namespace blobber::ui
