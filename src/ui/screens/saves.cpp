// The save and load screens: one list of saves, with the chosen one at large beside it.
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"
#include "ui/screens/save_views.h"
#include "ui/screens/screens.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float ROW_HEIGHT = 76;
constexpr float LIST_HEIGHT = 5 * ROW_HEIGHT;
constexpr float HEAD_HEIGHT = TABS_HEIGHT + 18;
constexpr Vec2 INSIDE{1020, HEAD_HEIGHT + LIST_HEIGHT + 66};
constexpr float LARGE_WIDTH = 400;
constexpr std::string_view NEW_SAVE = "New save";
constexpr TextField NAME_FIELD{.label = "Name", .longest = 120, .eager = true, .replaced = true};

std::string row_id(const SaveCard& card) {
    return "slot:" + card.slot;
}

/// Names a new save, or asks before one is overwritten.
class Naming : public Screen {
public:
    explicit Naming(const SaveCard* replaced)
        : slot_(replaced != nullptr ? replaced->slot : ""),
          name_(replaced != nullptr ? replaced->name : ""),
          advice_(replaced != nullptr ? fmt::format("“{}” will be replaced.", replaced->title)
                                      : "Give it a name, if you like.") {}

    [[nodiscard]] std::string_view name() const override { return "save-name"; }

    void build(Stage& stage) override {
        const bool replacing = !slot_.empty();
        veil(stage.canvas);
        Rect room =
            titled_panel(stage.canvas, replacing ? "Overwrite this save?" : NEW_SAVE, {520, 166});
        stage.canvas.text(room.cut_top(34), advice_, text::BODY);
        room.cut_top(14);
        Rect row = room.cut_bottom(BUTTON_HEIGHT).narrowed(380);
        const Rect cancel = row.cut_right(180);
        bool agreed = false;
        const auto field = [&] {
            agreed |= text_field(stage, room.cut_top(42), NAME_FIELD, name_) == FieldUse::Entered;
        };
        // The first control has the focus: the harmless one, or else the quickest way on.
        const bool types_first = !replacing && stage.canvas.hints().device != Device::Pad;
        if (types_first) {
            field();
        }
        bool cancelled = replacing && stage.form.button(cancel, {"Cancel"});
        agreed |= stage.form.button(row.cut_left(180), {replacing ? "Overwrite" : "Save"});
        cancelled |= !replacing && stage.form.button(cancel, {"Cancel"});
        if (!types_first) {
            field();
        }
        if (agreed) {
            stage.requests.emplace_back(request::Save{slot_, name_});
        }
        stage.close = agreed || cancelled || stage.form.back();
        menu_prompts(stage.canvas, true);
    }

private:
    std::string slot_;
    std::string name_;
    std::string advice_;
};

/// What saving and loading have in common.
class Shelf : public Screen {
public:
    [[nodiscard]] Needs needs() const final {
        return {.area = {INSIDE.x + 100, TALL.area.y}, .hides_party = true};
    }

    void build(Stage& stage) final {
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, title(), INSIDE);
        const Rect large = room.cut_right(LARGE_WIDTH);
        room.cut_right(26);
        show_head(stage, room.cut_top(HEAD_HEIGHT).cut_top(TABS_HEIGHT));
        const SaveCard* chosen = show_list(stage, room.cut_top(LIST_HEIGHT).inset(4, 0));
        if (chosen != nullptr) {
            show_save_at_large(stage.canvas, large, *chosen);
        }
        stage.close = stage.form.button(room.cut_bottom(BUTTON_HEIGHT).narrowed(170), {"Back"}) ||
                      stage.form.back();
        prompts(stage.canvas, {{Action::MenuAccept, "Choose"},
                               {Action::Delete, "Delete"},
                               {Action::MenuBack, "Back"}});
    }

protected:
    void scroll_to_the_top() { first_ = 0; }

private:
    /// The first row in sight.
    int first_{};

    [[nodiscard]] virtual std::string_view title() const = 0;
    virtual void show_head(Stage& stage, Rect strip) = 0;
    [[nodiscard]] virtual bool lists(const SaveCard& card) const = 0;
    /// The game in progress, if a new save of it heads the list.
    [[nodiscard]] virtual const SaveCard* unsaved() const { return nullptr; }
    virtual void choose(Stage& stage, const SaveCard& card) = 0;

    /// Answers the save that has the focus, or had it last.
    const SaveCard* show_list(Stage& stage, Rect rect) {
        std::vector<const SaveCard*> shown;
        std::vector<std::string> ids;
        const auto add = [&](const SaveCard& card) {
            shown.push_back(&card);
            ids.push_back(row_id(card));
        };
        if (unsaved() != nullptr) {
            add(*unsaved());
        }
        for (const SaveCard& card : listed_.of(stage.saves)) {
            if (lists(card)) {
                add(card);
            }
        }
        stage.form.list(rect, ids, first_,
                        [&](int index, Rect row) { show_row(stage, row, *shown[index]); },
                        {.pitch = ROW_HEIGHT});
        if (shown.empty()) {
            stage.canvas.text(rect, "Nothing is saved here yet.", text::BODY.tinted(tint::MUTED));
            return nullptr;
        }
        const auto chosen = std::ranges::find(shown, chosen_, &SaveCard::slot);
        return chosen != shown.end() ? *chosen : shown[first_];
    }

    void show_row(Stage& stage, Rect row, const SaveCard& card) {
        Form& form = stage.form;
        const bool is_new = &card == unsaved();
        const Rect bin = is_new ? Rect{} : Rect::around(row.cut_right(48).centre(), {36, 36});
        const std::string id = row_id(card);
        const Touch use = form.area(row, {is_new ? NEW_SAVE : card.title, {}, id});
        if (use.pressed) {
            choose(stage, card);
        }
        chosen_ = use.focused ? card.slot : chosen_;
        if (is_new) {
            show_new_save_row(stage.canvas, row, NEW_SAVE, use.focused);
            return;
        }
        show_save_row(stage.canvas, row, card, use.focused);

        const Touch binning = form.area(bin, {"Delete " + card.title, {}, "delete " + id});
        chosen_ = binning.focused ? card.slot : chosen_;
        if (binning.focused) {
            stage.canvas.skin(bin, skin::PLAQUE_LIT);
        }
        stage.canvas.letter(bin, "✕",
                            {.size = 17, .tint = binning.focused ? tint::FOCUSED : tint::BRASS});
        if (binning.pressed || ((use.focused || binning.focused) && form.pressed(Action::Delete))) {
            stage.open =
                confirm_screen({"Delete this save?",
                                fmt::format("“{}” will be gone for good.", card.title), "Delete"},
                               [slot = card.slot](Stage& answered) {
                                   answered.requests.emplace_back(request::DeleteSave{slot});
                               });
        }
    }

    ListedSaves listed_;
    std::string chosen_;
};

class Load : public Shelf {
public:
    [[nodiscard]] std::string_view name() const override { return "load"; }

private:
    /// After the first, in the order of SaveCard::Kind.
    static constexpr std::array<std::string_view, 4> TABS{"All", "Saves", "Quick", "Auto"};

    [[nodiscard]] std::string_view title() const override { return "Load a game"; }
    void show_head(Stage& stage, Rect strip) override {
        if (stage.form.tabs(strip, TABS, tab_)) {
            scroll_to_the_top();
        }
    }
    [[nodiscard]] bool lists(const SaveCard& card) const override {
        return tab_ == 0 || static_cast<int>(card.kind) == tab_ - 1;
    }
    void choose(Stage& stage, const SaveCard& card) override {
        const auto load = [slot = card.slot](Stage& answered) {
            answered.requests.emplace_back(request::Load{slot});
        };
        const World* world = stage.game != nullptr ? &stage.game->world : nullptr;
        if (world != nullptr && world->outcome == Outcome::Playing && *world != stage.saves.kept) {
            stage.open = confirm_screen(
                {"Load without saving?", "Everything since your last save will be lost.", "Load"},
                load);
        } else {
            load(stage);
        }
    }

    int tab_{};
};

class Save : public Shelf {
public:
    Save(SaveCard present, int saves_made)
        : present_(std::move(present)), saves_before_(saves_made) {}

    [[nodiscard]] std::string_view name() const override { return "save"; }

private:
    [[nodiscard]] std::string_view title() const override { return "Save the game"; }
    void show_head(Stage& stage, Rect strip) override {
        if (stage.saves.made != saves_before_) {
            stage.canvas.text(strip, "Game saved.", text::BODY.tinted(tint::HEALING));
        } else {
            stage.canvas.text(strip, "Make a new save, or choose one to overwrite.",
                              text::BODY.sized(20).tinted(tint::MUTED));
        }
    }
    [[nodiscard]] bool lists(const SaveCard& card) const override {
        return card.kind == SaveCard::Kind::Manual;
    }
    [[nodiscard]] const SaveCard* unsaved() const override { return &present_; }
    void choose(Stage& stage, const SaveCard& card) override {
        stage.open = std::make_unique<Naming>(&card == &present_ ? nullptr : &card);
    }

    SaveCard present_;
    int saves_before_;
};

} // namespace

std::unique_ptr<Screen> load_screen() {
    return std::make_unique<Load>();
}

std::unique_ptr<Screen> save_screen(const Stage& stage) {
    const World& world = stage.game->world;
    SaveCard present{.title = "The game as it stands",
                     .place = level_of(world, stage.content).name,
                     .played = world.now,
                     .thumbnail = shape::Snapshot{}};
    for (const Member& member : world.party.members) {
        present.party.push_back({member.name, picture_of(member.portrait)});
    }
    return std::make_unique<Save>(std::move(present), stage.saves.made);
}

} // namespace blobber::ui
