// Victory and defeat. Each fades in before it takes input, so a fight's last press cannot use it.
#include "base/calendar.h"
#include "sim/party/wipe.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

#include <numeric>

namespace blobber::ui {
namespace {

constexpr float FADE_SECONDS = 1.2F;
constexpr float BUTTON_FADE_SECONDS = 0.25F;

bool faded_in(const Stage& stage) {
    return stage.age >= FADE_SECONDS;
}
float button_opacity(const Stage& stage) {
    return ramp(stage.age, FADE_SECONDS, FADE_SECONDS + BUTTON_FADE_SECONDS);
}

void headline(Canvas& canvas, Rect& column, std::string_view picture, std::string_view words,
              Tint tint) {
    const Rect mark = column.cut_top(116).narrowed(116);
    canvas.glow(mark.inset(-110, -70), tint.faded(0.22F));
    canvas.picture(mark, picture);
    canvas.text(column.cut_top(72), words, text::HEADING.sized(58).tinted(tint));
    rule(canvas, column.cut_top(20).narrowed(400));
    column.cut_top(16);
}

void figure(Canvas& canvas, Rect place, std::string_view name, const std::string& value) {
    canvas.list({fmt::format("{}: {}", name, value), place});
    canvas.letter(place.cut_top(38), value, text::BODY.sized(34).tinted(tint::GOLD));
    canvas.letter(place, name, text::LABEL.sized(18).tinted(tint::MUTED));
}

void figures(Canvas& canvas, Rect row, const World& world) {
    const std::int64_t seconds = world.now.count / TICKS_PER_SECOND;
    const float width = row.width / 3;
    // Over days, much of the time was slept or waited away.
    if (const std::int64_t days = Date::of(world.now).day; days > 2) {
        figure(canvas, row.cut_left(width), "Days", std::to_string(days));
    } else {
        figure(canvas, row.cut_left(width), "Time played",
               fmt::format("{}:{:02}", seconds / 60, seconds % 60));
    }
    figure(canvas, row.cut_left(width), "Foes slain", std::to_string(world.slain));
    const auto difficulty = static_cast<std::size_t>(world.difficulty);
    figure(canvas, row, "Difficulty",
           capitalised(std::string(names_of(world.difficulty)[difficulty])));
}

/// Set smaller until it fits.
Passage fitted(Canvas& canvas, const std::string& words, Vec2 room) {
    TextStyle style = text::BODY.sized(24);
    Passage passage(canvas, words, style, room.x);
    while (passage.size().y > room.y && style.size > text::SMALL.size) {
        --style.size;
        passage = Passage(canvas, words, style, room.x);
    }
    return passage;
}

class Victory : public Screen {
public:
    explicit Victory(std::vector<std::string> pages) : pages_(std::move(pages)) {
        pages_.resize(std::max<std::size_t>(pages_.size(), 1));
    }

    [[nodiscard]] std::string_view name() const override { return "victory"; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        constexpr float WIDTH = 820;
        constexpr float ALL_BUT_THE_WORDS = 384;
        constexpr float TRIAL_HEIGHT = 44;
        const World& world = stage.game->world;
        if (!won_) {
            won_ = what_is_won(world, stage.content);
        }
        const bool trial = !won_->empty();
        const float others = ALL_BUT_THE_WORDS + (trial ? TRIAL_HEIGHT : 0);
        Canvas& canvas = stage.canvas;
        const auto fade = canvas.faded(ramp(stage.age, 0, FADE_SECONDS));
        veil(canvas, 0.55F);
        // As high as the longest page, so that the button stays under the pointer.
        const Vec2 room{WIDTH, canvas.area().height - others - 30};
        float height = 0;
        for (const std::string& page : pages_) {
            height = std::clamp(fitted(canvas, page, room).size().y, height, room.y);
        }
        Rect column = Rect::around(canvas.area().centre(), {WIDTH, height + others});
        backing(canvas, column, 0.5F);
        headline(canvas, column, EMBLEM_PICTURE, trial ? "Victory" : "The End", tint::GOLD);
        if (trial) {
            canvas.text(column.cut_top(TRIAL_HEIGHT).cut_top(34), *won_, text::LABEL.sized(28));
        }
        fitted(canvas, pages_.at(page_), room).show(canvas, column.cut_top(height));
        column.cut_top(22);
        const bool last = page_ + 1 == pages_.size();
        if (last) {
            figures(canvas, column.cut_top(62).narrowed(540), world);
        }
        if (!faded_in(stage)) {
            return;
        }
        const Rect buttons = column.cut_bottom(BUTTON_HEIGHT).narrowed(460);
        if (last) {
            offer_ways_on(stage, buttons, trial);
        } else if (stage.form.button(buttons.narrowed(220), {"Go on"})) {
            ++page_;
            stage.stale = true;
        }
    }

private:
    /// Names a trial or a mod's adventure; empty for the story.
    static std::string what_is_won(const World& world, const Content& content) {
        // The campaign passes through the trials' levels too, but begins elsewhere.
        if (world.levels.contains(content.rules.first_level)) {
            return {};
        }
        for (const Adventure& adventure : adventures_of(content)) {
            if (world.levels.contains(adventure.start)) {
                return "Adventure won: " + adventure.name;
            }
        }
        const Level& level = level_of(world, content);
        return level.offer.empty() ? "" : "Trial won: " + level.name;
    }

    static void offer_ways_on(Stage& stage, Rect row, bool trial) {
        const auto fade = stage.canvas.faded(button_opacity(stage));
        if (stage.form.button(row.cut_left(220), {"Credits"})) {
            stage.open = trial ? credits_screen() : roll_screen();
        }
        if (trial) {
            stage.form.start_here();
        }
        if (stage.form.button(row.cut_right(220), {"Main menu"})) {
            stage.requests.emplace_back(request::MainMenu{});
        }
        menu_prompts(stage.canvas, false);
    }

    std::optional<std::string> won_;
    std::vector<std::string> pages_;
    std::size_t page_{};
};

/// "120 experience and 40 gold"; empty for nothing.
std::string worth_of(const Remains& remains) {
    const auto experience =
        std::accumulate(remains.experience.begin(), remains.experience.end(), std::int64_t{});
    std::vector<std::string> parts;
    if (experience > 0) {
        parts.push_back(fmt::format("{} experience", experience));
    }
    if (remains.gold > 0) {
        parts.push_back(fmt::format("{} gold", remains.gold));
    }
    return parts.empty() ? "" : list_text(parts);
}

/// What waking costs, a sentence to a line.
void show_stakes(Canvas& canvas, Rect room, const World& world, const Content& content) {
    const std::string dropped = worth_of(at_stake(world, content));
    const auto line = [&](const std::string& words, Tint tint) {
        canvas.text(room.cut_top(28), words, text::BODY.sized(21).tinted(tint));
    };
    if (dropped.empty()) {
        line("You carry no gold or unspent experience to drop.", tint::BONE);
    } else {
        line("You will drop " + dropped + " here.", tint::GOLD);
        line("Come back here to pick it up. If the party falls again before then, it is lost.",
             tint::BONE);
    }
    if (world.party.remains) {
        line("The " + worth_of(*world.party.remains) + " from your last fall will be lost.",
             tint::HARM);
    }
    line("You will wake the worse for it. Your foes will heal, and go back to their posts.",
         tint::MUTED);
}

class Defeat : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "defeat"; }
    [[nodiscard]] Needs needs() const override {
        return {.area = {LEAST_AREA.x, 620}, .context = Context::Defeat};
    }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        const auto fade = canvas.faded(ramp(stage.age, 0, FADE_SECONDS));
        canvas.wash_down(canvas.area(), Tint::of(0x060203).faded(0.92F),
                         Tint::of(0x2A0403).faded(0.88F));
        Rect column = Rect::around(canvas.area().centre(), {800, 574});
        headline(canvas, column, SKULL_PICTURE, "The party has fallen", Tint::of(0xE2604C));
        const Rect buttons = column.cut_bottom(4 * BUTTON_PITCH).narrowed(340);
        show_stakes(canvas, column, stage.game->world, stage.content);
        if (faded_in(stage)) {
            offer_ways_on(stage, buttons);
        }
    }

private:
    void offer_ways_on(Stage& stage, Rect column) {
        const auto fade = stage.canvas.faded(button_opacity(stage));
        Form& form = stage.form;
        if (form.next_button(column, {"Wake at the shrine"})) {
            stage.requests.emplace_back(request::Give{command::Wake{}});
        }
        const Game& game = *stage.game;
        const std::string rewind = fmt::format("Turn the hourglass ({})", game.hourglass.charges);
        if (form.next_button(column, {rewind, !game.cannot_rewind()})) {
            stage.requests.emplace_back(request::Rewind{});
        }
        if (form.next_button(column, {"Load", !listed_.of(stage.saves).empty()})) {
            stage.open = load_screen();
        }
        if (form.next_button(column, {"Main menu"})) {
            stage.requests.emplace_back(request::MainMenu{});
        }
        menu_prompts(stage.canvas, false);
    }

    ListedSaves listed_;
};

} // namespace

std::unique_ptr<Screen> victory_screen(std::vector<std::string> pages) {
    return std::make_unique<Victory>(std::move(pages));
}

std::unique_ptr<Screen> defeat_screen() {
    return std::make_unique<Defeat>();
}

} // namespace blobber::ui
