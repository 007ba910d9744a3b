// A mod has faults, or else can be played. The input is an object with one file for each kind.
#include "base/field_reader.h"
#include "base/json.h"
#include "content/loading.h"
#include "fuzz/fuzzing.h"
#include "support/fixtures.h"

namespace blobber::fuzzing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view HALL = R"({"name": "Hall", "start": {"at": [4, 0, 8]},
  "legend": {".": {"ceiling": 6, "floor_material": "rock", "wall_material": "rock"}},
  "layers": [["......", "......", "......", "......", "......", "......", "......"]]})";

/// The game's content with one small level, since building its own would take most of the time.
const fs::path& light_game() {
    static const test::Folder folder;
    if (fs::is_empty(folder.path())) {
        fs::copy(test::content_folder(), folder.path(), fs::copy_options::recursive);
        fs::remove_all(folder.path() / "levels");
        Value levels;
        levels[test::content().rules.first_level.text] = parse_json(HALL, {}).value();
        folder.write("levels.json", to_json(levels));
    }
    return folder.path();
}

/// The mod's entries alone, and how many of their fields are wrong.
std::size_t read_alone(const Value& files, Content& mod) {
    Findings findings;
    for_each_table(mod, [&]<class Key, class Definition>(std::map<Key, Definition>& table) {
        if (const Value* file = files.find(Key::KIND)) {
            read_fields(*file, {}, table, findings);
        }
    });
    return findings.faults.size();
}

/// Brings a few of the mod's own things into play.
void try_out(const Content& mod, const Content& content, const LevelId& level, Dice dice) {
    Playthrough playthrough{content, new_game(content, level, 1)};
    const auto some_of = [&](const auto& table, const auto& use) {
        for (const auto& entry : table) {
            if (dice.below(static_cast<int>(table.size())) < 4) {
                use(entry.first);
                playthrough.run_ticks({20});
            }
        }
    };
    const auto give = [&](const Command& command) { playthrough.execute_now(command); };
    const Party& party = playthrough.world().party;
    const Vec2 ahead = flat(party.body.position) + heading(party.aim.yaw) * 2.0F;
    give(command::Spawn{{"ghoul"}, ahead});
    some_of(mod.monsters, [&](const MonsterTypeId& id) { give(command::Spawn{id, ahead}); });
    some_of(mod.recipes, [&](const RecipeId& id) { give(command::Craft{id}); });
    some_of(mod.spells, [&](const SpellId& id) {
        const Slot caster = playthrough.game().acting().value_or(0);
        give(command::Teach{caster, id});
        give(command::Cast{caster, id});
    });
    some_of(mod.items, [&](const ItemId& id) {
        const Slot user = playthrough.game().acting().value_or(0);
        give(command::Give{id});
        give(command::Drink{user, id});
        give(command::Read{user, id});
        for (const GearPlace place : GEAR_PLACES) {
            give(
                command::Equip{user, party.pack.empty() ? StackId{} : party.pack.back().id, place});
        }
    });
    play_on(playthrough, 120);
}

} // namespace

void fuzz(std::string_view bytes) {
    const JsonReading input = examine_json(bytes, {});
    Content mod;
    const std::size_t faults = input.faults.size() + read_alone(input.value, mod);
    // Loading a whole game is slow, so it sees only a share of what is plainly wrong.
    if (faults > 0 && bytes.size() % 8 != 0) {
        return;
    }
    const test::Folder folder;
    std::vector<std::string_view> kinds = content_kinds();
    kinds.insert(kinds.end(), {"rules", "aliases", "mod"});
    for (const std::string_view kind : kinds) {
        if (const Value* file = input.value.find(kind)) {
            folder.write(std::string{kind} + ".json", to_json(*file));
        }
    }
    if (!input.whole) {
        folder.write("items/as-given.json", bytes);
    }
    if (const auto content = load_content({{light_game(), folder.path()}})) {
        for (const auto& entry : content->levels) {
            try_out(mod, *content, entry.first, {bytes.size()});
        }
    }
}

} // namespace blobber::fuzzing
