// What the left button does on the plan, in each mode.
#include "editor/plan/bench.h"
#include "editor/schema/wording.h"

#include <fmt/core.h>

namespace blobber::editor {
namespace {

constexpr auto HEIGHT_FIELDS =
    std::to_array<std::string_view>({"floor", "ceiling", "rise", "toward", "stairs"});
constexpr auto MATERIAL_FIELDS = std::to_array<std::string_view>(
    {"floor_material", "wall_material", "ceiling_material", "liquid", "liquid_depth", "drowns"});
/// In metres: of one click, and of each second that the button is held.
constexpr float SCULPT_AT_ONCE = 0.25F;
constexpr float SCULPT_A_SECOND = 1.5F;
/// In units: a shorter drag is a click.
constexpr float LEAST_DRAG = 4;

Area dragged_out(Bench& bench, Vec2 point) {
    const Vec2 from = bench.gesture ? bench.gesture->from : point;
    return Area::between(cell_at(bench.level(), from), cell_at(bench.level(), point));
}

bool is_dragged_out(const Bench& bench) {
    return bench.stamp && (bench.stamp->section == "triggers" || bench.stamp->section == "vaults");
}

void paint_area(Bench& bench, Area area) {
    const auto repaint = [&](Cell /*cell*/, const Value* tile) -> std::optional<Value> {
        if (bench.mode == Mode::Room || bench.mode == Mode::Brush) {
            return bench.brush;
        }
        if (bench.mode == Mode::Rock || tile == nullptr) {
            return std::nullopt;
        }
        return bench.mode == Mode::Heights ? with_fields(*tile, bench.brush, HEIGHT_FIELDS)
                                           : with_fields(*tile, bench.brush, MATERIAL_FIELDS);
    };
    bench.desk.attempt(paint(bench.level(), bench.layer, area, repaint));
    if (same(member(bench.brush, "on_terrain"), {true})) {
        fit_terrain(bench.level());
    }
    bench.changed();
}

/// Someone who is put down has something to say from the first.
void give_voice(Bench& bench, Value& fixture) {
    Desk& desk = bench.desk;
    const std::string type = text_at(fixture, "type");
    const Address person =
        desk.starters.create(desk.workspace, desk.catalogue, "people", in_words(type));
    if (!desk.catalogue.option("portraits", type).picture.empty()) {
        (*desk.open(person))["portrait"] = {type};
        desk.changed(person);
    }
    fixture["person"] = {person.id};
}

void put_down(Bench& bench, Vec2 point) {
    const Stamp& stamp = *bench.stamp;
    std::optional<Value> thing =
        is_dragged_out(bench)
            ? thing_over(bench.site(), stamp, dragged_out(bench, point))
            : thing_for(bench.site(), stamp, point, bench.kit.keys().held("Shift"));
    if (!thing) {
        bench.desk.tell("That is solid rock. Dig a room there first.");
        return;
    }
    const Value* type =
        stamp.section == "fixtures" ? bench.desk.catalogue.find({"props", stamp.type}) : nullptr;
    if (type != nullptr && drawer_of(*type) == "Doors") {
        bench.desk.attempt(
            make_doorway(bench.level(), bench.layer, *thing, point_of(member(*type, "size"))));
    } else if (type != nullptr && drawer_of(*type) == "People") {
        give_voice(bench, *thing);
    }
    const std::string name = stamp.type.empty() ? one_of_kind(stamp.section) : stamp.type;
    bench.selection = {{}, {add_thing(bench.level(), stamp.section, name, std::move(*thing))}};
    bench.changed();
}

void press_to_select(Bench& bench, const Path& thing) {
    std::vector<Path>& things = bench.selection.things;
    const bool adding = bench.kit.keys().held("Ctrl");
    if (adding && std::erase(things, thing) == 0 && !thing.empty()) {
        things.push_back(thing);
    } else if (!adding && std::ranges::count(things, thing) == 0) {
        bench.selection = {{}, std::vector<Path>(thing.empty() ? 0 : 1, thing)};
    }
}

void drag_selection(Bench& bench, Vec2 point, bool last) {
    Gesture& gesture = *bench.gesture;
    const float step = bench.kit.keys().held("Shift") ? 0.01F : bench.sketch().side / 4;
    const bool begun = gesture.moved != Vec2{} ||
                       glm::distance(point, gesture.from) * bench.lens.zoom > LEAST_DRAG;
    const Vec2 by =
        begun ? glm::round((point - gesture.from) / step) * step - gesture.moved : Vec2{};
    gesture.moved += by;
    if (by == Vec2{} && (!last || gesture.moved == Vec2{})) {
        return;
    }
    for (const Path& thing : bench.selection.things) {
        const Vec3 to = footing_of(bench.level(), thing).value_or(Footing{}).at + at_height(by, 0);
        const std::optional<float> was = gesture.floors->under(to - at_height(gesture.moved, 0));
        const std::optional<float> is = gesture.floors->under(to);
        shift(bench.level(), thing, at_height(by, last && was && is ? *is - *was : 0));
    }
    bench.selection.area.reset();
    bench.changed();
}

void select_area(Bench& bench, Area area) {
    bench.selection = {area};
    for (const Marker& marker : bench.sketch().markers) {
        if (area.contains(
                cell_at(bench.level(), flat(marker.footing.at) + heading(marker.yaw) * 0.01F))) {
            bench.selection.things.push_back(marker.thing);
        }
    }
}

void join_wire(Bench& bench, const Wire& wire) {
    const std::string& type = text_at(*reach(bench.level(), wire.from), "type");
    const Value* role = bench.desk.catalogue.find({"props", type, {"role"}});
    const Result<std::string> done = connect(bench.level(), bench.chosen.id, wire,
                                             role != nullptr && same(*role, text_value("lever")));
    bench.desk.tell(done ? *done : done.error());
    if (done) {
        bench.changed();
        bench.selection = {{}, {wire.from}};
    }
}

/// In each frame of a gesture, its first and last included.
void go_on(Bench& bench, Vec2 point, bool first, bool last) {
    const Gesture& gesture = *bench.gesture;
    if (bench.mode == Mode::Select && !gesture.thing.empty()) {
        drag_selection(bench, point, last);
    } else if (bench.mode == Mode::Brush && (first || point != gesture.last)) {
        // Every cell on the way, and never only a corner, which nobody could walk through.
        const Cell to = cell_at(bench.level(), point);
        for (Cell cell = cell_at(bench.level(), gesture.last);
             paint_area(bench, {cell, cell}), cell != to;) {
            const Cell left = to - cell;
            cell += std::abs(left.x) > std::abs(left.y) ? Cell{glm::sign(left.x), 0}
                                                        : Cell{0, glm::sign(left.y)};
        }
    } else if (bench.mode == Mode::Terrain && !last) {
        const float amount = first ? SCULPT_AT_ONCE : SCULPT_A_SECOND * ImGui::GetIO().DeltaTime;
        bench.desk.attempt(sculpt(bench.level(), bench.layer, point, bench.sculpting, amount));
        bench.changed();
    }
}

void finish(Bench& bench, Vec2 point) {
    const Gesture gesture = *bench.gesture;
    const bool dragged = glm::distance(point, gesture.from) * bench.lens.zoom > LEAST_DRAG;
    if (bench.mode == Mode::Select && gesture.thing.empty() && dragged) {
        select_area(bench, dragged_out(bench, point));
    } else if (bench.mode == Mode::Place && bench.stamp) {
        put_down(bench, point);
    } else if (const Path to = bench.thing_at(point); bench.mode == Mode::Wire) {
        gesture.thing.empty() || to.empty() ? bench.desk.tell("Drag from one thing to another.")
                                            : join_wire(bench, {gesture.thing, to});
    } else if (bench.mode == Mode::Room ||
               (bench.mode >= Mode::Rock && bench.mode <= Mode::Materials)) {
        paint_area(bench, dragged_out(bench, point));
    }
    bench.gesture.reset();
    if (bench.floors() != gesture.floors) {
        reseat(bench.level(), *gesture.floors, *bench.floors());
        rehang(bench.level(), bench.site(), *gesture.floors);
        bench.changed();
        bench.stand_at(flat(bench.view.eye));
    }
}

/// What letting go, or a click, would do.
void foreshadow(Bench& bench, Vec2 point) {
    const Lens& lens = bench.lens;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (bench.mode == Mode::Terrain) {
        list.AddCircle(im(lens.to_screen(point)), bench.sculpting.radius * lens.zoom,
                       ink(colour::GOLD), 0, 2);
    } else if (bench.mode == Mode::Wire && bench.gesture) {
        draw_wire(lens.to_screen(bench.gesture->from), lens.to_screen(point), colour::GOLD);
    } else if (bench.mode == Mode::Place && bench.stamp && !is_dragged_out(bench)) {
        if (const auto thing =
                thing_for(bench.site(), *bench.stamp, point, bench.kit.keys().held("Shift"))) {
            draw_marker(bench,
                        marker_of(bench.stamp->section, *thing, {point_of(member(*thing, "at"))},
                                  bench.desk.catalogue),
                        0.6F);
        }
    } else if (bench.mode != Mode::Wire &&
               (bench.mode != Mode::Select || (bench.gesture && bench.gesture->thing.empty()))) {
        const Cell cell = cell_at(bench.level(), point);
        const Area area = bench.mode == Mode::Brush ? Area{cell, cell} : dragged_out(bench, point);
        const Rect rect = lens.to_screen(area, bench.sketch().side);
        const Tint tint = bench.mode == Mode::Rock ? colour::HARM : colour::GOLD;
        list.AddRectFilled(low(rect), high(rect), ink(tint.faded(0.22F)));
        list.AddRect(low(rect), high(rect), ink(tint));
        if (area.size() != Cell{1}) {
            bench.kit.letter(rect.inset(-ROW, 0),
                             fmt::format("{} × {}", area.size().x, area.size().y), colour::FOCUSED,
                             Size::Body, 0.5F);
        }
    }
}

} // namespace

void follow_pointer(Bench& bench, bool pressed) {
    const Vec2 point = bench.lens.to_level(vec(ImGui::GetMousePos()));
    if (pressed) {
        const std::shared_ptr<const Floors> floors = bench.floors();
        bench.gesture = {point, point, bench.thing_at(point), {}, floors};
        if (bench.mode == Mode::Select) {
            press_to_select(bench, bench.gesture->thing);
        }
    }
    if (bench.gesture) {
        const bool last = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
        go_on(bench, point, pressed, last);
        bench.gesture->last = point;
        if (last) {
            finish(bench, point);
        }
    }
    if (bench.cursor || bench.gesture) {
        foreshadow(bench, point);
    }
}

} // namespace blobber::editor
