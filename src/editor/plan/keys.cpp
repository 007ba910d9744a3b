// The level editor's keys, most of which act on the selection.
#include "editor/plan/bench.h"

namespace blobber::editor {
namespace {

void copy_selection(Bench& bench) {
    if (bench.selection.area || !bench.selection.things.empty()) {
        bench.clipboard = {bench.level(), bench.selection};
        bench.desk.tell("Copied. Ctrl+V pastes it at the pointer.");
    }
}

void paste_at_cursor(Bench& bench) {
    if (!bench.clipboard || !bench.cursor) {
        bench.desk.tell(bench.clipboard ? "Point at the plan, then paste."
                                        : "Nothing has been copied.");
        return;
    }
    const Cell to = glm::max(cell_at(bench.level(), *bench.cursor), 0);
    Result<Selection> pasted = paste(bench.level(), *bench.clipboard, to);
    bench.changed();
    bench.mode = Mode::Select;
    bench.selection = pasted.value_or(Selection{});
    bench.desk.attempt(pasted.map([](const Selection& /*all*/) {}));
}

} // namespace

void remove_selection(Bench& bench) {
    const auto [area, things] = std::exchange(bench.selection, {});
    if (!area && things.empty()) {
        return;
    }
    remove_things(bench.level(), things);
    const std::size_t layers = items_of(member(bench.level(), "layers")).size();
    for (std::size_t layer = 0; area && layer < layers; ++layer) {
        bench.desk.attempt(
            paint(bench.level(), layer, *area, [](Cell, const Value*) { return std::nullopt; }));
    }
    bench.changed();
}

void turn_selection(Bench& bench, float degrees) {
    for (const Path& thing : bench.selection.things) {
        turn(bench.level(), thing, degrees);
    }
    if (!bench.selection.things.empty()) {
        bench.changed();
    }
}

void follow_keys(Bench& bench) {
    const Kit& kit = bench.kit;
    if (bench.gesture) {
        if (kit.shortcut("Escape")) {
            bench.gesture.reset();
        }
        return;
    }
    for (int mode = 0; mode <= static_cast<int>(Mode::Wire); ++mode) {
        bench.mode = kit.shortcut(std::to_string(mode + 1)) ? static_cast<Mode>(mode) : bench.mode;
    }
    if (kit.shortcut("Escape") && std::exchange(bench.mode, Mode::Select) == Mode::Select) {
        bench.selection = {};
    }
    if (kit.shortcut("Ctrl+C") || kit.shortcut("Ctrl+X")) {
        copy_selection(bench);
    }
    if (kit.shortcut("Delete") || kit.shortcut("Backspace") || kit.shortcut("Ctrl+X")) {
        remove_selection(bench);
    }
    if (kit.shortcut("Ctrl+V")) {
        paste_at_cursor(bench);
    }
    if (kit.shortcut("R") || kit.shortcut("Shift+R")) {
        turn_selection(bench, kit.keys().held("Shift") ? -15.0F : -90.0F);
    }
    if (kit.shortcut("Home")) {
        bench.lens.zoom = 0;
    }
    if (kit.shortcut("I") && bench.cursor) {
        if (const Value* tile =
                tile_at(bench.level(), bench.layer, cell_at(bench.level(), *bench.cursor))) {
            bench.brush = *tile;
        }
    }
}

} // namespace blobber::editor
