// Trials and the adventures of mods: choosing one, and then the party and the difficulty.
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
    explicit TrialTerms(Adventure trial) : trial_(std::move(trial)) {}

    [[nodiscard]] std::string_view name() const override { return "trial"; }

    void build(Stage& stage) override {
        constexpr float MOST_WORDS_HEIGHT = 150;
        Canvas& canvas = stage.canvas;
        Form& form = stage.form;
        const Passage offer(canvas, trial_.description, text::BODY, TERMS_WIDTH);
        const float height = std::min(offer.size().y, MOST_WORDS_HEIGHT);
        veil(canvas);
        Rect room =
            titled_panel(canvas, trial_.name,
                         {TERMS_WIDTH, height + ROW_PITCH + 2 * TERMS_GAP + 3 * BUTTON_PITCH});
        offer.show(canvas, room.cut_top(height));
        room.cut_top(TERMS_GAP);
        choose_difficulty(stage, room.cut_top(ROW_PITCH));
        room.cut_top(TERMS_GAP);
        room = room.narrowed(300);
        form.start_here();
        if (form.next_button(room, {"Begin"})) {
            stage.requests.emplace_back(request::NewGame{.trial = trial_.start});
        }
        if (form.next_button(room, {"Create a party"})) {
            stage.open = creation_screen(stage.content, trial_.start);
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

    Adventure trial_;
};

void show_trial(Stage& stage, Rect row, const Adventure& trial) {
    Canvas& canvas = stage.canvas;
    const auto [focused, pressed] =
        stage.form.area(row, {trial.name, trial.description, trial.start.text});
    if (focused) {
        canvas.skin(row, skin::PLAQUE_LIT, tint::WHITE.shaded(0.85F));
    }
    constexpr float NAME_HEIGHT = 32;
    Rect room = row.inset(20, 6);
    const Passage offer(canvas, trial.description, text::SMALL.sized(18).aligned(Align::Left),
                        room.width);
    room = room.inset(0, std::max(room.height - NAME_HEIGHT - offer.size().y, 0.0F) / 2);
    canvas.letter(
        room.cut_top(NAME_HEIGHT), trial.name,
        text::LABEL.sized(25).aligned(Align::Left).tinted(focused ? tint::FOCUSED : tint::GOLD));
    offer.draw(canvas, room);
    if (pressed) {
        stage.open = std::make_unique<TrialTerms>(trial);
    }
}

struct OfferWords {
    std::string_view screen;
    std::string_view title;
    std::string_view lead;
};

class Offers : public Screen {
public:
    Offers(OfferWords words, std::vector<Adventure> offers)
        : words_(words), offers_(std::move(offers)) {}

    [[nodiscard]] std::string_view name() const override { return words_.screen; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        constexpr float LEAD_HEIGHT = 40;
        std::vector<std::string> ids(offers_.size());
        std::ranges::transform(offers_, ids.begin(),
                               [](const Adventure& offer) { return offer.start.text; });
        const float height =
            TRIAL_ROWS.pitch * static_cast<float>(std::min(offers_.size(), MOST_TRIALS_SHOWN));
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, words_.title,
                                 {TRIALS_WIDTH, LEAD_HEIGHT + height + FOOTER_HEIGHT});
        stage.canvas.text(room.cut_top(LEAD_HEIGHT).cut_top(28), words_.lead,
                          text::SMALL.sized(19).tinted(tint::MUTED));
        stage.form.list(
            room.cut_top(height), ids, first_,
            [&](int index, Rect row) { show_trial(stage, row, offers_.at(index)); }, TRIAL_ROWS);
        stage.close = stage.form.button(room.cut_bottom(BUTTON_HEIGHT).narrowed(170), {"Back"}) ||
                      stage.form.back();
        menu_prompts(stage.canvas, true);
    }

private:
    OfferWords words_;
    std::vector<Adventure> offers_;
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

std::unique_ptr<Screen> trials_screen(const Content& content) {
    std::vector<Adventure> trials;
    for (const LevelId& id : trials_of(content)) {
        trials.push_back({id, content.levels.at(id).name, content.levels.at(id).offer});
    }
    return std::make_unique<Offers>(
        OfferWords{"trials", "Trials", "Each is a short adventure of its own, with a new party."},
        std::move(trials));
}

std::unique_ptr<Screen> adventures_screen(const Rules& rules, std::vector<Adventure> adventures) {
    adventures.insert(adventures.begin(), {{}, rules.campaign_name, rules.campaign_description});
    return std::make_unique<Offers>(
        OfferWords{"new-game", "New game", "The campaign, or an adventure from one of your mods."},
        std::move(adventures));
}

} // namespace blobber::ui
