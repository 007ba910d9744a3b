#include "editor/plan/level_tool.h"

#include "editor/tools/shelf.h"
#include "sim/party/party.h"

namespace blobber::editor {
namespace {

constexpr float PALETTE_WIDTH = 284;
constexpr float DIVIDER_WIDTH = 6;
constexpr float LEAST_COLUMN = 320;
constexpr float VIEW_SHAPE = 9.0F / 16;
/// The 3D view stands this far from a thing that it is sent to.
constexpr float VIEWING_DISTANCE = 2.5F;

/// A panel that is all picture.
class Pane {
public:
    Pane(const char* name, Rect rect) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{1, 1});
        ImGui::PushStyleColor(ImGuiCol_WindowBg, ink(colour::GROUND));
        panel_.emplace(name, rect, "",
                       ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleColor();
        ImGui::PopStyleVar();
    }

private:
    std::optional<Panel> panel_;
};

} // namespace

LevelTool::LevelTool(Desk& desk, std::filesystem::path assets)
    : bench_{desk}, right_width_{INSPECTOR_WIDTH}, preview_{std::move(assets)} {
    bench_.brush = desk.starters.tiles().empty() ? Value{} : desk.starters.tiles().front().value;
}

bool LevelTool::follow_level() {
    Desk& desk = bench_.desk;
    if (desk.catalogue.find(bench_.chosen) == nullptr) {
        if (!desk.dialogs.empty()) {
            return false; // It may be about to recover the mod's levels.
        }
        bench_.chosen.id = home_level(desk.catalogue);
    }
    keep_chosen(desk, bench_.chosen);
    if (desk.open(bench_.chosen) == nullptr) {
        return false;
    }
    if (std::exchange(shown_, bench_.chosen.id) != bench_.chosen.id) {
        bench_.look_afresh();
    }
    const auto is_gone = [&](const Path& thing) { return reach(bench_.level(), thing) == nullptr; };
    std::erase_if(bench_.selection.things, is_gone);
    if (bench_.gesture && is_gone(bench_.gesture->thing)) {
        bench_.gesture.reset();
    }
    return true;
}

void LevelTool::go_to(const Problem& problem) {
    const Address& address = *problem.about;
    std::optional<Vec3> spot = problem.spot;
    bench_.chosen = address.whole();
    if (!follow_level()) {
        return;
    }
    if (address.path.empty() && !spot) {
        if (!bench_.floors()->under(bench_.view.eye)) { // An undo has taken its floor away.
            bench_.look_afresh();
        }
        return;
    }
    const Path thing = thing_around(address.path);
    const bool there = !thing.empty() && reach(bench_.level(), thing) != nullptr;
    bench_.selection = {{}, std::vector<Path>(there ? 1 : 0, thing)};
    bench_.kit.want(text_of({address.path.begin() + std::ssize(thing), address.path.end()}));
    if (const auto footing = there ? footing_of(bench_.level(), thing) : std::nullopt) {
        const auto yaw =
            static_cast<float>(number_of(member(*reach(bench_.level(), thing), "yaw")));
        spot = footing->at;
        const Vec3 before = *spot + at_height(heading(yaw) * VIEWING_DISTANCE, 0);
        if (bench_.floors()->under(before)) {
            bench_.stand_at(flat(before));
            bench_.view.aim = {wrap_degrees(yaw + 180), -10};
        }
    } else if (problem.spot || problem.cell) {
        const Cell cell = problem.cell ? *problem.cell : cell_at(bench_.level(), flat(*spot));
        spot = at_height((Vec2{cell} + 0.5F) * bench_.sketch().side, 0);
        bench_.selection.area = {cell, cell};
        bench_.layer = problem.cell ? std::stoul(address.path.at(1)) : 0;
    }
    if (spot && bench_.lens.zoom > 0 &&
        !bench_.lens.rect.inset(2 * ROW).contains(bench_.lens.to_screen(flat(*spot)))) {
        bench_.lens.centre_on(flat(*spot));
    }
}

void LevelTool::show_divider(Rect rect) {
    const Pane pane{"divider", rect};
    bench_.kit.area({.label = "Divider", .help = "Drag it to share out the room."},
                    rect.inset(1).size());
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRectFilled(low(rect), high(rect), ink(colour::BRASS));
    }
    right_width_ -= ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta.x : 0;
}

void LevelTool::show(Rect area) {
    if (!follow_level()) {
        return;
    }
    follow_keys(bench_);
    {
        const Panel panel{"palette", area.cut_left(PALETTE_WIDTH)};
        show_palette(bench_);
    }
    follow_level();
    right_width_ = std::max(std::min(right_width_, area.width - LEAST_COLUMN), LEAST_COLUMN);
    Rect right = area.cut_right(right_width_);
    show_divider(area.cut_right(DIVIDER_WIDTH));
    {
        const Pane pane{"plan", area};
        show_plan(bench_);
    }
    {
        const Pane pane{"view", right.cut_top(std::round(
                                    std::min(right.width * VIEW_SHAPE, right.height * 0.7F)))};
        show_eye_view(bench_, preview_.trouble());
    }
    const std::vector<Path>& things = bench_.selection.things;
    const Panel panel{"inspector", right,
                      bench_.chosen.id + (things.empty() ? "" : text_of(things.front()))};
    show_inspector(bench_);
}

std::optional<TestRun> LevelTool::test_run() {
    if (!follow_level()) {
        return std::nullopt;
    }
    if (bench_.cursor && bench_.floors()->in_layer(bench_.level(), bench_.layer, *bench_.cursor)) {
        bench_.stand_at(*bench_.cursor);
    }
    TestRun run{{bench_.chosen.id}};
    if (const std::optional<float> floor =
            bench_.floors()->under(raised(bench_.view.eye, -EYE_HEIGHT))) {
        run.from = {at_height(flat(bench_.view.eye), *floor), bench_.view.aim.yaw};
    }
    return run;
}

Result<unsigned> LevelTool::paint(Quality quality, bool wait) {
    if (!follow_level()) {
        return preview_.texture();
    }
    const Preview::Subject subject{bench_.level(),
                                   {bench_.desk.workspace.revision(), bench_.chosen.id},
                                   bench_.desk.checker.last_sound(),
                                   bench_.view};
    return preview_.update(subject, quality, wait).map([&] { return preview_.texture(); });
}

} // namespace blobber::editor
