// The map: the explored part of the level, with the party and what is worth walking back to.
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/map/legend.h"
#include "ui/map/lens.h"
#include "ui/map/note_screen.h"
#include "ui/map/signs.h"
#include "ui/party/party_screens.h"
#include "ui/party/tab.h"

#include <fmt/core.h>

namespace blobber::ui {
namespace {

constexpr float LEGEND_WIDTH = 270;
/// A sign's size follows the zoom, so that a town seen from afar is not all signs.
constexpr float SMALLEST_SIGN = 16;
constexpr float LARGEST_SIGN = 26;
constexpr float SIGN_METRES = 4;
/// The cursor names a sign this near. A step of the keys cannot pass one by.
constexpr float CURSOR_REACH = 24;
constexpr float NAME_WIDTH = 320;
constexpr float LONGEST_SCALE_BAR = 140;
constexpr Tint FAINT_INK = Tint::of(0x7A5630);

void draw_north(Canvas& canvas, Rect chart) {
    const Vec2 place{chart.right() - 36, chart.y + 62};
    canvas.disc(place, 21, tint::INK.faded(0.12F));
    draw_needle(canvas, place, {0, -1}, 16, FAINT_INK);
    canvas.text(Rect::around(place - Vec2{0, 34}, Vec2{26}), "N", text::WRITING.sized(24));
}

void draw_scale(Canvas& canvas, const ChartView& view) {
    float metres = 0;
    for (const float each : {5.0F, 10.0F, 20.0F, 50.0F, 100.0F, 200.0F, 500.0F}) {
        metres = each * view.units_a_metre <= LONGEST_SCALE_BAR ? each : metres;
    }
    Rect bar = view.rect.inset(18, 12).cut_bottom(24).cut_left(metres * view.units_a_metre);
    canvas.fill(bar.cut_bottom(3), FAINT_INK);
    canvas.text(bar, fmt::format("{:.0f} m", metres), text::WRITING.sized(17));
}

void draw_cross(Canvas& canvas, Vec2 centre) {
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        canvas.fill(Rect::around(centre + way * 21.0F, 2.0F + glm::abs(way) * 7.0F), tint::BLOOD);
    }
}

/// The names of all the signs within the cursor's reach, on a card over it.
void name_signs(Canvas& canvas, Rect chart, Vec2 cursor, std::span<const PlacedSign> near) {
    constexpr std::size_t MOST_NAMED = 4;
    constexpr Vec2 PADDING{14, 8};
    Vec2 foot = cursor - Vec2{0, CURSOR_REACH + 4};
    for (const auto& [landmark, place] : near.first(std::min(near.size(), MOST_NAMED))) {
        const Passage name(canvas,
                           landmark->name.empty() ? legend_of(landmark->kind) : landmark->name,
                           text::SMALL.sized(18), NAME_WIDTH);
        const Vec2 size = name.size() + 2.0F * PADDING;
        const float across = std::clamp(foot.x, chart.x + size.x / 2, chart.right() - size.x / 2);
        const Rect slip = Rect::around({across, foot.y - size.y / 2}, size);
        card(canvas, slip);
        name.show(canvas, slip.inset(PADDING.x, PADDING.y));
        foot.y -= size.y;
    }
}

class MapTab final : public Tab {
public:
    explicit MapTab(const PartyMemory& memory) : memory_(&memory) {}

    [[nodiscard]] bool shows_members() const override { return false; }

    void build(Page& page) override {
        Canvas& canvas = page.stage.canvas;
        const World& world = page.world;
        Rect sheet = page.room;
        const Rect legend = sheet.cut_right(LEGEND_WIDTH).inset(8, 4);
        const Rect chart = sheet.inset(26);
        Lens& lens =
            lens_ ? *lens_ : lens_.emplace(chart, level_of(world, page.content).layout, world);
        lens.move_to(chart);
        const std::optional<Goal> goal = goal_of(world, page.content, memory_->followed);
        const Touch touch = page.stage.form.area(sheet, {"Chart"}, Focus::Role::Steered);
        if (touch.focused) {
            lens.steer(page.stage.input, canvas.scale());
        }
        offer_jumps(page, lens, goal);

        const ChartView view = lens.view();
        canvas.skin(sheet, skin::PARCHMENT, tint::WHITE.shaded(0.9F));
        draw_chart(canvas, view, page.content, world);
        draw_north(canvas, chart);
        draw_scale(canvas, view);
        const std::vector<Landmark> landmarks = landmarks_of(page.content, world, goal);
        std::vector<PlacedSign> signs = draw_signs(
            canvas, view, landmarks, {world.party.body.position, page.stage.game->choices.aim.yaw},
            std::clamp(SIGN_METRES * view.units_a_metre, SMALLEST_SIGN, LARGEST_SIGN));
        show_legend(page, legend, landmarks);
        if (!touch.focused) {
            return;
        }
        const auto gap = [&](const PlacedSign& sign) { // It may stand aside from its point.
            return std::min(glm::distance(sign.place, lens.cursor()),
                            glm::distance(view.place_of(sign.landmark->point), lens.cursor()));
        };
        std::erase_if(signs, [&gap](const PlacedSign& sign) { return gap(sign) > CURSOR_REACH; });
        std::ranges::stable_sort(signs, {}, gap);
        if (!lens.pointer()) {
            draw_cross(canvas, lens.cursor());
        }
        name_signs(canvas, chart, lens.cursor(), signs);
        // A click takes hold of the map, and so writes nothing.
        offer_note(page, lens, signs, touch.pressed && !page.stage.form.pressed(Action::Click));
    }

private:
    static void offer_jumps(Page& page, Lens& lens, const std::optional<Goal>& goal) {
        page.prompts = {{Action::ScrollUp, "Nearer"},
                        {Action::ScrollDown, "Further"},
                        {Action::Ready, "Party"}};
        if (page.stage.form.pressed(Action::Ready)) {
            lens.look_at(flat(page.world.party.body.position));
        }
        if (goal) {
            page.prompts.push_back({Action::Filter, "Quest"});
            if (page.stage.form.pressed(Action::Filter)) {
                lens.look_at(goal->point);
            }
        }
    }

    static void offer_note(Page& page, const Lens& lens, std::span<const PlacedSign> near,
                           bool accepted) {
        const auto note = std::ranges::find(
            near, LandmarkKind::Note, [](const PlacedSign& sign) { return sign.landmark->kind; });
        page.prompts.push_back(
            {Action::Options, note != near.end() ? "Change the note" : "Write a note"});
        if (!accepted && !page.stage.form.pressed(Action::Options)) {
            return;
        }
        const Vec2 at =
            note != near.end() ? note->landmark->point : lens.view().point_at(lens.cursor());
        if (auto refused = check(page.world, page.content, command::Annotate{at, "?"})) {
            page.notice = {std::move(refused->why), true};
        } else {
            page.stage.open = map_note_screen(page.world, at);
        }
    }

    const PartyMemory* memory_;
    /// Made by the first frame.
    std::optional<Lens> lens_;
};

} // namespace

std::unique_ptr<Tab> map_tab(PartyMemory& memory) {
    return std::make_unique<MapTab>(memory);
}

} // namespace blobber::ui
