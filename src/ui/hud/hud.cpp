// Hands Events and time to the parts of the HUD, and stacks them from back to front.
#include "ui/hud/hud.h"

#include "sim/actor/order.h"
#include "sim/monster/lore.h"
#include "sim/party/growth.h"
#include "ui/hud/belt.h"
#include "ui/hud/danger_sign.h"
#include "ui/hud/dial.h"
#include "ui/hud/foe_marker.h"
#include "ui/hud/layout.h"
#include "ui/hud/quick_bars.h"
#include "ui/hud/sights.h"
#include "ui/hud/submersion.h"
#include "ui/hud/target_plate.h"
#include "ui/hud/wheel.h"
#include "ui/map/minimap.h"
#include "ui/tips/tip_card.h"

namespace blobber::ui {
namespace {

constexpr int LINES_A_SCROLL = 3;
/// While the game waits on the player, the account of the last turn stays this much longer.
constexpr float HELD_PATIENCE = 4;
constexpr float REWIND_SECONDS = 0.6F;
/// The minimap gives way to a find that would be left less than this.
constexpr float LEAST_ROOM_FOR_FINDS = 120;

} // namespace

void Hud::hear(const World& world, const Content& content, const Event& event) {
    if (event.kind == EventKind::Rewound) {
        forget_the_fight();
        rewound_ = REWIND_SECONDS;
    } else if (event.kind == EventKind::Returned || event.kind == EventKind::Arrived) {
        forget_the_place();
    }
    for (const Servant& servant : world.here().servants) {
        servants_.try_emplace({ActorId::Side::Servant, servant.id.number},
                              world.party.members.at(servant.master).name + "'s " +
                                  content.monsters.at(servant.type).name);
    }
    const Telling telling = discretion_.judge(world, content, event);
    if (auto message = worded(event, world, content, servants_);
        message && (telling == Telling::InFull || telling == Telling::OnlyInTheLog)) {
        log_.add(std::move(*message));
    }
    if (telling == Telling::OnlyInTheLog || telling == Telling::NotAtAll) {
        return;
    }
    cards_.hear(event);
    turns_.hear(event);
    announcements_.hear(event);
    banners_.hear(event);
    speeches_.hear(world, event);
    signs_.hear(world, content, event);
    loot_.hear(content, event);
    purse_.hear(content, event);
    if (event.kind == EventKind::Improved) {
        spending_ = Lesson::Given;
    } else if (event.kind == EventKind::Experience && spending_ == Lesson::NotYet) {
        spending_ = Lesson::Due;
    }
    captions_.hear(world, content, event);
    teach_bestiary(world, content, event);
}

/// As its first page is completed.
void Hud::teach_bestiary(const World& world, const Content& content, const Event& event) {
    const auto complete = [&](const auto& entry) {
        return Knowledge{world, content, entry.first}.complete();
    };
    if (event.kind == EventKind::Lore && event.text.empty() &&
        std::ranges::count_if(world.lore, complete) == 1) {
        hear(world, content,
             {.kind = EventKind::Say,
              .text = "[{bestiary}] opens the bestiary, with all that you know of your foes.",
              .voice = Voice::Hint});
    }
}

void Hud::forget_the_fight() {
    MessageLog kept = std::move(log_);
    const Lesson spending = spending_;
    *this = {};
    spending_ = spending;
    log_ = std::move(kept);
}

void Hud::forget_the_place() {
    discretion_ = {};
    turns_ = {};
    signs_ = {};
    captions_ = {};
}

void Hud::overhear(Speech speech) {
    log_.add(quotation(speech.speaker, speech.text));
    speeches_.add(std::move(speech));
}

void Hud::teach_spending(const World& world, const Content& content) {
    if (spending_ != Lesson::Due || hunted(world)) {
        return;
    }
    spending_ = Lesson::NotYet;
    if (std::ranges::any_of(world.party.members,
                            [&](const Member& member) { return can_improve(content, member); })) {
        spending_ = Lesson::Given;
        hear(world, content,
             {.kind = EventKind::Say,
              .text = "A star marks a hero with experience to spend. [{character}] spends it.",
              .voice = Voice::Hint});
    }
}

void Hud::advance(const Game& game, const Content& content, const MenuInput& input, float seconds) {
    teach_spending(game.world, content);
    for (const Action action : input.pressed) {
        if (action == Action::ScrollLogUp || action == Action::ScrollLogDown) {
            log_.scroll(action == Action::ScrollLogUp ? LINES_A_SCROLL : -LINES_A_SCROLL);
        }
    }
    log_.advance(game.held() ? seconds / HELD_PATIENCE : seconds);
    cards_.advance(game.world.party, seconds);
    turns_.advance(game, seconds);
    announcements_.advance(seconds);
    if (!game.world.party.camp) { // Which hides them.
        banners_.advance(announcements_.shows_title() ? 0 : seconds);
        speeches_.advance(seconds);
    }
    signs_.advance(seconds);
    loot_.advance(seconds);
    purse_.advance(seconds);
    captions_.advance(seconds);
    rewound_ -= seconds;
}

void Hud::show_party(const HudFrame& frame) const {
    cards_.show(frame);
    show_spell(frame);
    show_readied(frame);
    show_potions(frame);
    show_abilities(frame);
}

void Hud::show_with_wheel(const HudFrame& frame, const WheelState& wheel) const {
    const Rect area = frame.canvas.area();
    frame.canvas.fill(area, tint::NIGHT.faded(0.6F));
    log_.show(frame.canvas, layout::log(area));
    show_party(frame);
    show_wheel(frame, wheel);
}

void Hud::show_fight(const HudFrame& frame, Rect& middle, Rect& side) const {
    const Sighting seen = sighting(frame.game.world, frame.content, frame.view.aim);
    const bool in_turns = frame.game.turn_based();
    const Monster* pointed = in_turns ? turns_.show(frame, middle, seen.target) : nullptr;
    for (const Monster* foe : {pointed, seen.target, seen.boss}) {
        if (foe != nullptr) {
            show_plate(frame, side, *foe, foe == seen.target);
            break;
        }
    }
    if (in_turns) {
        mark_foes(frame, pointed, seen.target);
    }
    if (seen.boss != nullptr) {
        show_boss_gauge(frame, middle, *seen.boss);
    }
    show_danger(frame, middle);
    show_sights(frame, middle, seen);
}

void Hud::show_news(const HudFrame& frame, const HudChoices& choices) const {
    const Rect area = frame.canvas.area();
    Rect news = layout::news(area);
    show_dial(frame, news);
    announcements_.show_hints(frame.canvas, news);
    const float spare = news.height - (loot_.empty() ? 0 : LEAST_ROOM_FOR_FINDS);
    if (choices.minimap && spare >= minimap_height(area)) {
        show_minimap(frame, news, choices.followed);
    }
    loot_.show(frame, news);
}

void Hud::show(const HudFrame& frame, const HudChoices& choices) const {
    const Rect area = frame.canvas.area();
    const std::optional<Camp>& camp = frame.game.world.party.camp;
    show_submersion(frame);
    if (camp) {
        frame.canvas.fill(area, tint::NIGHT.faded(camp->sleeping ? 0.55F : 0.2F));
    }
    if (rewound_ > 0) {
        frame.canvas.fill(area, tint::GOLD.faded(0.3F * rewound_ / REWIND_SECONDS));
    }
    signs_.show_edges(frame);
    show_party(frame);
    Rect side = layout::purse(area);
    Rect column = layout::middle(area);
    purse_.show(frame, side);
    if (!camp) {
        show_fight(frame, column, side);
    }
    purse_.show_experience(frame.canvas, side);
    Rect log = layout::log(area);
    log.cut_top(side.y - log.y);
    log_.show(frame.canvas, log);
    if (camp) {
        show_camp(frame, *camp);
        return;
    }
    signs_.show_numbers(frame);
    show_news(frame, choices);
    if (!announcements_.shows_title()) { // One thing at a time is read.
        banners_.show(frame, column);
    }
    speeches_.show(frame, column);
    announcements_.show(frame.canvas, column);
    if (choices.captions) {
        captions_.show(frame, column);
    }
    if (frame.tooltip) {
        show_tip_beside(frame.canvas, frame.tooltip->anchor, frame.tooltip->tip);
    }
}

} // namespace blobber::ui
