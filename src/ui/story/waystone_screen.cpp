// A waystone: the others that the party has touched, to go to with one press.
#include "content/places.h"
#include "sim/level/journeys.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/line_row.h"
#include "ui/party/opened.h"
#include "ui/screens/common.h"
#include "ui/story/story_screens.h"

namespace blobber::ui {
namespace {

constexpr float STONES_WIDTH = 480;
constexpr float STONES_LEAD_HEIGHT = 38;
constexpr std::size_t MOST_STONES_SHOWN = 6;

class Waystones : public Screen {
public:
    explicit Waystones(FixtureId stone) : stone_(std::move(stone)) {}

    [[nodiscard]] std::string_view name() const override { return "waystone"; }
    [[nodiscard]] Needs needs() const override { return {.hides_party = true}; }

    void hear(const World& /*world*/, const Content& /*content*/, const Event& event) override {
        gone_ |= event.kind == EventKind::Arrived;
    }

    void build(Stage& stage) override {
        if (gone_ || close_if_left(stage, level_, stone_)) {
            stage.close = stage.stale = true;
            return;
        }
        const World& world = stage.game->world;
        std::vector<Waystone> stones = known_waystones(world, stage.content);
        const auto here = std::ranges::find(stones, PlaceId{part_id(world.level.text, stone_.text)},
                                            &Waystone::place);
        const std::string title = capitalised(here->name);
        stones.erase(here);

        veil(stage.canvas);
        const float height =
            LINE_ROW_PITCH * static_cast<float>(std::min(stones.size(), MOST_STONES_SHOWN));
        Rect room = titled_panel(stage.canvas, title,
                                 {STONES_WIDTH, STONES_LEAD_HEIGHT + height + FOOTER_HEIGHT});
        stage.canvas.text(room.cut_top(STONES_LEAD_HEIGHT).moved({0, -6}),
                          stones.empty()
                              ? "Touch another waystone, and each will lead to the other."
                              : "Where will you go?",
                          text::BODY.sized(20));
        if (!stones.empty()) {
            show_stones(stage, room.cut_top(height), stones);
        }
        int page = 0;
        footer(stage, room, "Stay here", page, 1);
    }

private:
    void show_stones(Stage& stage, Rect room, const std::vector<Waystone>& stones) {
        std::vector<LineRow> rows;
        for (const Waystone& stone : stones) {
            const Level& level = stage.content.levels.at(split(stage.content, stone.place).level);
            rows.push_back({stone.place.text, capitalised(stone.name),
                            level.name == stone.name ? "" : level.name, "◆"});
        }
        line_rows(stage.canvas, stage.form, room, rows, first_, [&](std::size_t at, bool pressed) {
            if (pressed) {
                stage.requests.emplace_back(
                    request::Give{command::Journey{stone_, stones.at(at).place}});
            }
        });
    }

    FixtureId stone_;
    std::optional<LevelId> level_;
    bool gone_ = false;
    int first_{};
};

} // namespace

std::unique_ptr<Screen> waystone_screen(FixtureId stone) {
    return std::make_unique<Waystones>(std::move(stone));
}

} // namespace blobber::ui
