// The map: the explored part of the level, with the party and what is worth walking back to.
#include "ui/kit/fittings.h"
#include "ui/party/chart.h"
#include "ui/party/tab.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace blobber::ui {
namespace {

constexpr std::array ZOOMS{2.5F, 4.5F, 7.0F, 11.0F, 17.0F, 26.0F};
/// The map opens no further out than this one.
constexpr int USUAL_ZOOM = 2;
constexpr float PAN_UNITS = 48;
constexpr float LEGEND_WIDTH = 270;
constexpr float SIGN_SIZE = 26;

struct Landmark {
    Vec2 point{};
    std::string picture;
    /// Its line in the legend. Like ones share it.
    std::string words;
    /// Kept at the edge of the map when it lies beyond.
    bool sought = false;
};

std::vector<Landmark> landmarks_of(const Content& content, const World& world) {
    const Level& level = content.levels.at(world.level);
    const LevelState& here = world.here();
    const Party& party = world.party;
    std::vector<Landmark> landmarks;
    for (const auto& [name, trap] : level.traps) {
        const TrapState& state = here.traps.at(name);
        if ((state.spotted || state.fired_at) && !state.disarmed) {
            landmarks.push_back({flat(trap.at), std::string{TRAP_PICTURE}, "A trap"});
        }
    }
    for (const auto& [name, fixture] : level.fixtures) {
        const FixtureState& state = here.fixtures.at(name);
        if (!here.explored.has(level.layout.cell_at(flat(fixture.at)))) {
            continue;
        }
        if (!fixture.stock.empty()) {
            landmarks.push_back({flat(fixture.at), std::string{SHOP_PICTURE},
                                 content.stocks.at(fixture.stock).name});
        } else if (fixture.is_chest() && (!state.used || !state.items.empty())) {
            landmarks.push_back({flat(fixture.at), std::string{LOOT_PICTURE}, "Not yet emptied"});
        }
    }
    for (const Pile& pile : here.piles) {
        landmarks.push_back({flat(pile.position), std::string{LOOT_PICTURE}, "Not yet emptied"});
    }
    if (party.shrine.level == world.level) {
        landmarks.push_back(
            {flat(party.shrine.position), std::string{SHRINE_PICTURE}, "Where you would wake"});
    }
    if (party.remains && party.remains->spot.level == world.level) {
        landmarks.push_back(
            {flat(party.remains->spot.position), std::string{SKULL_PICTURE}, "Your remains", true});
    }
    return landmarks;
}

void draw_sign(Canvas& canvas, Vec2 place, std::string_view picture) {
    canvas.disc(place, SIGN_SIZE / 2 + 1.5F, tint::BRASS);
    canvas.disc(place, SIGN_SIZE / 2, tint::NIGHT);
    canvas.picture(Rect::around(place, Vec2{SIGN_SIZE - 2}), picture);
}

/// An arrowhead, with one side in shade.
void draw_needle(Canvas& canvas, Vec2 place, Vec2 way, float size, Tint tint) {
    for (const float side : {-1.0F, 1.0F}) {
        canvas.triangle(place + way * size, place - way * size * 0.35F,
                        place + (right_of(way) * side * 0.7F - way * 0.75F) * size,
                        side < 0 ? tint : tint.shaded(0.68F));
    }
}

void draw_party(Canvas& canvas, Vec2 place, float yaw) {
    draw_needle(canvas, place, heading(yaw), 16.5F, tint::NIGHT);
    draw_needle(canvas, place, heading(yaw), 12.5F, Tint::of(0x4C9BFF));
}

void draw_north(Canvas& canvas, Rect chart) {
    const Vec2 place{chart.right() - 36, chart.y + 62};
    canvas.disc(place, 21, tint::INK.faded(0.12F));
    draw_needle(canvas, place, {0, -1}, 16, Tint::of(0x7A5630));
    canvas.text(Rect::around(place - Vec2{0, 34}, Vec2{26}), "N", text::WRITING.sized(24));
}

/// A sign that the party's arrow would cover stands just clear of it.
Vec2 clear_of_party(Vec2 sign, Vec2 party, float yaw) {
    const float apart = glm::distance(sign, party);
    if (apart >= SIGN_SIZE) {
        return sign;
    }
    return party + (apart > 1 ? (sign - party) / apart : -heading(yaw)) * SIGN_SIZE;
}

/// The nearest at which a chart of this size, about the party, shows all that is explored.
int opening_zoom(const Page& page, Vec2 size) {
    const Layout& layout = page.content.levels.at(page.world.level).layout;
    const Vec2 party = flat(page.world.party.body.position);
    Vec2 extent{};
    for (int row = 0; row < layout.size.y; ++row) {
        for (int column = 0; column < layout.size.x; ++column) {
            if (const glm::ivec2 cell{column, row}; page.world.here().explored.has(cell)) {
                extent = glm::max(extent, glm::abs(layout.middle(cell) - party) + layout.cell_size);
            }
        }
    }
    auto zoom = static_cast<int>(ZOOMS.size()) - 1;
    while (zoom > USUAL_ZOOM && glm::any(glm::greaterThan(extent * ZOOMS.at(zoom), size / 2.0F))) {
        --zoom;
    }
    return zoom;
}

void draw_legend(Page& page, Rect column, std::span<const Landmark> landmarks, float yaw) {
    Canvas& canvas = page.stage.canvas;
    canvas.text(column.cut_top(52), page.content.levels.at(page.world.level).name,
                text::HEADING.sized(30));
    rule(canvas, column.cut_top(14));
    column.cut_top(12);
    const auto line = [&](std::string_view words) {
        Rect row = column.cut_top(38);
        const Vec2 sign = row.cut_left(48).centre();
        canvas.text(row, words, text::BODY.sized(20).aligned(Align::Left));
        return sign;
    };
    draw_party(canvas, line("The party"), yaw);
    std::vector<std::string_view> shown;
    for (const Landmark& landmark : landmarks) {
        if (std::ranges::count(shown, landmark.words) == 0 && column.height > 140) {
            shown.emplace_back(landmark.words);
            draw_sign(canvas, line(landmark.words), landmark.picture);
        }
    }
    if (const std::optional<Remains>& remains = page.world.party.remains) {
        const TextStyle style = text::SMALL.sized(19).tinted(tint::GOLD);
        const std::int64_t experience =
            std::accumulate(remains->experience.begin(), remains->experience.end(), std::int64_t{});
        canvas.text(column.cut_bottom(28),
                    fmt::format("{} experience, {} gold", experience, remains->gold), style);
        canvas.text(column.cut_bottom(28),
                    "Dropped in " + page.content.levels.at(remains->spot.level).name, style);
    }
}

class MapTab final : public Tab {
public:
    [[nodiscard]] bool shows_members() const override { return false; }

    void build(Page& page) override {
        Canvas& canvas = page.stage.canvas;
        const Party& party = page.world.party;
        const float yaw = page.stage.game->choices.aim.yaw;
        Rect sheet = page.room;
        const Rect legend = sheet.cut_right(LEGEND_WIDTH).inset(8, 4);
        const Rect chart = sheet.inset(26);
        if (!std::exchange(opened_, true)) {
            zoom_ = opening_zoom(page, chart.size());
        }
        if (page.stage.form.area(sheet, {"Chart"}, Focus::Role::Steered).focused) {
            steer(page);
        }
        canvas.skin(sheet, skin::PARCHMENT, tint::WHITE.shaded(0.9F));
        const ChartView view{chart, flat(party.body.position) + pan_, ZOOMS.at(zoom_)};
        draw_chart(canvas, view, page.content, page.world);
        draw_north(canvas, chart);

        const std::vector<Landmark> landmarks = landmarks_of(page.content, page.world);
        const Vec2 reach = view.rect.size() / 2.0F - SIGN_SIZE / 2;
        const auto within = [&](Vec2 place) {
            return glm::clamp(place, view.rect.centre() - reach, view.rect.centre() + reach);
        };
        const Vec2 arrow = within(view.place_of(flat(party.body.position)));
        for (const Landmark& landmark : landmarks) {
            if (const Vec2 place = view.place_of(landmark.point);
                landmark.sought || within(place) == place) {
                draw_sign(canvas, clear_of_party(within(place), arrow, yaw), landmark.picture);
            }
        }
        draw_party(canvas, arrow, yaw);
        draw_legend(page, legend, landmarks, yaw);
        page.prompts = {{Action::ScrollUp, "Nearer"}, {Action::ScrollDown, "Further"}};
    }

private:
    void steer(const Page& page) {
        const MenuInput& input = page.stage.input;
        const auto pushed = [&](Action more, Action less) {
            return (input.has(more) ? 1 : 0) - (input.has(less) ? 1 : 0);
        };
        zoom_ = std::clamp(zoom_ + pushed(Action::ScrollUp, Action::ScrollDown), 0,
                           static_cast<int>(ZOOMS.size()) - 1);
        Vec2 moved = Vec2{pushed(Action::MenuRight, Action::MenuLeft),
                          pushed(Action::MenuDown, Action::MenuUp)} *
                     PAN_UNITS;
        const std::optional<Vec2> held =
            input.click_held && input.pointer
                ? std::optional{*input.pointer / page.stage.canvas.scale()}
                : std::nullopt;
        if (held && grip_) {
            moved += *grip_ - *held;
        }
        grip_ = held;
        const Layout& layout = page.content.levels.at(page.world.level).layout;
        const Vec2 party = flat(page.world.party.body.position);
        pan_ =
            glm::clamp(pan_ + moved / ZOOMS.at(zoom_), -party, layout.corner(layout.size) - party);
    }

    bool opened_ = false;
    int zoom_{};
    /// In metres, from the party.
    Vec2 pan_{};
    /// Where the pointer holds the map.
    std::optional<Vec2> grip_;
};

} // namespace

std::unique_ptr<Tab> map_tab() {
    return std::make_unique<MapTab>();
}

} // namespace blobber::ui
