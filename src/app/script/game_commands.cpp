// Script commands that begin, save and load games, change settings, and cheat.
#include "app/report.h"
#include "app/script/interpreter.h"
#include "base/text.h"

#include <fmt/format.h>

namespace blobber::script {
namespace {

constexpr float FARTHEST = COORDINATE.max;
constexpr float MOST_DEGREES = 36'000;
constexpr int MOST = 1'000'000;

template <class Key, class Entry>
Key id_in(const std::map<Key, Entry>& table, Words& words, std::string_view what) {
    Key id{words.word(fmt::format("the id of a {}", what))};
    if (!table.contains(id)) {
        std::vector<std::string_view> known;
        for (const auto& entry : table) {
            known.emplace_back(entry.first.text);
        }
        throw Failure{
            fmt::format("there is no {} '{}'{}", what, id.text, suggestion(id.text, known))};
    }
    return id;
}

Vec2 plan_point(Words& words) {
    const float x = words.number("X", -FARTHEST, FARTHEST);
    return {x, words.number("Z", -FARTHEST, FARTHEST)};
}

const Monster* nearest_monster(const World& world) {
    const std::vector<Monster>& monsters = world.here().monsters;
    const auto found = std::ranges::min_element(monsters, {}, [&](const Monster& monster) {
        return glm::distance(monster.body.position, world.party.body.position);
    });
    return found == monsters.end() ? nullptr : &*found;
}

} // namespace

void Interpreter::new_game(Words& words) {
    const Content& content = loop_.host().content();
    const LevelId level =
        words.empty() ? content.rules.first_level : id_in(content.levels, words, "level");
    words.end();
    loop_.host().start(level);
}

void Interpreter::save(Words& words) {
    const std::string slot = words.word("a slot");
    words.end();
    or_fail(loop_.host().saving().save_now(loop_.host().played(), slot));
}

void Interpreter::load(Words& words) {
    const std::string slot = words.word("a slot");
    const Edition edition = words.take("backup") ? Edition::Backup : Edition::Latest;
    words.end();
    Saving& saving = loop_.host().saving();
    Result<Game> loaded = saving.load(slot, edition);
    if (!loaded && edition == Edition::Latest && saving.backup_loads(slot)) {
        loaded.error() += fmt::format(". Its backup is whole: use 'load \"{}\" backup'", slot);
    }
    loop_.host().enter(or_fail(std::move(loaded)));
}

void Interpreter::replay(Words& words) {
    const std::string file = words.word("a file");
    words.end();
    or_fail(loop_.host().show_replay(file));
}

void Interpreter::edit(Words& words) {
    const std::string folder = words.empty() ? "" : words.word("a folder");
    words.end();
    or_fail(loop_.edit(folder));
}

void Interpreter::set(Words& words) {
    const std::string name = words.word("a setting");
    const std::string value = words.word("a value");
    words.end();
    or_fail(loop_.settings_file().set(name, value));
}

void Interpreter::bind(Words& words) {
    const std::string id = words.word("an action");
    const std::optional<Action> action = find_action(id);
    if (!action) {
        throw Failure{fmt::format("there is no action '{}': see 'blobber dump actions'", id)};
    }
    const Binding binding = or_fail(Binding::parse(words.word("a binding")));
    words.end();
    const std::vector<Action> losers = or_fail(loop_.settings_file().bind(*action, binding));
    const auto id_of = [](Action loser) { return Value{std::string{row_of(loser).id}}; };
    print(out_, object_of({{"lost", list_of(losers, id_of)}}));
}

void Interpreter::cheat(const Words& words, const Command& command) {
    words.end();
    std::ignore = playthrough();
    or_fail(loop_.host().cheat(command));
}

void Interpreter::place(Words& words) {
    command::Place command{plan_point(words)};
    if (!words.empty()) {
        command.yaw = wrap_degrees(words.number("YAW", -MOST_DEGREES, MOST_DEGREES));
    }
    if (!words.empty()) {
        command.y = words.number("Y", -FARTHEST, FARTHEST);
    }
    cheat(words, command);
}

void Interpreter::go_to(Words& words) {
    cheat(words, command::GoTo{id_in(loop_.host().content().levels, words, "level")});
}

void Interpreter::plunge(Words& words) {
    cheat(words, command::Plunge{id_in(loop_.host().content().descents, words, "descent"),
                                 words.word("a seed"), words.integer("FLOOR", 1, MOST_DIFFICULTY)});
}

void Interpreter::spawn(Words& words) {
    cheat(words, command::Spawn{id_in(loop_.host().content().monsters, words, "monster"),
                                plan_point(words)});
}

void Interpreter::give(Words& words) {
    cheat(words, command::Give{id_in(loop_.host().content().items, words, "item"),
                               words.empty() ? 1 : words.integer("N", 1, MOST)});
}

void Interpreter::aim(Words& words) {
    const World& world = playthrough().world();
    const Monster* monster = words.take("nearest")
                                 ? nearest_monster(world)
                                 : world.find(MonsterId{words.integer("ID", 0, INT32_MAX)});
    if (monster == nullptr) {
        throw Failure{"there is no such monster alive on this level"};
    }
    const Aim toward = Aim::along(monster->body.middle() - world.party.eye());
    cheat(words, command::Steer::of(toward, world.party.stride));
}

void Interpreter::god(Words& words) {
    cheat(words, command::God{words.one_of({"on", "off"}) == "on"});
}

void Interpreter::hurt(Words& words) {
    const auto members = static_cast<int>(playthrough().world().party.members.size());
    cheat(words, command::Hurt{words.integer("SLOT", 0, members - 1), words.integer("N", 0, MOST)});
}

void Interpreter::reward(Words& words) {
    cheat(words, command::Reward{words.integer("N", 1, MOST)});
}

void Interpreter::teach(Words& words) {
    cheat(words, command::Teach{words.integer("SLOT", 0, PARTY_SIZE - 1),
                                id_in(loop_.host().content().spells, words, "spell")});
}

} // namespace blobber::script
