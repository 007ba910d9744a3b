// Times and draws the cards of found things.
#include "ui/hud/loot_cards.h"

#include "ui/hud/layout.h"
#include "ui/hud/purse.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

#include <array>
#include <ranges>

namespace blobber::ui {
namespace {

constexpr std::size_t MOST_DESCRIBED = 2;
constexpr std::size_t MOST_FINDS = 4;
constexpr float FIND_SECONDS = 6;
constexpr float SECONDS_SLIDING = 0.3F;
constexpr float LINE = 22;
/// What is allowed for a card with its description, for one without, and for the count.
constexpr float DESCRIBED_HEIGHT = 150;
constexpr float NAMED_HEIGHT = 46;
constexpr float COUNT_HEIGHT = 28;

/// "5–12 damage, 2.0 s recovery"; empty for what is not a weapon.
std::string weapon_figures(const Item& item) {
    if (!item.strike) {
        return {};
    }
    int least = 0;
    int most = 0;
    for (const Effect& each : item.strike->effects) {
        if (const auto* damage = std::get_if<effect::Damage>(&each)) {
            least += Force{}.least(damage->amount);
            most += Force{}.most(damage->amount);
        }
    }
    return fmt::format("{}–{} damage, {:.1f} s recovery", least, most, item.recovery.seconds());
}

float opacity_at(float age) {
    return ramp(std::min(age, FIND_SECONDS - age), 0, SECONDS_SLIDING);
}

} // namespace

void LootCards::hear(const Content& content, const Event& event) {
    if (event.kind != EventKind::Gain || goes_in_purse(content, event) ||
        !content.items.contains({event.id})) {
        return;
    }
    const Item& item = content.items.at({event.id});
    const std::string name = capitalised(event.text.empty() ? item.name : event.text);
    if (const auto like = std::ranges::find(finds_, name, &Find::name); like != finds_.end()) {
        like->count += event.amount;
        like->age = std::min(like->age, SECONDS_SLIDING);
        return;
    }
    const Rarity plain = name == capitalised(item.name) ? Rarity::Common : Rarity::Enchanted;
    finds_.push_back({{event.id}, name, item.artefact ? Rarity::Artefact : plain, event.amount});
    std::ranges::stable_sort(finds_, std::greater{}, [&content](const Find& find) {
        const Item& type = content.items.at(find.item);
        return std::tuple{type.kind == ItemKind::Keycard, find.rarity, type.value};
    });
}

void LootCards::advance(float seconds) {
    for (Find& find : finds_) {
        find.age += seconds;
    }
    std::erase_if(finds_, [](const Find& find) { return find.age >= FIND_SECONDS; });
}

void LootCards::show(const HudFrame& frame, Rect room) const {
    Canvas& canvas = frame.canvas;
    const bool described = finds_.size() <= MOST_DESCRIBED &&
                           DESCRIBED_HEIGHT * static_cast<float>(finds_.size()) <= room.height;
    const auto lines =
        static_cast<std::size_t>(std::max(room.height - COUNT_HEIGHT, 0.0F) / NAMED_HEIGHT);
    const std::size_t shown = described ? finds_.size() : std::min(lines, MOST_FINDS);
    for (const Find& find : finds_ | std::views::take(shown)) {
        show_find(frame, room, find, described);
    }
    if (finds_.size() > shown && shown > 0) {
        const auto fade = canvas.faded(opacity_at(finds_.at(shown).age));
        const Passage more = Passage::prompt(canvas, Action::Inventory,
                                             fmt::format("and {} more", finds_.size() - shown),
                                             text::SMALL, room.width);
        const Rect place = room.cut_top(COUNT_HEIGHT).inset(8, 0).cut_right(more.size().x);
        backing(canvas, place);
        more.show(canvas, place);
    }
}

void LootCards::show_find(const HudFrame& frame, Rect& room, const Find& find, bool described) {
    Canvas& canvas = frame.canvas;
    const Item& item = frame.content.items.at(find.item);
    const float icon = described && !layout::crowded(canvas.area()) ? 64 : 36;
    const float padding = described ? 10 : 4;
    const TextStyle style = text::SMALL.sized(16).aligned(Align::Left);
    const Passage description = Passage::balanced(canvas, std::array{HintPart{item.description}},
                                                  style, room.width - icon - 34);
    const std::string figures = described ? weapon_figures(item) : "";
    const float height = 26 + (described ? description.size().y : 0) + (figures.empty() ? 0 : LINE);

    const auto fade = canvas.faded(opacity_at(find.age));
    const float outside = ramp(find.age, SECONDS_SLIDING, 0);
    const Rect card =
        room.cut_top(std::max(height, icon) + 2 * padding).moved({120 * outside * outside, 0});
    room.cut_top(2);
    if (described || find.rarity != Rarity::Common) {
        canvas.glow(card.inset(-60, -30), tint::FLAME.faded(0.55F * ramp(find.age, 1.6F, 0.3F)));
    }
    canvas.skin(card, skin::PLAQUE);
    Rect inside = card.inset(12, padding);
    framed(canvas, Rect::around(inside.cut_left(icon).centre(), Vec2{icon}), picture_of(item.icon),
           find.rarity != Rarity::Common);
    inside.cut_left(10);
    inside = Rect::around(inside.centre(), {inside.width, height});
    canvas.text(inside.cut_top(26), counted(find.name, find.count),
                style.sized(described ? 21 : 19).tinted(tint_of(find.rarity)));
    if (described) {
        description.show(canvas, inside.cut_top(description.size().y));
        canvas.text(inside, figures, style.sized(17).tinted(tint::HEALING));
    }
}

} // namespace blobber::ui
