// Draws what the party carries, and what it has just earned.
#include "ui/hud/purse.h"

#include "sim/items/stacks.h"
#include "ui/hud/wording.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float EARNED_SECONDS = 3;
constexpr float PURSE_ROW = 30;
constexpr TextStyle COUNT = text::BODY.sized(20).aligned(Align::Left);

/// Answers the room that is left after the words.
Rect show_row(Canvas& canvas, Rect row, const Item& item, const std::string& words,
              const TextStyle& style) {
    const Rect shade{0, row.y, canvas.width(words, style) + 110, row.height};
    canvas.wash_across(shade, tint::BLACK.faded(0.5F), tint::BLACK.faded(0));
    canvas.picture(row.cut_left(PURSE_ROW), picture_of(item.icon));
    row.cut_left(6);
    row.cut_left(canvas.letter(row, words, style).width + 8);
    return row;
}

} // namespace

bool goes_in_purse(const Content& content, const Event& gain) {
    return gain.id == content.rules.gold.text || gain.id == content.rules.food.text;
}

void Purse::Earned::add(int more) {
    amount = (seconds_left > 0 ? amount : 0) + more;
    seconds_left = EARNED_SECONDS;
}

void Purse::Earned::show(Canvas& canvas, Rect rect, std::string_view unit) const {
    if (seconds_left > 0) {
        const auto fade = canvas.faded(ramp(seconds_left, 0, 0.6F));
        canvas.text(rect, fmt::format("+{}{}", amount, unit), COUNT.sized(18).tinted(tint::GOLD));
    }
}

void Purse::hear(const Content& content, const Event& event) {
    if (event.kind == EventKind::Gain && goes_in_purse(content, event)) {
        (event.id == content.rules.gold.text ? gold_ : food_).add(event.amount);
    } else if (event.kind == EventKind::Experience && event.target == ActorId{}) {
        experience_.add(event.amount);
    }
}

void Purse::advance(float seconds) {
    for (Earned* earned : {&gold_, &food_, &experience_}) {
        earned->seconds_left -= seconds;
    }
}

void Purse::show(const HudFrame& frame, Rect& room) const {
    Canvas& canvas = frame.canvas;
    const Content& content = frame.content;
    const Stacks& pack = frame.game.world.party.pack;
    for (const auto& [id, earned] :
         {std::pair{content.rules.gold, gold_}, std::pair{content.rules.food, food_}}) {
        const Item& item = content.items.at(id);
        const std::string count = std::to_string(count_of(pack, id));
        const Rect row = room.cut_top(PURSE_ROW);
        canvas.list({capitalised(item.name) + ": " + count, row});
        earned.show(canvas, show_row(canvas, row, item, count, COUNT), "");
    }
    for (const Stack& stack : pack) {
        const Item& item = content.items.at(stack.type);
        if (item.kind == ItemKind::Keycard) {
            const Rect row = room.cut_top(PURSE_ROW);
            const std::string name = counted(capitalised(item.name), stack.count);
            show_row(canvas, row, item, name, COUNT.sized(17).tinted(tint::GOLD));
            canvas.list({name, row});
        }
    }
}

void Purse::show_experience(Canvas& canvas, Rect room) const {
    experience_.show(canvas, room.cut_top(PURSE_ROW).inset(4, 0), " experience");
}

} // namespace blobber::ui
