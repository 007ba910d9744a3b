// Folds, ages, scrolls and draws the lines of the log.
#include "ui/hud/message_log.h"

#include "ui/kit/passage.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr std::size_t MOST_KEPT = 200;
constexpr float LINE_SECONDS = 9;
constexpr float LINE_FADES = 1.5F;
/// Enough behind a line for it to be read over sunlit ground.
constexpr float LINE_SHADE = 0.5F;
constexpr float SHADE_FADES = 50;
constexpr int LINES_SHOWN = 7;
constexpr int LINES_BROWSED = 14;
constexpr std::size_t MOST_LISTED = 4;

} // namespace

std::string MessageLog::Entry::text() const {
    if (others.empty()) {
        return counted(message.text, times);
    }
    std::vector things{message.listed->thing};
    things.insert(things.end(), others.begin(), others.end());
    if (things.size() > MOST_LISTED) {
        things.at(MOST_LISTED - 1) = fmt::format("{} more", things.size() - MOST_LISTED + 1);
        things.resize(MOST_LISTED);
    }
    return message.listed->before + list_text(things) + message.listed->after;
}

bool MessageLog::join_newest(const Message& message) {
    if (!message.listed || entries_.empty()) {
        return false;
    }
    Entry& newest = entries_.front();
    const std::optional<Listed>& list = newest.message.listed;
    const bool joins = list && newest.age == 0 && newest.times == 1 && newest.message != message &&
                       list->before == message.listed->before &&
                       list->after == message.listed->after;
    if (joins) {
        newest.others.push_back(message.listed->thing);
    }
    return joins;
}

void MessageLog::add(Message message) {
    if (join_newest(message)) {
        return;
    }
    const auto reach =
        std::min<std::ptrdiff_t>(std::ssize(entries_), message.floods ? LINES_SHOWN : 1);
    const auto end = entries_.begin() + reach;
    const auto like = std::find_if(entries_.begin(), end, [&message](const Entry& entry) {
        return entry.message == message && entry.others.empty() && entry.age < LINE_SECONDS;
    });
    if (like != end) {
        ++like->times;
        like->age = 0;
        std::rotate(entries_.begin(), like, like + 1);
        return;
    }
    // A hint is on screen already, so its line is there only to be scrolled back to.
    const float age = message.tone == Tone::Hint ? LINE_SECONDS : 0;
    entries_.push_front({.message = std::move(message), .age = age});
    if (entries_.size() > MOST_KEPT) {
        entries_.pop_back();
    }
    if (scrolled_ > 0) {
        // What the player is reading stays where it is.
        scrolled_ = std::min(scrolled_ + 1, static_cast<int>(entries_.size()) - 1);
    }
}

void MessageLog::advance(float seconds) {
    for (Entry& entry : entries_) {
        entry.age += seconds;
    }
    browsing_ = std::max(browsing_ - seconds, 0.0F);
    if (browsing_ == 0) {
        scrolled_ = 0;
    }
}

void MessageLog::scroll(int lines) {
    // The first turn of the wheel only opens the log out.
    if (browsing_ > 0) {
        const int most = std::max(0, static_cast<int>(entries_.size()) - 1);
        scrolled_ = std::clamp(scrolled_ + lines, 0, most);
    }
    browsing_ = LINE_SECONDS;
}

void MessageLog::show(Canvas& canvas, Rect room) const {
    const TextStyle style = text::SMALL.aligned(Align::Left);
    int lines_left = browsing_ > 0 ? LINES_BROWSED : LINES_SHOWN;
    for (auto entry = entries_.begin() + scrolled_; entry != entries_.end() && lines_left > 0;
         ++entry) {
        const float opacity = ramp(std::max(LINE_SECONDS - entry->age, browsing_), 0, LINE_FADES);
        if (opacity == 0) {
            continue;
        }
        const auto fade = canvas.faded(opacity);
        const std::vector<HintPart> parts = entry->message.tone == Tone::Hint
                                                ? canvas.hints().parts(entry->text())
                                                : std::vector{HintPart{entry->text()}};
        const Passage line(canvas, parts, style.tinted(tint_of(entry->message.tone)), room.width);
        if (line.size().y > room.height) {
            break;
        }
        const Rect row = room.cut_bottom(line.size().y);
        const Tint shade = tint::BLACK.faded(LINE_SHADE);
        const float words_end = row.x + line.size().x;
        canvas.fill({0, row.y, words_end, row.height}, shade);
        canvas.wash_across({words_end, row.y, SHADE_FADES, row.height}, shade, shade.faded(0));
        line.show(canvas, row);
        lines_left -= line.line_count();
    }
}

} // namespace blobber::ui
