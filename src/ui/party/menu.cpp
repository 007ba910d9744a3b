// Places and works the menu of a thing.
#include "ui/party/menu.h"

#include "ui/kit/fittings.h"
#include "ui/tips/tip_card.h"

namespace blobber::ui {
namespace {

constexpr float WIDTH = 290;
constexpr float MARGIN = 14;
constexpr float TITLE_HEIGHT = 34;
constexpr float PITCH = 42;
constexpr float COUNT_HEIGHT = 44;

/// To the left of the control, so that it hides neither that nor the tip.
Rect place_beside(const Canvas& canvas, Rect anchor, float height) {
    const Rect area = canvas.area().inset(40);
    const float left = anchor.x - WIDTH - 4;
    return {left >= area.x ? left : anchor.right() + 4,
            std::max(area.y, std::min(anchor.y - MARGIN, area.bottom() - height)), WIDTH, height};
}

} // namespace

Menu::Entry Menu::entry(std::string label, std::function<void(Page&)> act) {
    return {[label = std::move(label)](int /*count*/) { return label; },
            [act = std::move(act)](Page& page, int /*count*/) { act(page); }};
}

void Menu::open(Page& page, Tip tip, std::vector<Entry> entries, int most) {
    const Canvas& canvas = page.stage.canvas;
    const auto focused = std::ranges::find_if(canvas.widgets(), &Widget::focused);
    anchor_ =
        focused != canvas.widgets().end() ? focused->rect.scaled(1 / canvas.scale()) : page.room;
    tip_ = std::move(tip);
    entries_ = std::move(entries);
    most_ = most;
    count_ = 1;
    opener_ = page.stage.form.focused();
    hero_ = page.hero;
    shown_ = false;
    page.stage.form.sound("ui-press");
    page.stage.stale = true;
}

void Menu::ask_count(Page& page, Rect row) {
    Form& form = page.stage.form;
    row = row.cut_top(COUNT_HEIGHT - 6);
    const Rect fewer = row.cut_left(46);
    const Rect all = row.cut_right(82);
    const Rect more = row.cut_right(50).cut_left(46);
    page.stage.canvas.text(row, std::to_string(count_), text::BODY.sized(24).tinted(tint::GOLD));
    const int step =
        static_cast<int>(form.button(more, {"+"})) - static_cast<int>(form.button(fewer, {"−"}));
    count_ = form.button(all, {"All"}) ? most_ : 1 + wrapped(count_ - 1 + step, most_);
}

void Menu::show(Page& page) {
    if (!is_open()) {
        return;
    }
    Canvas& canvas = page.stage.canvas;
    Form& form = page.stage.form;
    form.begin_popup();
    form.begin_pane();
    page.prompts = {{Action::MenuAccept, "Choose"}};
    const float height = 2 * MARGIN + TITLE_HEIGHT + (most_ > 1 ? COUNT_HEIGHT : 0) +
                         PITCH * static_cast<float>(entries_.size() + 1);
    const Rect place = place_beside(canvas, anchor_, height);
    canvas.glow(place.inset(-90), tint::BLACK.faded(0.9F));
    canvas.skin(anchor_, skin::FRAME_LIT);
    card(canvas, place);
    Rect room = place.inset(MARGIN);
    canvas.text(room.cut_top(TITLE_HEIGHT), tip_.title, text::BODY.tinted(tint_of(tip_.rarity)));

    const Entry* chosen = nullptr;
    for (const Entry& each : entries_) {
        const std::string id = "entry " + std::to_string(&each - entries_.data());
        if (form.button(room.cut_top(PITCH).inset(0, 2), {each.label(count_), true, id, true})) {
            chosen = &each;
        }
    }
    if (most_ > 1) {
        ask_count(page, room.cut_top(COUNT_HEIGHT).moved({0, 3}));
    }
    const MenuInput& input = page.stage.input;
    const bool clicked_away = input.has(Action::Click) && input.pointer &&
                              !place.contains(*input.pointer / canvas.scale());
    const bool cancelled = form.button(room.inset(0, 2), {"Cancel", true, {}, true}) ||
                           form.take_back() || clicked_away || form.pressed(Action::Options) ||
                           page.hero != hero_;
    if (!std::exchange(shown_, true) || (chosen == nullptr && !cancelled)) {
        return;
    }
    if (chosen != nullptr) {
        chosen->act(page, count_);
    }
    entries_.clear();
    form.focus(opener_);
}

} // namespace blobber::ui
