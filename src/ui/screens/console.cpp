// The console: a line of script to type, under what earlier ones answered.
#include "ui/kit/passage.h"
#include "ui/kit/utf8.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

#include <array>
#include <ranges>

namespace blobber::ui {
namespace {

constexpr std::size_t MOST_LINES_KEPT = 200;
/// In bytes. A report such as `events` can run to megabytes.
constexpr std::size_t LONGEST_ANSWER = 4000;

class Console : public Screen {
public:
    explicit Console(Transcript& transcript) : transcript_(&transcript) {}

    [[nodiscard]] std::string_view name() const override { return CONSOLE_NAME; }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        Form& form = stage.form;
        const Rect sheet = canvas.area().cut_top(canvas.area().height * 0.56F);
        canvas.wash_down(sheet, tint::NIGHT.faded(0.94F), Tint::of(0x1C130D).faded(0.94F));
        canvas.skin({sheet.x - 8, sheet.bottom() - 2, sheet.width + 16, 5}, skin::BAR);
        Rect room = sheet.inset(22, 14);
        canvas.text(room.cut_top(30).moved({0, -5}), "Console",
                    text::HEADING.sized(24).aligned(Align::Left));

        if (form.pressed(Action::MenuUp) || form.pressed(Action::MenuDown)) {
            recall(form.pressed(Action::MenuUp) ? 1 : -1);
            form.caret_to_end();
        }
        const FieldUse use = text_field(stage, room.cut_bottom(38), {"Command", 400, true}, line_);
        // A pad's keyboard has no Enter, so its Done runs the line.
        const bool from_pad =
            std::exchange(before_keyboard_, std::nullopt).value_or(line_) != line_;
        if (use == FieldUse::WantsKeyboard) {
            before_keyboard_ = line_;
        } else if ((use == FieldUse::Entered || from_pad) && !line_.empty()) {
            transcript_->add(Transcript::Kind::Asked, line_);
            stage.requests.emplace_back(request::RunLine{std::exchange(line_, {})});
            recalled_ = 0;
            scrolled_ = 0;
        }
        scrolled_ += LINES_A_SCROLL * (static_cast<int>(form.pressed(Action::ScrollUp)) -
                                       static_cast<int>(form.pressed(Action::ScrollDown)));
        room.cut_bottom(8);
        show_transcript(canvas, room);
        stage.close = form.back();
        prompts(canvas, {{Action::MenuAccept, "Run"},
                         {Action::MenuUp, "Earlier command"},
                         {Action::ScrollUp, "Scroll"},
                         {Action::MenuBack, "Close"}});
    }

private:
    static constexpr int LINES_A_SCROLL = 3;

    void recall(int further_back) {
        std::vector<std::string_view> asked{{}};
        for (const Transcript::Line& line : std::views::reverse(transcript_->lines)) {
            if (line.kind == Transcript::Kind::Asked) {
                asked.emplace_back(line.text);
            }
        }
        recalled_ = std::clamp(recalled_ + further_back, 0, static_cast<int>(asked.size()) - 1);
        line_ = asked.at(recalled_);
    }

    /// From the bottom up, a wrapped line at a time.
    void show_transcript(Canvas& canvas, Rect room) {
        constexpr std::array<std::string_view, 3> MARKS{"› ", "", "Error: "};
        constexpr std::array TINTS{tint::GOLD, tint::BONE, tint::HARM};
        scrolled_ = std::max(scrolled_, 0);
        int skipped = scrolled_;
        for (const Transcript::Line& line : std::views::reverse(transcript_->lines)) {
            const auto kind = static_cast<std::size_t>(line.kind);
            const Passage words(canvas, std::string(MARKS.at(kind)) + line.text,
                                text::SMALL.sized(18).aligned(Align::Left).tinted(TINTS.at(kind)),
                                room.width);
            const int end = std::max(words.line_count() - skipped, 0);
            skipped -= words.line_count() - end;
            const int count = std::min(end, static_cast<int>(room.height / words.line_height()));
            if (count > 0) {
                words.show(canvas, room.cut_bottom(static_cast<float>(count) * words.line_height()),
                           end - count);
            }
            if (room.height < words.line_height()) {
                break;
            }
        }
        scrolled_ -= skipped;
    }

    Transcript* transcript_;
    std::string line_;
    std::optional<std::string> before_keyboard_;
    /// How many commands back the line was taken from.
    int recalled_{};
    /// In lines as they are shown.
    int scrolled_{};
};

} // namespace

void Transcript::add(Kind kind, std::string text) {
    while (text.ends_with('\n')) {
        text.pop_back();
    }
    if (text.size() > LONGEST_ANSWER) {
        text.resize(LONGEST_ANSWER);
        text.resize(text.size() - last_letter_size(text));
        text += "…";
    }
    if (!text.empty()) {
        lines.push_back({kind, std::move(text)});
    }
    if (lines.size() > MOST_LINES_KEPT) {
        lines.pop_front();
    }
}

std::unique_ptr<Screen> console_screen(Transcript& transcript) {
    return std::make_unique<Console>(transcript);
}

} // namespace blobber::ui
