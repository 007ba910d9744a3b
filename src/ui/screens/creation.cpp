// Making a party of one's own, starting from the ready-made one.
#include "sim/party/creation.h"

#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/hero_form.h"
#include "ui/screens/screens.h"
#include "ui/tips/rank_tip.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr Vec2 CREATION_ROOM{1170, 514};
constexpr float CARD_PITCH = 90;

std::string card_label(int slot) {
    return fmt::format("Hero {}", slot + 1);
}

class Creation : public Screen {
public:
    Creation(const Content& content, LevelId trial)
        : heroes_(ready_made_party(content)), trial_(std::move(trial)) {}

    [[nodiscard]] std::string_view name() const override { return "creation"; }
    [[nodiscard]] Needs needs() const override { return {.area = {1280, 720}}; }

    void build(Stage& stage) override {
        Form& form = stage.form;
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, "Your party", CREATION_ROOM);
        const int step = static_cast<int>(form.pressed(Action::NextTab)) -
                         static_cast<int>(form.pressed(Action::PreviousTab));
        const int before = chosen_;
        chosen_ = wrapped(chosen_ + step, static_cast<int>(heroes_.size()));
        if (step != 0 && form.focused() == card_label(before)) {
            form.focus(card_label(chosen_));
        }
        if (form.used()) {
            refusal_.clear();
        }

        Rect column = room.cut_left(214);
        room.cut_left(20);
        form.begin_pane();
        for (int slot = 0; slot < std::ssize(heroes_); ++slot) {
            show_card(stage, column.cut_top(CARD_PITCH).inset(0, 3), slot);
        }
        Rect buttons = column.cut_bottom(BUTTON_PITCH + BUTTON_HEIGHT);
        const bool begins = form.next_button(buttons, {"Begin"});
        const bool leaves = form.next_button(buttons, {"Back"});
        hero_form(stage, room, heroes_.at(chosen_), first_class_);
        if (begins) {
            begin(stage);
        } else if (leaves || form.back()) {
            leave(stage);
        }
        Passage(stage.canvas, refusal_, text::SMALL.tinted(tint::HARM), column.width)
            .show(stage.canvas, column);
        if (abandoned_) {
            stage.close = stage.stale = true;
        }
        prompts(stage.canvas, {{Action::PreviousTab, "Previous hero"},
                               {Action::NextTab, "Next hero"},
                               {Action::MenuAccept, "Choose"},
                               {Action::MenuBack, "Back"}});
    }

private:
    void show_card(Stage& stage, Rect card, int slot) {
        Canvas& canvas = stage.canvas;
        const Hero& hero = heroes_.at(slot);
        const Class& calling = stage.content.classes.at(hero.calling);
        const bool open = slot == chosen_;
        const auto [focused, pressed] =
            stage.form.area(card, {card_label(slot), open ? "open" : ""});
        chosen_ = pressed ? slot : chosen_;
        canvas.skin(card, open ? skin::PLAQUE_LIT : skin::PLAQUE);
        if (focused) {
            canvas.skin(card.inset(-3), skin::FRAME_LIT);
        }
        if (open) {
            canvas.letter(Rect::around({card.right() + 6, card.centre().y}, Vec2{20}), "▶",
                          {.size = 16, .tint = tint::GOLD});
        }
        framed(canvas, card.cut_left(card.height), picture_of(hero.portrait), open,
               tint::WHITE.shaded(open ? 1 : 0.7F));
        card = card.inset(9, 10);
        const TextStyle style = text::SMALL.aligned(Align::Left);
        canvas.text(card.cut_top(26), hero.name,
                    style.sized(22).tinted(open ? tint::GOLD : tint::BONE));
        canvas.letter(card.cut_top(20), calling.name, style);
        const int left = points_left(stage.content, hero);
        canvas.letter(card, left > 0 ? fmt::format("★ {} to spend", left) : rank_text(calling.rank),
                      style.sized(15).tinted(left > 0 ? tint::GOLD : tint::MUTED));
    }

    void begin(Stage& stage) {
        bool points_unspent = false;
        for (int slot = 0; slot < std::ssize(heroes_); ++slot) {
            if (const std::optional<Refusal> refusal = unfit(stage.content, heroes_.at(slot))) {
                chosen_ = slot;
                refusal_ = refusal->why;
                stage.requests.emplace_back(request::Sound{{"refuse"}});
                return;
            }
            points_unspent |= points_left(stage.content, heroes_.at(slot)) > 0;
        }
        const auto go_ahead = [game = request::NewGame{heroes_, trial_}](Stage& answered) {
            answered.requests.emplace_back(game);
        };
        if (points_unspent) {
            stage.open = confirm_screen(
                {"Begin with points left?", "Points that are not spent now are lost.", "Begin"},
                go_ahead);
        } else {
            go_ahead(stage);
        }
    }

    void leave(Stage& stage) {
        if (heroes_ == ready_made_party(stage.content)) {
            stage.close = true;
            return;
        }
        stage.open = confirm_screen({"Leave this party?", "Your changes will be lost.", "Leave"},
                                    [this](Stage& /*answered*/) { abandoned_ = true; });
    }

    std::vector<Hero> heroes_;
    LevelId trial_;
    int chosen_{};
    int first_class_{};
    std::string refusal_;
    bool abandoned_ = false;
};

} // namespace

std::unique_ptr<Screen> creation_screen(const Content& content, LevelId trial) {
    return std::make_unique<Creation>(content, std::move(trial));
}

} // namespace blobber::ui
