// The level editor's state, which its panels share, and the panels themselves.
#pragma once

#include "editor/level/excerpt.h"
#include "editor/level/placing.h"
#include "editor/level/terrain.h"
#include "editor/level/wiring.h"
#include "editor/plan/sketch.h"
#include "editor/tools/desk.h"
#include "render/view.h"

namespace blobber::editor {

enum class Mode : std::uint8_t {
    Select,
    Room,
    Brush,
    Rock,
    Heights,
    Materials,
    Terrain,
    Place,
    Wire
};

/// Between the level's metres and the window's units.
struct Lens {
    Rect rect;
    /// The point of the level at the top left, and units to a metre. Zero until it is fitted.
    Vec2 corner{};
    float zoom{};

    [[nodiscard]] Vec2 to_screen(Vec2 point) const {
        return vec(low(rect)) + (point - corner) * zoom;
    }
    [[nodiscard]] Vec2 to_level(Vec2 at) const { return (at - vec(low(rect))) / zoom + corner; }
    [[nodiscard]] Rect to_screen(Area area, float side) const {
        return Rect::around(to_screen(Vec2{area.from + area.to + 1} * side / 2.0F),
                            Vec2{area.size()} * side * zoom);
    }
    void centre_on(Vec2 point) { corner = point - rect.size() / (2 * zoom); }
};

/// From a press on the plan to its release.
struct Gesture {
    Vec2 from{};
    Vec2 last{};
    /// The one under the press, if any.
    Path thing;
    Vec2 moved{};
    /// As they were before it.
    std::shared_ptr<const Floors> floors;
};

/// What was last asked of the generator.
struct Commission {
    bool land = false;
    Value dungeon_brief{Value::Object{}};
    Value land_brief{Value::Object{}};
};

class Bench {
public:
    explicit Bench(Desk& at) : desk{at}, kit{at.kit} {}

    Desk& desk;
    Kit& kit;
    Address chosen{"levels"};
    std::size_t layer{};
    Mode mode = Mode::Select;
    /// A tile of the legend.
    Value brush;
    Sculpting sculpting;
    std::string_view drawer = DRAWERS.front();
    std::optional<Stamp> stamp;
    std::string search;
    Commission commission;
    Selection selection;
    std::optional<Excerpt> clipboard;
    Lens lens;
    std::optional<Gesture> gesture;
    /// The point of the level that the pointer is over.
    std::optional<Vec2> cursor;
    /// Of the 3D view.
    View view;

    /// There must be one.
    [[nodiscard]] Value& level() { return *desk.open(chosen); }
    void changed() { desk.changed(chosen); }
    [[nodiscard]] Address address_of(const Path& thing) const {
        return {"levels", chosen.id, thing};
    }
    /// As the level was when last there was no gesture.
    [[nodiscard]] const std::shared_ptr<const Floors>& floors();
    [[nodiscard]] const Sketch& sketch();
    [[nodiscard]] Site site() { return {level(), layer, *floors(), desk.catalogue, desk.starters}; }
    /// The one that a click at that point of the level would take; empty for none.
    [[nodiscard]] Path thing_at(Vec2 point);
    /// Stands the 3D view there.
    void stand_at(Vec2 point);
    /// Turns to the level's start, and fits the plan to all of it.
    void look_afresh();

private:
    using Edition = std::pair<int, std::string>;
    [[nodiscard]] Edition edition() const { return {desk.workspace.revision(), chosen.id}; }

    Sketch sketch_;
    Edition sketched_;
    Value ground_;
    std::shared_ptr<const Floors> floors_;
    Edition floored_;
};

// Each fills the present panel.
void show_palette(Bench& bench);
void show_plan(Bench& bench);
void show_inspector(Bench& bench);
void show_eye_view(Bench& bench, const std::string& trouble);

// Of the plan.
void draw_ground(Bench& bench);
void draw_things(Bench& bench);
void draw_marker(Bench& bench, const Marker& marker, float opacity = 1);
void draw_wire(Vec2 from, Vec2 to, Tint tint);
/// `pressed` is whether the left button has just gone down on it.
void follow_pointer(Bench& bench, bool pressed);

// Of the selection.
void follow_keys(Bench& bench);
void remove_selection(Bench& bench);
void turn_selection(Bench& bench, float degrees);

/// Offers to replace the level with a generated one.
void ask_to_generate(Bench& bench);

} // namespace blobber::editor
