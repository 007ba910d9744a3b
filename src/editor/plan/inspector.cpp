// The form of the selected thing, or with none of the level itself.
#include "editor/plan/bench.h"
#include "editor/tools/shelf.h"

#include <fmt/core.h>

namespace blobber::editor {
namespace {

constexpr int MARGIN_CELLS = 8;

void inspect_level(Bench& bench) {
    show_title(bench.desk, bench.chosen);
    if (bench.desk.open(bench.chosen) == nullptr) {
        return;
    }
    bench.desk.edit(bench.desk.form(bench.chosen)
                        .without({"start", "places", "layers", "terrain", "vaults", "lights",
                                  "props", "fixtures", "monsters", "traps", "triggers"}),
                    *schema_for(LevelId::KIND), bench.chosen);
    if (bench.kit.button({.label = "Make room to the north and west",
                          .help = "To the south and east the level grows as you dig.",
                          .width = REST})) {
        const Vec2 by{MARGIN_CELLS * bench.sketch().side};
        add_margin(bench.level(), MARGIN_CELLS);
        bench.changed();
        bench.view.eye += at_height(by, 0);
        bench.lens.corner += by;
    }
}

void lock_with_key(Bench& bench, const Path& door, const std::string& name) {
    Desk& desk = bench.desk;
    if (reach(bench.level(), door) == nullptr) {
        return;
    }
    const Address key = desk.starters.create(desk.workspace, desk.catalogue, "items", name,
                                             &desk.starters.get("parts", "key"));
    const Schema& schema = level_schema("fixtures");
    Value& fixture = *reach(bench.level(), door);
    Value needs = member(fixture, "needs");
    needs.append(record({{"kind", text_value("carrying")}, {"item", {key.id}}}));
    set_field(schema, fixture, "needs", std::move(needs));
    set_field(schema, fixture, "refusal", text_value("It is locked."));
    bench.changed();
    desk.tell(fmt::format("Now put the {} in a chest, or have someone give it.", name));
}

/// Answers the fields that matter most for it.
std::vector<std::string_view> offer_shortcuts(Bench& bench, const Path& thing) {
    const Value& value = *reach(bench.level(), thing);
    const Value* type = bench.desk.catalogue.find({"props", text_at(value, "type")});
    if (thing.front() != FixtureId::KIND || type == nullptr) {
        return {"type"};
    }
    if (const std::string& person = text_at(value, "person"); !person.empty()) {
        if (bench.kit.button({.label = "Write what they say", .width = REST})) {
            bench.desk.destination = {Address{"people", person}};
        }
        return {"person", "when", "stock"};
    }
    if (drawer_of(*type) == "Doors") {
        if (bench.kit.button({.label = "Lock it with a new key", .width = REST})) {
            bench.desk.ask_name(
                "Name the key", "Create", "Iron key",
                [&bench, thing](const std::string& name) { lock_with_key(bench, thing, name); });
        }
        return {"by_hand", "needs", "refusal"};
    }
    if (drawer_of(*type) == "Chests") {
        return {"holds", "loot"};
    }
    return {"effects"};
}

} // namespace

void show_inspector(Bench& bench) {
    Kit& kit = bench.kit;
    const auto& [area, things] = bench.selection;
    if (things.empty() && !area) {
        inspect_level(bench);
        return;
    }
    const bool one = things.size() == 1 && !area;
    const Path thing = one ? things.front() : Path{};
    const bool named = one && level_schema(thing.front(), false).kind == Schema::Kind::Table;
    if (!one) {
        kit.heading(fmt::format("{} {}", things.size(), things.size() == 1 ? "thing" : "things") +
                    (area ? fmt::format(" on {} × {} cells", area->size().x, area->size().y) : ""));
    } else {
        kit.heading(named
                        ? in_words(one_of_kind(thing.front())) + ": " + thing.back()
                        : in_words(thing.size() > 1 ? one_of_kind(thing.front()) : thing.front()));
    }
    const std::array<Tag, 3> deeds{
        {{.label = "Turn", .help = "R turns it by a quarter, and Shift+R by a little."},
         {.label = "Change id",
          .help = "All in your mod that names it will follow.",
          .enabled = named},
         {.label = "Remove", .help = "Delete does the same.", .enabled = thing != Path{"start"}}}};
    const std::optional<std::size_t> deed = kit.buttons(deeds, 3);
    if (deed == 0) {
        turn_selection(bench, -90);
    } else if (deed == 1) {
        bench.desk.ask_new_id(bench.address_of(thing), [&bench](const Address& now) {
            bench.selection = {{}, {now.path}};
        });
    } else if (deed == 2) {
        remove_selection(bench);
        return;
    }
    if (one) {
        const Address address = bench.address_of(thing);
        bench.desk.edit(bench.desk.form(address).leading(offer_shortcuts(bench, thing)),
                        level_schema(thing.front()), address);
    } else {
        kit.note("Ctrl+C copies and Ctrl+X cuts. Ctrl+V pastes at the pointer, here or in another "
                 "level.");
    }
}

} // namespace blobber::editor
