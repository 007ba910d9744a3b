// Places the strip of turns, and draws the turn controls.
#include "ui/hud/turn_display.h"

#include "ui/hud/layout.h"
#include "ui/hud/turn_strip.h"
#include "ui/kit/passage.h"

#include <array>

namespace blobber::ui {
namespace {

constexpr float STRIP_HEIGHT = 73;
constexpr float CONTROLS_HEIGHT = 38;
constexpr float DEED_SECONDS = 0.7F;
constexpr float DIMMING_SECONDS = 0.12F;

struct Control {
    std::string_view label;
    Action action;
    Press press;
};
constexpr std::array CONTROLS{Control{"Attack", Action::Attack, Press::Attack},
                              Control{"Cast", Action::Cast, Press::Cast},
                              Control{"Wait", Action::Wait, Press::Wait},
                              Control{"Everybody", Action::Everybody, Press::Everybody},
                              Control{"Leave", Action::TurnMode, Press::ToggleTurns}};

} // namespace

void TurnDisplay::hear(const Event& event) {
    if (event.actor.is_monster() && event.kind == EventKind::Attack) {
        deed_ = {event.actor, DEED_SECONDS};
    }
}

void TurnDisplay::advance(const Game& game, float seconds) {
    if (deed_) {
        deed_->seconds_left -= seconds;
        if (deed_->seconds_left <= 0) {
            deed_.reset();
        }
    }
    const float change = seconds / DIMMING_SECONDS;
    dimness_ = std::clamp(dimness_ + (game.held() ? -change : change), 0.0F, 1.0F);
}

const Monster* TurnDisplay::show(const HudFrame& frame, Rect& column, const Monster* target) const {
    column.cut_top(STRIP_HEIGHT);
    const Rect row = layout::strip(frame.canvas.area()).cut_top(STRIP_HEIGHT);
    const Monster* pointed =
        show_strip(frame, row, line_up(frame, deed_.value_or(Deed{}).actor, target, row.width));
    show_controls(frame, column.cut_bottom(CONTROLS_HEIGHT));
    column = column.inset(0, 4);
    return pointed;
}

void TurnDisplay::show_controls(const HudFrame& frame, Rect row) const {
    constexpr float GAP = 16;
    Canvas& canvas = frame.canvas;
    std::vector<Passage> prompts;
    float width = 0;
    for (const Control& control : CONTROLS) {
        prompts.push_back(Passage::prompt(canvas, control.action, control.label,
                                          text::SMALL.sized(18), row.width));
        width += prompts.back().size().x + GAP;
    }
    const auto fade = canvas.faded(1 - 0.55F * dimness_);
    row = row.narrowed(width);
    canvas.skin(row.inset(-10, 0), skin::PLAQUE);
    for (std::size_t index = 0; index < CONTROLS.size(); ++index) {
        const Control& control = CONTROLS.at(index);
        const Rect place = row.cut_left(prompts.at(index).size().x + GAP);
        const bool enabled = frame.game.held() || control.press == Press::ToggleTurns;
        if (frame.offer(place, std::string(control.label), control.press, enabled)) {
            canvas.glow(place.inset(-12, -4), tint::FLAME.faded(0.5F));
        }
        prompts.at(index).draw(canvas, place);
    }
}

} // namespace blobber::ui
