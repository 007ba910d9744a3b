// The head of a descent: its seed, to read or to type, and the floors that are open.
#include "generate/depths.h"
#include "sim/level/descent.h"
#include "ui/kit/fittings.h"
#include "ui/kit/line_row.h"
#include "ui/kit/passage.h"
#include "ui/party/opened.h"
#include "ui/screens/common.h"
#include "ui/story/story_screens.h"

#include <fmt/core.h>

namespace blobber::ui {
namespace {

constexpr float BRINK_WIDTH = 660;
constexpr float SEED_ROW_HEIGHT = 46;
constexpr float SEED_NOTE_HEIGHT = 40;
constexpr float BRINK_GAP = 14;
constexpr int MOST_FLOORS_SHOWN = 3;
constexpr int MOST_LEAD_LINES = 4;

class Brink : public Screen {
public:
    explicit Brink(FixtureId head) : head_(std::move(head)) {}

    [[nodiscard]] std::string_view name() const override { return "descent"; }
    [[nodiscard]] Needs needs() const override { return {.area = TALL.area, .hides_party = true}; }

    void hear(const World& world, const Content& content, const Event& event) override {
        gone_ |= event.kind == EventKind::Arrived;
        if (event.kind == EventKind::Brink) {
            descent_ = level_of(world, content).fixtures.at(head_.text).descent;
            seed_ = is_kept(world) ? world.floor->sounding.seed : suggestion(world, content);
        }
    }

    void build(Stage& stage) override {
        if (gone_ || close_if_left(stage, level_, head_)) {
            stage.close = stage.stale = true;
            return;
        }
        Canvas& canvas = stage.canvas;
        const Descent& descent = stage.content.descents.at(descent_);
        const int deepest = deepest_open(stage.game->world, descent_);
        const Passage lead(canvas, descent.description, text::BODY.sized(20), BRINK_WIDTH);
        const float lead_height =
            lead.line_height() * static_cast<float>(std::min(lead.line_count(), MOST_LEAD_LINES));
        const float list =
            LINE_ROW_PITCH * static_cast<float>(std::min(deepest, MOST_FLOORS_SHOWN));

        veil(canvas);
        Rect room = titled_panel(canvas, descent.name,
                                 {BRINK_WIDTH, lead_height + BRINK_GAP + SEED_ROW_HEIGHT +
                                                   SEED_NOTE_HEIGHT + list + FOOTER_HEIGHT});
        lead.show(canvas, room.cut_top(lead_height), 0);
        room.cut_top(BRINK_GAP);
        show_seed(stage, room.cut_top(SEED_ROW_HEIGHT));
        canvas.text(room.cut_top(SEED_NOTE_HEIGHT), note(stage.game->world),
                    text::SMALL.sized(18).tinted(tint::MUTED));
        show_floors(stage, room.cut_top(list), deepest);
        int page = 0;
        footer(stage, room, "Stay up here", page, 1);
    }

private:
    [[nodiscard]] bool is_kept(const World& world) const {
        return world.floor && world.floor->sounding.descent == descent_;
    }

    std::string suggestion(const World& world, const Content& content) {
        const auto moment = static_cast<std::uint64_t>(world.now.count);
        return generate::suggest_seed(content.descents.at(descent_),
                                      world.dice.seed.state + moment + suggested_++);
    }

    [[nodiscard]] static std::string note(const World& world) {
        return world.floor ? fmt::format("Going to another floor closes floor {}, with all that "
                                         "was left there.",
                                         world.floor->sounding.depth)
                           : "Whoever goes down by the same seed finds the same floors.";
    }

    void show_seed(Stage& stage, Rect row) {
        stage.canvas.text(row.cut_left(70), "Seed", text::HEADING.sized(24).aligned(Align::Left));
        const Rect button = row.cut_right(190).inset(0, 1);
        row.cut_right(12);
        text_field(stage, row,
                   {.label = "Seed", .longest = generate::LONGEST_SEED, .replaced = true}, seed_);
        if (stage.form.button(button, {"Another seed"})) {
            seed_ = suggestion(stage.game->world, stage.content);
        }
    }

    /// The deepest first.
    void show_floors(Stage& stage, Rect room, int deepest) {
        const World& world = stage.game->world;
        const int guarded_every = stage.content.descents.at(descent_).guardian_every;
        const std::string seed = generate::tidy_seed(seed_);
        std::vector<LineRow> rows;
        for (int depth = deepest; depth > 0; --depth) {
            const bool kept =
                world.floor && world.floor->sounding == Sounding{descent_, seed, depth};
            rows.push_back({fmt::format("floor-{}", depth), fmt::format("Down to floor {}", depth),
                            kept                         ? "As you left it"
                            : depth % guarded_every == 0 ? "Something guards its way on"
                                                         : "",
                            "◆"});
        }
        stage.form.start_here();
        line_rows(stage.canvas, stage.form, room, rows, first_, [&](std::size_t at, bool pressed) {
            if (pressed) {
                stage.requests.emplace_back(
                    request::Give{command::Descend{head_, seed_, deepest - static_cast<int>(at)}});
            }
        });
    }

    FixtureId head_;
    DescentId descent_;
    std::optional<LevelId> level_;
    std::string seed_;
    std::uint64_t suggested_{};
    bool gone_ = false;
    int first_{};
};

} // namespace

std::unique_ptr<Screen> descent_screen(FixtureId head) {
    return std::make_unique<Brink>(std::move(head));
}

} // namespace blobber::ui
