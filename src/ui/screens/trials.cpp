// The levels that are played by themselves: choosing one, and then the party and the difficulty.
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

constexpr float TRIALS_WIDTH = 760;
constexpr Rows TRIAL_ROWS{1, 96};
constexpr std::size_t MOST_TRIALS_SHOWN = 4;
constexpr float TERMS_WIDTH = 600;
constexpr float TERMS_GAP = 18;

class TrialTerms : public Screen {
public:
    explicit TrialTerms(LevelId trial) : trial_(std::move(trial)) {}

    [[nodiscard]] std::string_view name() const override { return "trial"; }

    void build(Stage& stage) override {
        constexpr float MOST_WORDS_HEIGHT = 150;
        Canvas& canvas = stage.canvas;
        Form& form = stage.form;
        const Level& level = stage.content.levels.at(trial_);
        const Passage offer(canvas, level.offer, text::BODY, TERMS_WIDTH);
        const float height = std::min(offer.size().y, MOST_WORDS_HEIGHT);
        veil(canvas);
        Rect room =
            titled_panel(canvas, level.name,
                         {TERMS_WIDTH, height + ROW_PITCH + 2 * TERMS_GAP + 3 * BUTTON_PITCH});
        offer.show(canvas, room.cut_top(height));
        room.cut_top(TERMS_GAP);
        choose_difficulty(stage, room.cut_top(ROW_PITCH));
        room.cut_top(TERMS_GAP);
        room = room.narrowed(300);
        form.start_here();
        if (form.next_button(room, {"Begin"})) {
            stage.requests.emplace_back(request::NewGame{.trial = trial_});
        }
        if (form.next_button(room, {"Create a party"})) {
            stage.open = creation_screen(stage.content, trial_);
        }
        stage.close = form.next_button(room, {"Back"}) || form.back();
        menu_prompts(canvas, true);
    }

private:
    static void choose_difficulty(Stage& stage, Rect row) {
        Difficulty& difficulty = stage.settings.gameplay.difficulty;
        const auto names = names_of(difficulty);
        auto index = static_cast<int>(difficulty);
        stage.form.choice(row, {"Difficulty", capitalised(std::string(names[index]))}, index,
                          static_cast<int>(names.size()));
        difficulty = static_cast<Difficulty>(index);
    }

    LevelId trial_;
};

void show_trial(Stage& stage, Rect row, const LevelId& trial) {
    Canvas& canvas = stage.canvas;
    const Level& level = stage.content.levels.at(trial);
    const auto [focused, pressed] = stage.form.area(row, {level.name, level.offer, trial.text});
    if (focused) {
        canvas.skin(row, skin::PLAQUE_LIT, tint::WHITE.shaded(0.85F));
    }
    constexpr float NAME_HEIGHT = 32;
    Rect room = row.inset(20, 6);
    const Passage offer(canvas, level.offer, text::SMALL.sized(18).aligned(Align::Left),
                        room.width);
    room = room.inset(0, std::max(room.height - NAME_HEIGHT - offer.size().y, 0.0F) / 2);
    canvas.letter(
        room.cut_top(NAME_HEIGHT), level.name,
        text::LABEL.sized(25).aligned(Align::Left).tinted(focused ? tint::FOCUSED : tint::GOLD));
    offer.draw(canvas, room);
    if (pressed) {
        stage.open = std::make_unique<TrialTerms>(trial);
    }
}

class Trials : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "trials"; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        constexpr float LEAD_HEIGHT = 40;
        const std::vector<LevelId> trials = trials_of(stage.content);
        std::vector<std::string> ids(trials.size());
        std::ranges::transform(trials, ids.begin(), &LevelId::text);
        const float height =
            TRIAL_ROWS.pitch * static_cast<float>(std::min(trials.size(), MOST_TRIALS_SHOWN));
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, "Trials",
                                 {TRIALS_WIDTH, LEAD_HEIGHT + height + FOOTER_HEIGHT});
        stage.canvas.text(room.cut_top(LEAD_HEIGHT).cut_top(28),
                          "Each is a short adventure of its own, with a new party.",
                          text::SMALL.sized(19).tinted(tint::MUTED));
        stage.form.list(
            room.cut_top(height), ids, first_,
            [&](int index, Rect row) { show_trial(stage, row, trials.at(index)); }, TRIAL_ROWS);
        stage.close = stage.form.button(room.cut_bottom(BUTTON_HEIGHT).narrowed(170), {"Back"}) ||
                      stage.form.back();
        menu_prompts(stage.canvas, true);
    }

private:
    int first_{};
};

} // namespace

std::vector<LevelId> trials_of(const Content& content) {
    std::vector<LevelId> trials;
    for (const auto& [id, level] : content.levels) {
        if (!level.offer.empty()) {
            trials.push_back(id);
        }
    }
    return trials;
}

std::unique_ptr<Screen> trials_screen() {
    return std::make_unique<Trials>();
}

} // namespace blobber::ui
