// A shop that is shut: when it opens, and the offer to wait until then.
#include "sim/actor/order.h"
#include "sim/story/conditions.h"
#include "ui/hud/dial.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/camp_warning.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float SHUT_WIDTH = 540;
constexpr float SHUT_LINE = 30;

class Shut : public Screen {
public:
    Shut(std::string refusal, Ticks opens) : refusal_(std::move(refusal)), opens_(opens) {}

    [[nodiscard]] std::string_view name() const override { return "shut"; }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        const World& world = stage.game->world;
        const Command wait = command::WaitUntil{opens_};
        const std::optional<Refusal> refused = check(world, stage.content, wait);
        if (!warning_) { // The game is held, so what is true as the screen opens stays so.
            warning_ = refused ? refused->why : warning_of(stage, {world.now, opens_});
        }
        veil(canvas);
        const Passage words(canvas, refusal_, text::BODY, SHUT_WIDTH);
        Rect room = titled_panel(canvas, "Shut",
                                 {SHUT_WIDTH, words.size().y + 2 * SHUT_LINE + BUTTON_PITCH});
        words.show(canvas, room.cut_top(words.size().y));
        canvas.text(room.cut_top(SHUT_LINE),
                    fmt::format("It opens at {} on {}, in {}.", clock_text(opens_),
                                day_text(stage.content, opens_),
                                world_time_text(opens_ - world.now)),
                    text::BODY.sized(20).tinted(tint::GOLD));
        canvas.text(room.cut_top(SHUT_LINE), *warning_, text::SMALL.tinted(tint::HARM));
        Rect row = room.cut_bottom(BUTTON_HEIGHT);
        const bool waits = stage.form.button(row.cut_left(row.width / 2).inset(8, 0),
                                             {"Wait until open", !refused});
        if (waits) {
            stage.requests.emplace_back(request::Give{wait});
        }
        if (!warning_->empty()) {
            stage.form.start_here();
        }
        stage.close = stage.form.button(row.inset(8, 0), {"Leave"}) || stage.form.back() || waits;
        menu_prompts(canvas, true);
    }

private:
    std::string refusal_;
    Ticks opens_;
    std::optional<std::string> warning_;
};

} // namespace

std::unique_ptr<Screen> shut_screen(const World& world, const Content& content,
                                    const Event& refused) {
    const auto& fixtures = level_of(world, content).fixtures;
    const auto used = fixtures.find(refused.id);
    if (used == fixtures.end() || hunted(world)) {
        return {};
    }
    const Fixture& fixture = used->second;
    const auto timer = world.timers.find(fixture.opens.text);
    if (timer == world.timers.end() || all_hold(world, fixture.needs)) {
        return {};
    }
    const std::optional<Ticks>& due = timer->second.due;
    return due ? std::make_unique<Shut>(refused.text, *due) : nullptr;
}

} // namespace blobber::ui
