// Screens that put words before the player: a note, a failure, and a question.
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

constexpr float TEXT_WIDTH = 580;
constexpr int LINES_A_PAGE = 11;

/// A text of any length, a page at a time.
class Reading : public Screen {
public:
    explicit Reading(std::string text) : text_(std::move(text)) {}

    [[nodiscard]] Needs needs() const final { return TALL; }

    void build(Stage& stage) final {
        veil(stage.canvas);
        const Passage passage(stage.canvas, text_, style(), TEXT_WIDTH);
        const int pages = page_count(passage.line_count(), LINES_A_PAGE);
        const auto lines = static_cast<float>(std::min(passage.line_count(), LINES_A_PAGE));
        const Places places = set_out(stage.canvas, lines * passage.line_height());
        passage.show(stage.canvas, places.text, std::min(page_, pages - 1) * LINES_A_PAGE);
        const bool taken = take_offer(stage, places.offer);
        footer(stage, places.footer, "Close", page_, pages);
        stage.close |= taken;
    }

protected:
    struct Places {
        Rect text;
        Rect footer;
        Rect offer;
    };

private:
    [[nodiscard]] virtual TextStyle style() const = 0;
    /// Draws what the text stands on.
    [[nodiscard]] virtual Places set_out(Canvas& canvas, float text_height) const = 0;
    [[nodiscard]] virtual bool take_offer(Stage& /*stage*/, Rect /*room*/) const { return false; }

    std::string text_;
    int page_{};
};

class Note : public Reading {
public:
    using Reading::Reading;
    [[nodiscard]] std::string_view name() const override { return "note"; }

private:
    [[nodiscard]] TextStyle style() const override { return text::WRITING; }
    [[nodiscard]] Places set_out(Canvas& canvas, float text_height) const override {
        constexpr float BORDER = 60;
        Rect room =
            Rect::around(canvas.area().centre() - Vec2{0, 30},
                         {TEXT_WIDTH + 2 * BORDER, text_height + 2 * BORDER + FOOTER_HEIGHT});
        const Rect foot = room.cut_bottom(FOOTER_HEIGHT).narrowed(TEXT_WIDTH);
        canvas.skin(room, skin::PARCHMENT);
        return {room.inset(BORDER), foot};
    }
};

class Alert : public Reading {
public:
    Alert(std::string words, std::string title, WaysOut ways_out)
        : Reading(std::move(words)), title_(std::move(title)), ways_out_(std::move(ways_out)) {}
    [[nodiscard]] std::string_view name() const override { return "alert"; }

private:
    [[nodiscard]] TextStyle style() const override { return text::BODY; }
    [[nodiscard]] Places set_out(Canvas& canvas, float text_height) const override {
        const float buttons = BUTTON_PITCH * static_cast<float>(ways_out_.size());
        const float more = ways_out_.empty() ? 0 : buttons + 10;
        Rect room = titled_panel(canvas, title_, {TEXT_WIDTH, text_height + more + FOOTER_HEIGHT});
        const Rect foot = room.cut_bottom(FOOTER_HEIGHT);
        const Rect offer = room.cut_bottom(more).cut_bottom(buttons).moved({0, 10}).narrowed(320);
        return {room, foot, offer};
    }
    [[nodiscard]] bool take_offer(Stage& stage, Rect room) const override {
        bool taken = false;
        for (const WayOut& way : ways_out_) {
            if (stage.form.next_button(room, {way.label})) {
                stage.requests.push_back(way.request);
                taken = true;
            }
        }
        return taken;
    }

    std::string title_;
    WaysOut ways_out_;
};

class Confirm : public Screen {
public:
    Confirm(Question question, std::function<void(Stage&)> go_ahead)
        : question_(std::move(question)), go_ahead_(std::move(go_ahead)) {}

    [[nodiscard]] std::string_view name() const override { return "confirm"; }

    void build(Stage& stage) override {
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, question_.title, {460, 104});
        stage.canvas.text(room.cut_top(34), question_.warning, text::BODY);
        Rect row = room.cut_bottom(BUTTON_HEIGHT).narrowed(380);
        // The harmless answer comes first, and so has the focus.
        stage.close = stage.form.button(row.cut_right(180), {"Cancel"}) || stage.form.back();
        if (stage.form.button(row.cut_left(180), {question_.verb})) {
            go_ahead_(stage);
            stage.close = true;
        }
        menu_prompts(stage.canvas, true);
    }

private:
    Question question_;
    std::function<void(Stage&)> go_ahead_;
};

} // namespace

std::unique_ptr<Screen> note_screen(std::string text) {
    return std::make_unique<Note>(std::move(text));
}

std::unique_ptr<Screen> alert_screen(std::string text, std::string title, WaysOut ways_out) {
    return std::make_unique<Alert>(std::move(text), std::move(title), std::move(ways_out));
}

std::unique_ptr<Screen> confirm_screen(Question question, std::function<void(Stage&)> go_ahead) {
    return std::make_unique<Confirm>(std::move(question), std::move(go_ahead));
}

} // namespace blobber::ui
