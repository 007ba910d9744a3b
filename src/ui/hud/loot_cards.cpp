// Times and draws the cards of found things.
#include "ui/hud/loot_cards.h"

#include "sim/actor/order.h"
#include "ui/hud/layout.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

#include <fmt/format.h>

#include <array>
#include <ranges>

namespace blobber::ui {
namespace {

constexpr int MOST_SHOWN = 3;
constexpr float SECONDS_SHOWN = 6;
constexpr float SECONDS_SLIDING = 0.3F;
constexpr float ICON = 68;
constexpr float LINE = 22;

/// "5–12 damage, 2.0 s recovery"; empty for what is not a weapon.
std::string weapon_figures(const Item& item) {
    if (!item.strike) {
        return {};
    }
    int least = 0;
    int most = 0;
    for (const Effect& each : item.strike->effects) {
        if (const auto* damage = std::get_if<effect::Damage>(&each)) {
            const Roll& roll = damage->amount;
            least += roll.count + roll.bonus;
            most += roll.count * roll.sides + roll.bonus;
        }
    }
    return fmt::format("{}–{} damage, {:.1f} s recovery", least, most, item.recovery.seconds());
}

} // namespace

void LootCards::hear(const Event& event) {
    if (event.kind != EventKind::Gain) {
        return;
    }
    const auto like = std::ranges::find_if(finds_, [&event](const Find& find) {
        return find.item.text == event.id && find.holder == event.target;
    });
    if (like == finds_.end()) {
        finds_.push_back({{event.id}, event.amount, event.target});
    } else {
        like->count += event.amount;
        like->age = std::min(like->age, SECONDS_SLIDING);
    }
}

void LootCards::advance(float seconds) {
    for (Find& find : finds_ | std::views::take(MOST_SHOWN)) {
        find.age += seconds;
    }
    std::erase_if(finds_, [](const Find& find) { return find.age >= SECONDS_SHOWN; });
}

void LootCards::show(const HudFrame& frame) const {
    Rect room = layout::loot(frame.canvas.area());
    for (const Find& find : finds_ | std::views::take(MOST_SHOWN)) {
        if (frame.content.items.contains(find.item)) {
            show_find(frame, room, find);
        }
    }
}

void LootCards::show_find(const HudFrame& frame, Rect& room, const Find& find) {
    Canvas& canvas = frame.canvas;
    const Item& item = frame.content.items.at(find.item);
    const TextStyle style = text::SMALL.sized(16).aligned(Align::Left);
    const Passage description = Passage::balanced(canvas, std::array{HintPart{item.description}},
                                                  style, room.width - ICON - 34);
    std::vector<std::string> facts{weapon_figures(item)};
    if (find.holder.is_member()) {
        facts.push_back(name_of(frame.game.world, frame.content, find.holder) + " wields it.");
    }
    std::erase(facts, "");
    const float height = 26 + description.size().y + LINE * static_cast<float>(facts.size());

    const auto fade =
        canvas.faded(ramp(std::min(find.age, SECONDS_SHOWN - find.age), 0, SECONDS_SLIDING));
    const float outside = ramp(find.age, SECONDS_SLIDING, 0);
    const Rect card = room.cut_top(std::max(height, ICON) + 24).moved({120 * outside * outside, 0});
    room.cut_top(4);
    canvas.glow(card.inset(-60, -40), tint::FLAME.faded(0.55F * ramp(find.age, 1.6F, 0.3F)));
    canvas.skin(card, skin::PLAQUE);
    Rect inside = card.inset(12, 10);
    framed(canvas, Rect::around(inside.cut_left(ICON).centre(), Vec2{ICON}), picture_of(item.icon),
           true);
    inside.cut_left(10);
    inside = Rect::around(inside.centre(), {inside.width, height});
    const std::string name = capitalised(item.name);
    canvas.text(inside.cut_top(26), find.count > 1 ? fmt::format("{} ×{}", name, find.count) : name,
                text::HEADING.sized(21).aligned(Align::Left));
    description.show(canvas, inside.cut_top(description.size().y));
    for (const std::string& fact : facts) {
        canvas.text(inside.cut_top(LINE), fact, style.sized(17).tinted(tint::HEALING));
    }
}

} // namespace blobber::ui
