// Times and draws hints, titles and refusals.
#include "ui/hud/announcements.h"

#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

namespace blobber::ui {
namespace {

/// The time to notice a text, before any of it is read.
constexpr float SECONDS_TO_NOTICE = 2.5F;
constexpr float LETTERS_A_SECOND = 22;
constexpr float SECONDS_FADING = 0.4F;
constexpr float REFUSAL_SECONDS = 1.8F;

float reading_seconds(const std::string& text) {
    return SECONDS_TO_NOTICE + static_cast<float>(text.size()) / LETTERS_A_SECOND;
}

} // namespace

void ReadingQueue::add(const std::string& text) {
    if (std::ranges::find(texts_, text) == texts_.end()) {
        texts_.push_back(text);
        if (texts_.size() == 1) {
            left_ = reading_seconds(text) + linger_;
        }
    }
}

void ReadingQueue::advance(float seconds) {
    if (texts_.empty()) {
        return;
    }
    if (texts_.size() > 1) {
        const float unread = reading_seconds(texts_.front()) - age_;
        left_ = std::min(left_, std::max(unread, SECONDS_FADING));
    }
    age_ += seconds;
    left_ -= seconds;
    if (left_ <= 0) {
        texts_.pop_front();
        age_ = 0;
        left_ = texts_.empty() ? 0 : reading_seconds(texts_.front()) + linger_;
    }
}

const std::string* ReadingQueue::showing() const {
    return texts_.empty() ? nullptr : &texts_.front();
}

float ReadingQueue::opacity() const {
    return ramp(std::min(age_, left_), 0, SECONDS_FADING);
}

void Announcements::hear(const Event& event) {
    if (event.kind == EventKind::Refused) {
        refusal_ = event.text;
        refusal_left_ = std::max(REFUSAL_SECONDS, reading_seconds(refusal_) - SECONDS_TO_NOTICE);
    } else if (event.kind == EventKind::Say && event.voice == Voice::Hint) {
        hints_.add(event.text);
    } else if (event.kind == EventKind::Say && event.voice == Voice::Title) {
        titles_.add(event.text);
    }
}

void Announcements::advance(float seconds) {
    hints_.advance(seconds);
    titles_.advance(seconds);
    refusal_left_ = std::max(refusal_left_ - seconds, 0.0F);
}

void Announcements::show(Canvas& canvas, Rect column, Rect hint_room) const {
    if (hints_.showing() != nullptr) {
        show_hint(canvas, hint_room);
    }
    if (titles_.showing() != nullptr) {
        show_title(canvas, column);
    }
    if (refusal_left_ > 0) {
        show_refusal(canvas);
    }
}

void Announcements::show_hint(Canvas& canvas, Rect column) const {
    constexpr Vec2 PADDING{26, 15};
    const auto fade = canvas.faded(hints_.opacity());
    const Passage hint = Passage::balanced(canvas, canvas.hints().parts(*hints_.showing()),
                                           text::WRITING.sized(21), column.width - 2 * PADDING.x);
    const Vec2 size = hint.size() + 2.0F * PADDING;
    const Rect slip = column.cut_bottom(size.y).narrowed(size.x);
    canvas.skin(slip, skin::SLIP, tint::WHITE.shaded(0.92F));
    hint.show(canvas, slip.inset(PADDING.x, PADDING.y));
}

void Announcements::show_title(Canvas& canvas, Rect column) const {
    const auto fade = canvas.faded(titles_.opacity());
    column.y = std::max(column.y, canvas.area().height * 0.17F);
    const Rect line = column.cut_top(56).narrowed(900);
    backing(canvas, line.narrowed(520), 0.5F);
    canvas.text(line, *titles_.showing(), text::HEADING.sized(46));
    rule(canvas, line.moved({0, 38}).narrowed(380));
}

void Announcements::show_refusal(Canvas& canvas) const {
    const auto fade = canvas.faded(ramp(refusal_left_, 0, SECONDS_FADING));
    const Passage words(canvas, refusal_, {.size = 23, .tint = tint::GOLD}, 640);
    const Rect place = Rect::around(canvas.area().centre() - Vec2{0, 62}, words.size());
    backing(canvas, place);
    words.show(canvas, place);
}

} // namespace blobber::ui
