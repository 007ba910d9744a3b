// A talk: who it is with, their latest words and what came of them, and what can be said.
#include "sim/story/conditions.h"
#include "ui/kit/fittings.h"
#include "ui/kit/line_row.h"
#include "ui/kit/prose.h"
#include "ui/party/opened.h"
#include "ui/screens/common.h"
#include "ui/story/story_screens.h"
#include "ui/story/threads.h"
#include "ui/story/tidings.h"

namespace blobber::ui {
namespace {

/// It keeps to the foot of the picture, under the person's face, and grows upward for long words.
constexpr Vec2 TALK_PANEL{1220, 348};
constexpr Vec2 TALK_BORDER{30, 26};
constexpr float TALK_MARGIN = 8;
/// Kept free above it for the prompts.
constexpr float TALK_HEADROOM = 48;
constexpr float SPEAKER_WIDTH = 164;
constexpr float WORDS_WIDTH = 520;
constexpr float TALK_GAP = 24;
constexpr float TALK_BUTTON_HEIGHT = 40;
/// As a part of the person's.
constexpr float FACE_HEIGHT = 0.9F;
constexpr TextStyle SPOKEN = text::BODY.sized(21).aligned(Align::Left);

std::string topic_row_id(const std::string& topic) {
    return "topic " + topic;
}

void show_speaker(Canvas& canvas, Rect column, const Person& person) {
    framed(canvas, column.cut_top(column.width), picture_of(person.portrait), true);
    column.cut_top(8);
    const Passage name(canvas, person.name, text::HEADING.sized(24), column.width);
    name.show(canvas, column.cut_top(name.size().y));
    const Passage calling(canvas, person.calling, text::SMALL.tinted(tint::MUTED), column.width);
    calling.show(canvas, column.cut_top(std::min(calling.size().y, column.height)));
}

class Talk : public Screen {
public:
    Talk(PartyMemory& memory, FixtureId fixture, std::function<void(Speech)> last_words)
        : memory_(&memory), fixture_(std::move(fixture)), last_words_(std::move(last_words)) {}

    [[nodiscard]] std::string_view name() const override { return "talk"; }
    [[nodiscard]] Needs needs() const override {
        return {.area = {TALK_PANEL.x + 2 * TALK_MARGIN, LEAST_AREA.y}, .hides_party = true};
    }

    [[nodiscard]] std::optional<Vec3> speaker() const override { return face_; }

    void hear(const World& world, const Content& content, const Event& event) override {
        if (event.kind == EventKind::Greeted) {
            level_ = world.level;
            const Fixture& fixture = level_of(world, content).fixtures.at(fixture_.text);
            person_ = fixture.person;
            trades_ = !fixture.stock.empty();
            face_ = raised(fixture.at, content.props.at(fixture.type).size.y * FACE_HEIGHT);
        } else if (event.kind == EventKind::Answered) {
            answer_ = event.text;
            tidings_.clear();
            page_ = 0;
            unread_ = true;
        } else if (event.kind == EventKind::Arrived || event.kind == EventKind::Returned) {
            carried_off_ = true;
        } else if (auto tiding = tiding_of(event, world, content)) {
            tidings_.push_back(std::move(*tiding));
        }
    }

    void build(Stage& stage) override {
        const World& world = stage.game->world;
        const Person& person = stage.content.people.at(person_);
        if (carried_off_ || world.level != level_ || world.party.camp ||
            check(world, stage.content, command::Use{fixture_})) {
            if (unread_) {
                last_words_({person.name, picture_of(person.portrait), answer_});
            }
            stage.close = stage.stale = true;
            return;
        }
        const Offered offered(world, stage.content, person_);
        if (std::exchange(unread_, false)) {
            follow_answer(stage.form, offered);
        }
        Canvas& canvas = stage.canvas;
        const Prose words =
            words_of(canvas, answer_.empty() ? greeting_of(world, person) : answer_);
        Rect room = show_panel(canvas, words.height());
        show_speaker(canvas, room.cut_left(SPEAKER_WIDTH), person);
        room.cut_left(TALK_GAP);
        const Rect page = room.cut_left(WORDS_WIDTH);
        room.cut_left(TALK_GAP);
        // The topics stay where they are as the panel grows.
        Rect choices = room.cut_bottom(TALK_PANEL.y - 2 * TALK_BORDER.y);
        const Rect buttons = choices.cut_bottom(TALK_BUTTON_HEIGHT);
        choices.cut_bottom(6);
        stage.form.begin_pane();
        show_topics(stage, choices.inset(4), offered);
        show_buttons(stage, buttons);
        stage.form.begin_pane();
        words.show(stage.form, page, page_);
        menu_prompts(canvas, true);
    }

private:
    /// Answers the room inside it.
    static Rect show_panel(Canvas& canvas, float words_height) {
        Rect area = canvas.area().inset(TALK_MARGIN);
        const float height =
            std::clamp(words_height + 2 * TALK_BORDER.y, TALK_PANEL.y, area.height - TALK_HEADROOM);
        const Rect panel = area.cut_bottom(height).narrowed(TALK_PANEL.x);
        canvas.skin(panel, skin::PANEL);
        return panel.inset(TALK_BORDER.x, TALK_BORDER.y);
    }

    [[nodiscard]] Prose words_of(Canvas& canvas, std::string_view spoken) const {
        Prose words(canvas, WORDS_WIDTH);
        words.add(asked_.ask, SPOKEN.sized(18).tinted(tint::MUTED));
        words.add(spoken, SPOKEN, 6);
        for (const Message& tiding : tidings_) {
            words.add(tiding.text, SPOKEN.sized(18).tinted(tint_of(tiding.tone)),
                      &tiding == tidings_.data() ? 12 : 2);
        }
        return words;
    }

    void follow_answer(Form& form, const Offered& offered) {
        const std::string before = thread_.at();
        thread_.follow(offered, asked_.id);
        if (thread_.at() != before) {
            const std::vector<const Topic*> topics = offered.after(thread_.at());
            const auto fresh = std::ranges::find_if(
                topics, [&offered](const Topic* topic) { return offered.is_fresh(*topic); });
            first_ = 0;
            form.focus(fresh != topics.end() ? topic_row_id((*fresh)->id) : "");
        }
    }

    void show_topics(Stage& stage, Rect room, const Offered& offered) {
        const std::vector<const Topic*> topics = offered.after(thread_.at());
        std::vector<LineRow> rows;
        for (const Topic* topic : topics) {
            const bool possible = all_hold(stage.game->world, topic->needs);
            const bool fresh = offered.is_fresh(*topic);
            const std::string_view sign = fresh ? "◆" : "✓";
            rows.push_back({topic_row_id(topic->id), topic->ask, possible ? "" : topic->refusal,
                            possible ? sign : "✕", !fresh, possible, tint::HARM});
        }
        line_rows(stage.canvas, stage.form, room, rows, first_, [&](std::size_t at, bool pressed) {
            if (pressed) {
                asked_ = {topics.at(at)->id, topics.at(at)->ask};
                stage.requests.emplace_back(request::Give{command::Ask{fixture_, asked_.id}});
            }
        });
    }

    void show_buttons(Stage& stage, Rect row) {
        Form& form = stage.form;
        if (const std::string from = thread_.at(); !from.empty()) {
            if (form.button(row, {"Something else"}) || form.take_back()) {
                thread_.go_back();
                form.focus(topic_row_id(from));
            }
            return;
        }
        if (trades_ && form.button(row.cut_left(row.width / 2).inset(2, 0), {"Trade"})) {
            stage.open = shop_screen(*memory_, fixture_);
        }
        stage.close = form.button(row.inset(2, 0), {"Farewell"}) || form.back();
    }

    PartyMemory* memory_;
    FixtureId fixture_;
    /// Noted at the greeting, since an answer can carry the party off.
    LevelId level_;
    PersonId person_;
    bool trades_ = false;
    std::optional<Vec3> face_;
    std::function<void(Speech)> last_words_;
    Thread thread_;
    struct {
        std::string id;
        std::string ask;
    } asked_;
    /// Empty until something has been asked.
    std::string answer_;
    /// The answer has not been laid out yet.
    bool unread_ = false;
    bool carried_off_ = false;
    std::vector<Message> tidings_;
    int first_{};
    int page_{};
};

} // namespace

std::unique_ptr<Screen> talk_screen(PartyMemory& memory, FixtureId person,
                                    std::function<void(Speech)> last_words) {
    return std::make_unique<Talk>(memory, std::move(person), std::move(last_words));
}

} // namespace blobber::ui
