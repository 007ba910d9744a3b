// The mods: a list to switch them on and put them in order, over a card about the one in focus.
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/mod_shelf.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float SHELF_WIDTH = 860;
constexpr int MODS_IN_SIGHT = 5;
constexpr float ARROW_WIDTH = 42;
constexpr float ADVICE_HEIGHT = 40;
constexpr float CARD_HEIGHT = 204;
constexpr float CARD_GAP = 14;
constexpr TextStyle INK = text::WRITING.aligned(Align::Left);
constexpr Tint FAINT_INK = Tint::of(0x6B4A28);
constexpr Tint RED_INK = Tint::of(0x8E1A12);

/// As many of its first lines as fit, from the top.
void write(Canvas& canvas, Rect room, std::string_view words, const TextStyle& style) {
    const Passage passage(canvas, words, style, room.width);
    passage.show(canvas, room.cut_top(std::min(room.height, passage.size().y)));
}

std::string byline(const Manifest& manifest) {
    const std::string author = manifest.author.empty() ? "" : "by " + manifest.author;
    const bool both = !author.empty() && !manifest.version.empty();
    return author + (both ? "  ·  " : "") + manifest.version;
}

std::string contents(const ModCard& mod) {
    std::string text;
    for (const auto& [kind, count] : mod.entries) {
        text += fmt::format("{}{} {}", text.empty() ? "" : "  ·  ", kind, count);
    }
    return text;
}

void show_card(Canvas& canvas, Rect card, const ModCard& mod) {
    canvas.skin(card, skin::SLIP);
    Rect room = card.inset(28, 22);
    framed(canvas, room.cut_left(room.height), mod.picture.empty() ? EMBLEM_PICTURE : mod.picture,
           false);
    room.cut_left(24);
    Rect head = room.cut_top(36);
    const TextStyle aside = INK.sized(19).tinted(FAINT_INK);
    const std::string by = byline(mod.manifest);
    canvas.text(head.cut_right(std::min(canvas.width(by, aside) + 12, head.width / 2)), by,
                aside.aligned(Align::Right));
    canvas.letter(head, mod.manifest.name, INK.sized(29));
    canvas.wash_across(room.cut_top(8).inset(0, 3.25F), FAINT_INK, FAINT_INK.faded(0.1F));
    if (!mod.trouble.empty()) {
        write(canvas, room, mod.trouble, INK.sized(18).tinted(RED_INK));
        return;
    }
    canvas.text(room.cut_bottom(24), contents(mod), aside);
    write(canvas, room, mod.manifest.description, INK.sized(21));
}

/// A brass stud that bears the mod's place in the order, beside a word for its state.
void show_state(Canvas& canvas, Rect row, const ModCard& mod, int place) {
    row.cut_right(14);
    const Rect stud = row.cut_right(30);
    canvas.disc(stud.centre(), 14, tint::BRASS.shaded(mod.enabled ? 1 : 0.55F));
    canvas.disc(stud.centre(), 12, mod.enabled ? tint::GOLD : Tint::of(0x0D0907));
    if (mod.enabled) {
        canvas.letter(stud, std::to_string(place),
                      {.size = 17, .tint = tint::INK, .rimmed = false, .bold = true});
    }
}

class Mods : public Screen {
public:
    explicit Mods(ModShelf shelf) : shelf_(std::move(shelf)) {}

    [[nodiscard]] std::string_view name() const override { return "mods"; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        veil(stage.canvas, 0.75F);
        Rect room = shelf_.mods.empty() ? show_bare_shelf(stage.canvas) : show_shelf(stage);
        stage.close = stage.form.button(room.cut_bottom(BUTTON_HEIGHT).narrowed(190), {"Done"}) ||
                      stage.form.back();
        if (stage.close) {
            request::UseMods chosen;
            for (const ModCard& mod : shelf_.mods) {
                if (mod.enabled) {
                    chosen.ids.push_back(mod.id);
                }
            }
            stage.requests.emplace_back(std::move(chosen));
        }
        prompts(stage.canvas, {{Action::MenuAccept, "Choose"}, {Action::MenuBack, "Done"}});
    }

private:
    // Each of these two answers the room that it leaves.

    Rect show_bare_shelf(Canvas& canvas) const {
        Rect room =
            titled_panel(canvas, "Mods", {SHELF_WIDTH, CARD_HEIGHT + CARD_GAP + BUTTON_HEIGHT});
        const Rect card = room.cut_top(CARD_HEIGHT);
        canvas.skin(card, skin::SLIP);
        const Passage words(canvas,
                            "Mods add weapons, spells, classes and places to the game. You have "
                            "none yet. Put each one's folder in\n" +
                                shelf_.folder,
                            text::WRITING.sized(23), SHELF_WIDTH - 160);
        words.show(canvas, card.inset(80, 20));
        return room;
    }

    Rect show_shelf(Stage& stage) {
        Canvas& canvas = stage.canvas;
        const float height = ROW_PITCH * static_cast<float>(std::min(count(), MODS_IN_SIGHT));
        Rect room = titled_panel(
            canvas, "Mods",
            {SHELF_WIDTH, height + ADVICE_HEIGHT + CARD_HEIGHT + CARD_GAP + BUTTON_HEIGHT});
        std::vector<std::string> ids;
        ids.reserve(shelf_.mods.size());
        for (const ModCard& mod : shelf_.mods) {
            ids.push_back("mod:" + mod.id);
        }
        int step = 0;
        stage.form.list(room.cut_top(height), ids, first_,
                        [&](int index, Rect row) { step += show_row(stage, row, index); });
        if (step != 0 && shown_ + step >= 0 && shown_ + step < count()) {
            std::swap(shelf_.mods.at(shown_), shelf_.mods.at(shown_ + step));
            shown_ += step;
            first_ = std::clamp(first_, shown_ - MODS_IN_SIGHT + 1, shown_);
        }
        canvas.text(room.cut_top(ADVICE_HEIGHT),
                    "Where two mods change the same thing, the lower one wins.",
                    text::SMALL.sized(18).tinted(tint::MUTED));
        show_card(canvas, room.cut_top(CARD_HEIGHT), shelf_.mods.at(shown_));
        return room;
    }

    /// Answers how far down the list the mod is to move.
    int show_row(Stage& stage, Rect row, int index) {
        ModCard& mod = shelf_.mods.at(index);
        const std::array ids{"mod:" + mod.id, "up:" + mod.id, "down:" + mod.id};
        Rect arrows = row.cut_right(count() > 1 ? 2 * ARROW_WIDTH : 0);
        const bool broken = mod.enabled && !mod.trouble.empty();
        const std::string_view state = !mod.enabled ? "Off" : broken ? "Left out" : "On";
        if (stage.form.row(row, {mod.manifest.name, state, ids[0]})) {
            mod.enabled = !mod.enabled;
        }
        const Tint colour = !mod.enabled ? tint::MUTED : broken ? tint::HARM : tint::GOLD;
        stage.canvas.letter(row.inset(56, 0), state,
                            text::BODY.sized(21).tinted(colour).aligned(Align::Right));
        const auto place =
            std::ranges::count(std::span{shelf_.mods}.first(index + 1), true, &ModCard::enabled);
        show_state(stage.canvas, row, mod, static_cast<int>(place));
        if (std::ranges::count(ids, stage.form.focused()) > 0) {
            shown_ = index;
        }
        const auto arrow = [&](std::string_view label, const std::string& id) {
            return count() > 1 && stage.form.button(arrows.cut_left(ARROW_WIDTH).inset(2, 3),
                                                    {.label = label, .id = id, .as_typed = true});
        };
        const bool up = arrow("↑", ids[1]);
        return static_cast<int>(arrow("↓", ids[2])) - static_cast<int>(up);
    }

    [[nodiscard]] int count() const { return static_cast<int>(shelf_.mods.size()); }

    ModShelf shelf_;
    int first_{};
    /// The mod on the card: the last to have had the focus.
    int shown_{};
};

} // namespace

std::unique_ptr<Screen> mods_screen(ModShelf shelf) {
    return std::make_unique<Mods>(std::move(shelf));
}

} // namespace blobber::ui
