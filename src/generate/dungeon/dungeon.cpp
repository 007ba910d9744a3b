#include "generate/dungeon/dungeon.h"

#include "generate/brief_check.h"
#include "generate/dungeon/carving.h"
#include "generate/dungeon/walk_check.h"
#include "generate/dungeon/works.h"
#include "generate/generated.h"
#include "generate/picking.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

/// More than one attempt in ten succeeds, so a brief that fails this often asks for what its theme
/// cannot give.
constexpr int MOST_ATTEMPTS = 400;

std::string place_name(const Plan& plan, Cell cell) {
    const auto room = std::ranges::find_if(plan.chambers, [&](const Chamber& each) {
        const Placement& placement = each.placement;
        return glm::clamp(cell, placement.cell, placement.cell + placement.size() - 1) == cell;
    });
    return room != plan.chambers.end()
               ? fmt::format("the room \"{}\"", room->name.substr(0, room->name.rfind('-')))
               : "a corridor";
}

/// Just inside the doorway by which the party first comes, for quests and effects to name.
void name_places(Works& works) {
    const std::vector<Chamber>& rooms = works.plan.chambers;
    works.level.places[rooms.front().name] = works.level.start;
    for (int room = 1; room < std::ssize(rooms); ++room) {
        const Doorway& way = works.plan.way_into(room);
        const Cell inside = way.cell - way.outward();
        works.level.places[rooms[room].name] = {
            (works.middle(inside) + works.middle(inside + way.along())) / 2.0F,
            yaw_along(-way.outward())};
    }
}

Result<Level> furnish_plan(Works works) {
    if (!fit_out(works)) {
        return failure("a room has no wall free for what it must hold");
    }
    set_pieces(works);
    lay_traps(works);
    if (!post_monsters(works)) {
        return failure("the goal has no room for its guardian");
    }
    dress(works);
    name_places(works);

    Level& level = works.level;
    const DungeonBrief& brief = works.brief;
    const std::string& name = any_of(works.dice, works.theme.names);
    level.name = brief.name.empty() ? name : brief.name;
    level.atmosphere = works.theme.atmosphere;
    level.menace += works.kit.menace_step * (brief.difficulty - works.grade());
    level.triggers["arrival"].effects = {effect::Say{level.name, Voice::Title}};

    auto loaded = load_level(level_value(level), {}, works.content);
    if (!loaded) {
        return failure(loaded.error().front().cause);
    }
    if (const std::optional<Cell> cell = first_cut_off(*loaded, works.visits)) {
        return failure(fmt::format("part of {} cannot be walked to and back from",
                                   place_name(works.plan, *cell)));
    }
    return std::move(*loaded);
}

Result<Level> attempt(const DungeonBrief& brief, const Theme& theme, const Content& content,
                      Dice dice) {
    const std::optional<Plan> plan = plan_dungeon(brief, theme, content, dice);
    if (!plan) {
        return failure("its rooms would not fit together; give them more doorways");
    }
    return carve(*plan, content).and_then([&](Level carved) {
        return furnish_plan({brief, theme, content, *plan, std::move(carved), dice});
    });
}

} // namespace

void describe(Fields& fields, DungeonBrief& brief) {
    fields.optional("seed", brief.seed, "Decides all that is left to chance.", {0, MOST_SEED});
    fields.optional("theme", brief.theme, "Without one, the seed picks.");
    fields.optional("size", brief.size, "How many rooms, secrets apart.",
                    {FEWEST_ROOMS, MOST_ROOMS});
    fields.optional("difficulty", brief.difficulty,
                    "1 suits a new party, and 10 one that has finished the campaign.",
                    {1, MOST_DIFFICULTY});
    fields.optional("guardian", brief.guardian, "A champion carries the key to the way on.");
    fields.optional("name", brief.name, "Without one, one of the theme's.");
    fields.optional("way_back", brief.way_back,
                    "What the entrance's door does. Without any, it is barred.");
    fields.optional("way_on", brief.way_on,
                    "What the goal's door does. Without any, it wins the game.");
}

Result<Level> generate_dungeon(const DungeonBrief& brief, const Content& content) {
    if (const Result<> sound = check_brief(brief, content); !sound) {
        return failure(sound.error());
    }
    Dice picker = Dice::seeded(brief.seed, "theme");
    const auto* chosen = by_weight(picker, content.themes, [&](const auto& entry) {
        return brief.theme.empty() || entry.first == brief.theme;
    });
    if (chosen == nullptr) {
        return failure("there are no themes to build a dungeon in");
    }
    const Theme& theme = chosen->second;
    // A theme with no guardian for this difficulty goes without.
    DungeonBrief possible = brief;
    const int grade = grade_of(brief, content.kits.at(theme.kit));
    possible.guardian &= std::ranges::any_of(
        theme.guardians, [&](const Troop& troop) { return troop.include(grade); });

    std::map<std::string, int> troubles;
    for (int count = 0; count < MOST_ATTEMPTS; ++count) {
        const Dice dice = Dice::seeded(brief.seed, fmt::format("{} {}", chosen->first.text, count));
        Result<Level> level = attempt(possible, theme, content, dice);
        if (level) {
            return level;
        }
        ++troubles[level.error()];
    }
    const auto commonest =
        std::ranges::max_element(troubles, {}, [](const auto& entry) { return entry.second; });
    return failure(fmt::format("no dungeon of {} rooms could be made in the theme \"{}\": {}",
                               brief.size, chosen->first.text, commonest->first));
}

} // namespace blobber::generate
