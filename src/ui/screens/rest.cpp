// Resting, waiting for an hour or an event, and the list of what is coming.
#include "sim/time/rest.h"

#include "sim/items/stacks.h"
#include "sim/time/timers.h"
#include "ui/hud/dial.h"
#include "ui/kit/fittings.h"
#include "ui/kit/icon_row.h"
#include "ui/kit/passage.h"
#include "ui/screens/camp_warning.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

class RestScreen : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "rest"; }
    [[nodiscard]] Needs needs() const override {
        return {.area = {1160, 640}, .hides_party = true};
    }

    void build(Stage& stage) override {
        const World& world = stage.game->world;
        if (world.party.camp) { // The question over this screen was answered.
            stage.close = true;
            return;
        }
        if (!hour_) { // The game is held, so what is true as the screen opens stays so.
            hour_ = (Date::of(world.now).hour + 1) % HOURS_A_DAY;
            no_camp_ = unsafe_to_camp(world, stage.content);
            no_rest_ = check(world, stage.content, command::Rest{});
        }
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, day_text(stage.content, world.now), {1030, 450});
        const Rect foot = room.cut_bottom(62).cut_bottom(54);
        Rect left = room.cut_left(220);
        room.cut_left(34);
        stage.form.begin_pane();
        offer_camps(stage, room.cut_left(410));
        room.cut_left(22);
        stage.form.begin_pane();
        show_coming(stage, room);
        draw_dial(stage.canvas, left.cut_top(240).cut_bottom(220), world.now, camp_.until);
        show_supplies(stage, left);
        show_outlook(stage, foot);
        stage.close |= stage.form.back();
        menu_prompts(stage.canvas, true);
    }

private:
    void offer_camps(Stage& stage, Rect column) {
        Form& form = stage.form;
        const World& world = stage.game->world;
        const Rules& rules = stage.content.rules;
        column_heading(stage.canvas, column, "Sleep");
        const bool rests = form.next_button(column, {"Rest", !no_rest_});
        if (form.focused() == "Rest" || camp_.until <= world.now) {
            consider(stage, night_of(world, stage.content), rests,
                     fmt::format("Sleep for {} hours. It takes {} food, restores health and mana, "
                                 "and fills the hourglass.",
                                 rules.rest_hours, rules.rest_food));
        }
        column.cut_top(14);
        column_heading(stage.canvas, column, "Stay awake");
        int hour = hour_.value_or(0);
        form.choice(column.cut_top(ROW_PITCH + 8).cut_top(ROW_PITCH),
                    {"Until", fmt::format("{:02}:00", hour)}, hour, HOURS_A_DAY);
        hour_ = hour;
        const bool waits = form.next_button(column, {"Wait", !no_camp_});
        if (form.focused() == "Wait" || form.focused() == "Until") {
            const Ticks until = next_strike_of(hour, world.now);
            consider(stage, {world.now, until}, waits,
                     fmt::format("Let {} go by. It takes no food, and heals nobody.",
                                 world_time_text(until - world.now)));
        }
        stage.close |= form.button(column.cut_bottom(BUTTON_HEIGHT), {"Close"});
    }

    void show_coming(Stage& stage, Rect column) {
        const World& world = stage.game->world;
        column_heading(stage.canvas, column, "What is coming");
        const std::vector<Foretold> coming = foretold(world, stage.content);
        std::vector<std::string> ids(coming.size());
        std::ranges::transform(coming, ids.begin(),
                               [](const Foretold& each) { return "event " + each.event.text; });
        stage.form.list(column.inset(4), ids, first_, [&](int index, Rect rect) {
            const auto& [id, due] = coming.at(index);
            const TimedEvent& event = stage.content.events.at(id);
            const std::string left = world_time_text(due - world.now);
            const IconRow row = icon_row(stage.canvas, stage.form, rect,
                                         {event.name, left, ids.at(index)}, picture_of(event.icon));
            Rect room = row.room;
            stage.canvas.letter(room.cut_right(104).inset(4, 0), left,
                                text::SMALL.aligned(Align::Right).tinted(tint::GOLD));
            stage.canvas.letter(room, event.name, row_lettering(row.focused));
            if (row.focused) {
                const bool in_reach = due - world.now <= WORLD_DAY;
                consider(stage, {world.now, in_reach ? due : world.now + WORLD_DAY}, row.pressed,
                         fmt::format("{}, {}. {} Choose it to wait {}.",
                                     day_text(stage.content, due), clock_text(due),
                                     event.description, in_reach ? "until then" : "a day"));
            }
        });
    }

    /// Takes the camp that has the focus, and makes it if it was `chosen`.
    void consider(Stage& stage, const Camp& camp, bool chosen, std::string about) {
        const Command command =
            camp.sleeping ? Command{command::Rest{}} : Command{command::WaitUntil{camp.until}};
        about_ = std::move(about);
        if (std::exchange(camp_, camp) != camp) {
            warning_ = no_camp_ ? "" : warning_of(stage, camp);
        }
        const auto make = [command](Stage& answered) {
            answered.requests.emplace_back(request::Give{command});
        };
        if (chosen && no_camp_) {
            stage.form.sound(stage.content.rules.locked_sound.text.c_str());
        } else if (chosen && !warning_.empty()) {
            stage.open = confirm_screen({camp.sleeping ? "Rest anyway?" : "Wait anyway?", warning_,
                                         camp.sleeping ? "Rest" : "Wait"},
                                        make);
        } else if (chosen) {
            make(stage);
            stage.close = true;
        }
    }

    static void show_supplies(Stage& stage, Rect column) {
        const Rules& rules = stage.content.rules;
        const auto line = [&](std::string_view picture, const std::string& words) {
            Rect row = column.cut_top(38).inset(20, 2);
            stage.canvas.picture(row.cut_left(row.height), picture);
            stage.canvas.text(row.inset(8, 0), words, text::BODY.sized(20).aligned(Align::Left));
        };
        column.cut_top(16);
        line(picture_of(stage.content.items.at(rules.food).icon),
             fmt::format("Food: {}", count_of(stage.game->world.party.pack, rules.food)));
        line(HOURGLASS_PICTURE, fmt::format("Hourglass: {} of {}", stage.game->hourglass.charges,
                                            rules.hourglass_charges));
    }

    void show_outlook(Stage& stage, Rect foot) const {
        const std::string& trouble = no_rest_ && warning_.empty() ? no_rest_->why : warning_;
        stage.canvas.text(foot.cut_top(27), about_, text::BODY.sized(20));
        stage.canvas.text(foot, trouble, text::BODY.sized(20).tinted(tint::HARM));
    }

    std::optional<int> hour_;
    std::optional<Refusal> no_camp_;
    std::optional<Refusal> no_rest_;
    int first_{};
    /// The last to have had the focus, and what there is to say of it.
    Camp camp_;
    std::string about_;
    std::string warning_;
};

} // namespace

std::unique_ptr<Screen> rest_screen() {
    return std::make_unique<RestScreen>();
}

} // namespace blobber::ui
