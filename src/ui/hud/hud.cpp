// Hands Events and time to the parts of the HUD, and stacks them from back to front.
#include "ui/hud/hud.h"

#include "ui/hud/belt.h"
#include "ui/hud/layout.h"
#include "ui/hud/sights.h"
#include "ui/hud/wheel.h"

namespace blobber::ui {
namespace {

constexpr int LINES_A_SCROLL = 3;
/// While the game waits on the player, the account of the last turn stays this much longer.
constexpr float HELD_PATIENCE = 4;

} // namespace

void Hud::hear(const World& world, const Content& content, const Event& event) {
    if (auto message = worded(event, world, content)) {
        log_.add(std::move(*message));
    }
    cards_.hear(event);
    turns_.hear(event);
    announcements_.hear(event);
    signs_.hear(world, event);
    loot_.hear(event);
    captions_.hear(world, content, event);
}

void Hud::forget_the_fight() {
    MessageLog kept = std::move(log_);
    *this = {};
    log_ = std::move(kept);
}

void Hud::advance(const Game& game, const MenuInput& input, float seconds) {
    for (const Action action : input.pressed) {
        if (action == Action::ScrollLogUp || action == Action::ScrollLogDown) {
            log_.scroll(action == Action::ScrollLogUp ? LINES_A_SCROLL : -LINES_A_SCROLL);
        }
    }
    log_.advance(game.held() ? seconds / HELD_PATIENCE : seconds);
    cards_.advance(game.world.party, seconds);
    turns_.advance(game, seconds);
    announcements_.advance(seconds);
    signs_.advance(seconds);
    loot_.advance(seconds);
    captions_.advance(seconds);
}

void Hud::show_party(const HudFrame& frame) const {
    cards_.show(frame);
    show_spell(frame);
    show_pack(frame);
}

void Hud::show_with_wheel(const HudFrame& frame, const WheelState& wheel) const {
    const Rect area = frame.canvas.area();
    frame.canvas.fill(area, tint::NIGHT.faded(0.6F));
    log_.show(frame.canvas, layout::log(area));
    show_party(frame);
    show_wheel(frame, wheel);
}

void Hud::show(const HudFrame& frame, bool captions) const {
    const Rect area = frame.canvas.area();
    signs_.show_edges(frame);
    log_.show(frame.canvas, layout::log(area));
    show_party(frame);
    Rect column = layout::middle(area);
    if (frame.game.turn_based()) {
        turns_.show(frame, column);
    }
    show_sights(frame, column);
    signs_.show_numbers(frame);
    loot_.show(frame);
    announcements_.show(frame.canvas, column);
    if (captions) {
        captions_.show(frame, column);
    }
}

} // namespace blobber::ui
