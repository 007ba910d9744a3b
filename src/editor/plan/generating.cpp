// The Generate button: a brief as a form, and the level that comes of it as one step.
#include "editor/plan/bench.h"
#include "generate/draft.h"
#include "generate/dungeon/dungeon.h"
#include "generate/generated.h"

#include <random>

namespace blobber::editor {
namespace {

/// Few enough digits to tell a friend.
constexpr int HIGHEST_ROLLED_SEED = 99'999;

template <class Brief>
Result<Level> make_from(const Value& form, const Content& content,
                        Result<Level> (*make)(const Brief&, const Content&)) {
    Brief brief;
    Findings findings;
    read_fields(form, {}, brief, findings);
    return findings.faults.empty() ? make(brief, content) : failure(findings.faults.front().cause);
}

void generate_level(Bench& bench) {
    const Commission& commission = bench.commission;
    bench.desk.checker.catch_up(false); // The mod may have themes of its own.
    const Content& content = *bench.desk.checker.last_sound();
    const Result<Level> made =
        commission.land ? make_from(commission.land_brief, content, generate::draft_land)
                        : make_from(commission.dungeon_brief, content, generate::generate_dungeon);
    if (!made) {
        bench.desk.dialogs.push_back({"Nothing was generated", made.error()});
        return;
    }
    bench.level() = generate::level_value(*made);
    bench.changed();
    bench.look_afresh();
    bench.desk.tell("Generated " + made->name + ". Ctrl+Z brings back the level as it was.");
}

void show_brief(Bench& bench) {
    static const Schema dungeon = schema_of<generate::DungeonBrief>();
    static const Schema land = schema_of<generate::LandBrief>();
    Commission& commission = bench.commission;
    const std::array<Tag, 3> choices{{{.label = "A dungeon", .lit = !commission.land},
                                      {.label = "Open land", .lit = commission.land},
                                      {.label = "Roll a seed"}}};
    const std::optional<std::size_t> choice = bench.kit.buttons(choices, 3);
    commission.land = choice == 1 || (commission.land && choice != 0);
    Value& brief = commission.land ? commission.land_brief : commission.dungeon_brief;
    if (choice == 2) {
        std::random_device source;
        brief["seed"] = exact_value(std::uniform_int_distribution{1, HIGHEST_ROLLED_SEED}(source));
    }
    const Problems none;
    Form{bench.kit, bench.desk.catalogue, none, {}}.named("brief").show(
        commission.land ? land : dungeon, brief);
}

} // namespace

void ask_to_generate(Bench& bench) {
    bench.desk.dialogs.push_back(
        {"Generate this level",
         "It replaces all that is in the level now. The same seed always gives the same result.",
         {{"Generate", [&bench] { generate_level(bench); }}, {"Cancel"}},
         [&bench] { show_brief(bench); }});
}

} // namespace blobber::editor
