// The settings, a tab for each page of their table. A change applies at once.
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

constexpr float WIDTH = 860;
constexpr float HELP_HEIGHT = 46;
constexpr float TABS_GAP = 14;
constexpr float ALL_BUT_THE_LIST = TABS_HEIGHT + TABS_GAP + HELP_HEIGHT + BUTTON_HEIGHT;
constexpr int MOST_ROWS = 11;

/// It leads to the controls screen, from the top of the page of that name.
constexpr SettingRow BINDINGS{.page = "controls",
                              .name = "Keys and buttons",
                              .help = "See and change what every key and button does."};

std::vector<const SettingRow*> rows_of(std::string_view page) {
    std::vector<const SettingRow*> rows;
    if (page == BINDINGS.page) {
        rows.push_back(&BINDINGS);
    }
    for (const SettingRow& row : setting_table()) {
        if (row.page == page) {
            rows.push_back(&row);
        }
    }
    return rows;
}

void show_setting(Stage& stage, Rect place, const SettingRow& row) {
    const double value = row.get(stage.settings);
    const std::string text = row.text(value);
    const auto steps_to = [&row](double to) {
        return static_cast<int>(std::lround((to - row.min) / row.step));
    };
    int index = steps_to(value);
    if (row.kind == SettingKind::Switch) {
        bool on = index != 0;
        stage.form.toggle(place, row.name, on);
        index = static_cast<int>(on);
    } else if (row.kind == SettingKind::Choice) {
        stage.form.choice(place, {row.name, text}, index, steps_to(row.max) + 1);
    } else {
        stage.form.slider(place, {row.name, text}, index, steps_to(row.max) + 1);
    }
    // A value from the file that lies between two steps stays as it is until it is touched.
    if (index != steps_to(value)) {
        row.set(stage.settings, std::min(row.min + index * row.step, row.max));
    }
}

void show_way_to_bindings(Stage& stage, Rect place) {
    if (stage.form.row(place, {BINDINGS.name})) {
        stage.open = controls_screen();
    }
    stage.canvas.letter(place.inset(22, 0), "Change…",
                        text::BODY.sized(21).tinted(tint::GOLD).aligned(Align::Right));
}

void restore_defaults(Settings& settings, std::string_view page) {
    static const Settings defaults;
    for (const SettingRow& row : setting_table()) {
        if (row.page == page) {
            row.set(settings, row.get(defaults));
        }
    }
}

class SettingsScreen : public Screen {
public:
    SettingsScreen() {
        for (const SettingRow& row : setting_table()) {
            if (pages_.empty() || pages_.back() != row.page) {
                pages_.push_back(row.page);
                titles_.push_back(capitalised(std::string(row.page)));
            }
        }
    }

    [[nodiscard]] std::string_view name() const override { return "settings"; }
    [[nodiscard]] Needs needs() const override { return {.hides_party = true}; }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        // The scene is the measure of the picture's settings.
        veil(canvas, pages_.at(tab_) == "video" ? 0 : 0.6F);
        const float height = list_height(canvas, ALL_BUT_THE_LIST, MOST_ROWS);
        Rect room = titled_panel(canvas, "Settings", {WIDTH, height + ALL_BUT_THE_LIST});
        const std::vector<std::string_view> titles(titles_.begin(), titles_.end());
        if (stage.form.tabs(room.cut_top(TABS_HEIGHT), titles, tab_)) {
            first_ = 0;
        }
        room.cut_top(TABS_GAP);
        const std::string_view help = show_page(stage, room.cut_top(height));
        canvas.text(room.cut_top(HELP_HEIGHT), help, text::SMALL.sized(19).tinted(tint::MUTED));

        room = room.narrowed(400);
        if (stage.form.button(room.cut_left(190), {"Defaults"})) {
            stage.open = confirm_screen(
                {"Restore the defaults?",
                 "Every setting under " + titles_.at(tab_) + " goes back to how it began.",
                 "Restore"},
                [page = pages_.at(tab_)](Stage& answered) {
                    restore_defaults(answered.settings, page);
                });
        }
        stage.close = stage.form.button(room.cut_right(190), {"Back"}) || stage.form.back();
        menu_prompts(canvas, true);
    }

private:
    /// Answers the help of the row that has the focus.
    std::string_view show_page(Stage& stage, Rect place) {
        const std::vector<const SettingRow*> rows = rows_of(pages_.at(tab_));
        std::vector<std::string> ids;
        ids.reserve(rows.size());
        for (const SettingRow* row : rows) {
            ids.emplace_back(row->name);
        }
        std::string_view help;
        stage.form.list(place, ids, first_, [&](int index, Rect rect) {
            const SettingRow& row = *rows.at(index);
            if (&row == &BINDINGS) {
                show_way_to_bindings(stage, rect);
            } else {
                show_setting(stage, rect, row);
            }
            if (stage.form.focused() == row.name) {
                help = row.help;
            }
        });
        return help;
    }

    std::vector<std::string_view> pages_;
    std::vector<std::string> titles_;
    int tab_{};
    int first_{};
};

} // namespace

std::unique_ptr<Screen> settings_screen() {
    return std::make_unique<SettingsScreen>();
}

} // namespace blobber::ui
