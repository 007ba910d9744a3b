// The level editor's left column: the level, the mode, and what that mode paints or places.
#include "editor/plan/bench.h"
#include "editor/tools/shelf.h"

#include <fmt/core.h>

namespace blobber::editor {
namespace {

struct ModeWords {
    std::string_view name;
    std::string_view help;
};
constexpr auto MODES = std::to_array<ModeWords>({
    {"Select", "Click a thing, or drag a box round ground and things. Drag things to move them."},
    {"Room", "Drag a rectangle to dig it out."},
    {"Brush", "Dig cell by cell as you drag."},
    {"Rock", "Drag a rectangle to fill it with rock."},
    {"Heights", "Drag a rectangle to give it these heights. Its materials stay."},
    {"Surface", "Drag a rectangle to give it these materials. Its heights stay."},
    {"Terrain", "Hold the button down to shape the ground."},
    {"Place", "Choose a thing, and click the plan. With Shift it does not snap."},
    {"Wire",
     "Drag from a lever, a trigger or a monster to the door, monster or place that it works."},
});

void choose_level(Bench& bench) {
    Kit& kit = bench.kit;
    Catalogue& catalogue = bench.desk.catalogue;
    if (const auto id = picker(kit, {.label = "Level", .width = REST, .lit = true},
                               catalogue.option("levels", bench.chosen.id),
                               {[&] { return catalogue.options("levels"); }})) {
        bench.chosen.id = *id;
        return;
    }
    const std::array<Tag, 2> deeds{
        {{"New level"}, {.label = "Generate", .help = "Makes this level anew from a seed."}}};
    if (const std::optional<std::size_t> deed = kit.buttons(deeds, 2)) {
        deed == 0 ? ask_for_new(bench.desk, bench.chosen) : ask_to_generate(bench);
    }
}

void choose_layer(Bench& bench) {
    const std::size_t count = items_of(member(bench.level(), "layers")).size();
    const auto name = [&](std::size_t layer) {
        return layer == 0 ? "Ground layer"
                          : fmt::format(fmt::runtime(layer < count ? "Layer {}" : "Layer {} (new)"),
                                        layer + 1);
    };
    const auto layers = [&] {
        Options options;
        for (std::size_t layer = 0; layer <= count; ++layer) {
            options.push_back({std::to_string(layer), name(layer)});
        }
        return options;
    };
    const Tag tag{
        "Layer",
        {},
        "A higher layer is a bridge or an upper floor. Its floor must be above the ceiling below.",
        REST,
        true};
    if (const auto layer =
            picker(bench.kit, tag, {std::to_string(bench.layer), name(bench.layer)}, {layers})) {
        bench.layer = std::stoul(*layer);
    }
}

void choose_brush(Bench& bench) {
    Kit& kit = bench.kit;
    std::vector<Tag> presets;
    for (const Entry& tile : bench.desk.starters.tiles()) {
        presets.push_back({.label = tile.key, .lit = same(tile.value, bench.brush)});
    }
    if (const std::optional<std::size_t> preset = kit.buttons(presets, 3)) {
        bench.brush = bench.desk.starters.tiles().at(*preset).value;
    }
    kit.note("Press I to copy the ground you point at.");
    const Problems none;
    Form form{kit, bench.desk.catalogue, none, {{}, {}, {"brush"}}};
    if (bench.mode == Mode::Heights) {
        form.without({"on_terrain", "floor_material", "wall_material", "ceiling_material", "liquid",
                      "liquid_depth", "drowns"});
    } else if (bench.mode == Mode::Materials) {
        form.without({"floor", "ceiling", "rise", "toward", "stairs", "on_terrain"});
    }
    form.leading({"floor", "ceiling", "floor_material", "wall_material"})
        .named("brush")
        .show(level_schema("legend"), bench.brush);
}

void choose_sculpting(Bench& bench) {
    std::vector<Tag> ways{{"Raise"}, {"Lower"}, {"Smooth"}, {"Flatten"}};
    ways.at(static_cast<std::size_t>(bench.sculpting.way)).lit = true;
    if (const std::optional<std::size_t> way = bench.kit.buttons(ways, 2)) {
        bench.sculpting.way = static_cast<Sculpting::Way>(*way);
    }
    bench.kit.note("How far it reaches");
    double radius = bench.sculpting.radius;
    bench.kit.number({.label = "Radius", .width = REST, .lit = true}, radius, metres(1, 60), false);
    bench.sculpting.radius = static_cast<float>(radius);
}

void choose_stamp(Bench& bench) {
    Kit& kit = bench.kit;
    std::vector<Tag> drawers;
    for (const std::string_view drawer : DRAWERS) {
        drawers.push_back(
            {std::string{drawer}, "drawer " + std::string{drawer}, {}, 0, drawer == bench.drawer});
    }
    if (const std::optional<std::size_t> drawer = kit.buttons(drawers, 3)) {
        bench.drawer = DRAWERS.at(*drawer);
        bench.search.clear();
    }
    kit.line({.label = "Search", .width = REST, .lit = true}, bench.search, "Search every drawer");
    const Scope scope{bench.drawer};
    ImGui::BeginChild("stamps");
    for (const std::string_view drawer : DRAWERS) {
        if (bench.search.empty() && drawer != bench.drawer) {
            continue;
        }
        for (const auto& [stamp, option] : stamps_in(drawer, bench.desk.catalogue)) {
            if (matches(option, bench.search) &&
                kit.row({option.name, stamp.section + ' ' + option.id, option.note, REST,
                         stamp == bench.stamp},
                        option.picture)) {
                bench.stamp = stamp;
            }
        }
    }
    ImGui::EndChild();
}

/// All that has a name, with the triggers that have no zone and so no place on the plan.
void list_things(Bench& bench) {
    if (bench.kit.button({.label = "Add a trigger with no zone",
                          .help = "It fires as soon as its conditions hold, wherever the party is.",
                          .width = REST})) {
        bench.selection = {{},
                           {add_thing(bench.level(), "triggers", "trigger",
                                      record({{"effects", {Value::List{}}}}))}};
        bench.changed();
    }
    const Scope scope{bench.chosen.id};
    ImGui::BeginChild("things");
    for (const std::string section : {"monsters", "fixtures", "traps", "triggers", "places"}) {
        for (const Entry& entry : entries_of(member(bench.level(), section))) {
            const Path thing{section, entry.key};
            if (bench.kit.row({entry.key,
                               text_of(thing),
                               {},
                               REST,
                               std::ranges::count(bench.selection.things, thing) > 0},
                              {}, one_of_kind(section))) {
                bench.desk.destination = {bench.address_of(thing)};
            }
        }
    }
    ImGui::EndChild();
}

} // namespace

void show_palette(Bench& bench) {
    Kit& kit = bench.kit;
    choose_level(bench);
    choose_layer(bench);
    ImGui::Separator();
    std::vector<Tag> modes;
    for (const auto& [name, help] : MODES) {
        modes.push_back({.label = std::string{name},
                         .help = fmt::format("{} Key {}.", help, modes.size() + 1),
                         .lit = modes.size() == static_cast<std::size_t>(bench.mode)});
    }
    bench.mode =
        static_cast<Mode>(kit.buttons(modes, 3).value_or(static_cast<std::size_t>(bench.mode)));
    kit.note(MODES.at(static_cast<std::size_t>(bench.mode)).help);
    ImGui::Separator();
    if (bench.mode == Mode::Select || bench.mode == Mode::Wire) {
        list_things(bench);
    } else if (bench.mode == Mode::Terrain) {
        choose_sculpting(bench);
    } else if (bench.mode == Mode::Place) {
        choose_stamp(bench);
    } else if (bench.mode != Mode::Rock) {
        choose_brush(bench);
    }
}

} // namespace blobber::editor
