// Times and draws hints, titles and refusals.
#include "ui/hud/announcements.h"

#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

namespace blobber::ui {
namespace {

constexpr float LETTERS_A_SECOND = 22;
constexpr float SECONDS_FADING = 0.4F;

// Each kind stays this many seconds longer than it takes to read.
constexpr float HINT_LINGERS = 4;
constexpr float TITLE_LINGERS = 2.5F;
constexpr float PHASE_LINGERS = 2.5F;
constexpr float AMBUSH_LINGERS = 1.6F;
constexpr float REFUSAL_LINGERS = 1;

/// The dark band behind an alarm runs out over this length at each end.
constexpr float BAND_FADES = 90;

constexpr std::size_t HINTS_SHOWN = 2;
/// While another waits for its place, the oldest hint gives way at this age.
constexpr float LEAST_HINT_SECONDS = 3;

/// An action's id, in braces, is not read: it shows as a key.
float reading_seconds(const std::string& text) {
    int letters = 0;
    bool in_braces = false;
    for (const char letter : text) {
        in_braces = letter == '{' || (in_braces && letter != '}');
        letters += in_braces ? 0 : 1;
    }
    return static_cast<float>(letters) / LETTERS_A_SECOND;
}

} // namespace

void Announcements::Timed::advance(float seconds) {
    age += seconds;
    left = std::max(left - seconds, 0.0F);
}

float Announcements::Timed::opacity() const {
    return ramp(std::min(age, left), 0, SECONDS_FADING);
}

void Announcements::hear(const Event& event) {
    const float reading = reading_seconds(event.text);
    if (event.kind == EventKind::Refused) {
        // It answers a press, so it does not fade in.
        refusal_ = {event.text, reading + REFUSAL_LINGERS, SECONDS_FADING};
    } else if (event.kind == EventKind::Phase && !event.text.empty()) {
        alarm_ = {event.text, reading + PHASE_LINGERS};
    } else if (event.kind == EventKind::Ambush) {
        alarm_ = {"Ambush!", AMBUSH_LINGERS, SECONDS_FADING};
    } else if (event.kind == EventKind::Say && event.voice == Voice::Title) {
        title_ = {event.text, reading + TITLE_LINGERS};
    } else if (event.kind == EventKind::Say && event.voice == Voice::Hint &&
               std::ranges::find(hints_, event.text, &Timed::text) == hints_.end()) {
        hints_.push_back({event.text, reading + HINT_LINGERS});
    }
}

void Announcements::advance(float seconds) {
    if (hints_.size() > HINTS_SHOWN) {
        Timed& oldest = hints_.front();
        oldest.left =
            std::min(oldest.left, std::max(LEAST_HINT_SECONDS - oldest.age, SECONDS_FADING));
    }
    for (std::size_t index = 0; index < std::min(hints_.size(), HINTS_SHOWN); ++index) {
        hints_[index].advance(seconds);
    }
    std::erase_if(hints_, [](const Timed& hint) { return hint.left == 0; });
    title_.advance(seconds);
    alarm_.advance(seconds);
    refusal_.advance(seconds);
}

void Announcements::show(Canvas& canvas, Rect& column) const {
    Rect high = column;
    high.y = std::max(column.y, canvas.area().height * 0.17F);
    if (shows_title()) {
        show_title(canvas, high);
    }
    if (alarm_.left > 0) {
        show_alarm(canvas, high);
    }
    const Rect row = column.cut_bottom(32);
    if (refusal_.left > 0) {
        show_refusal(canvas, row);
    }
}

void Announcements::show_hints(Canvas& canvas, Rect& room) const {
    const bool crowded = layout::crowded(canvas.area());
    const Vec2 padding = crowded ? Vec2{16, 11} : Vec2{26, 15};
    for (std::size_t index = 0; index < std::min(hints_.size(), HINTS_SHOWN); ++index) {
        const Timed& hint = hints_[index];
        const auto fade = canvas.faded(hint.opacity());
        room.cut_bottom(4);
        const Passage words =
            Passage::balanced(canvas, canvas.hints().parts(hint.text),
                              text::WRITING.sized(crowded ? 17 : 21), room.width - 2 * padding.x);
        // It slides in, which draws the eye to the side.
        const float outside = ramp(hint.age, SECONDS_FADING, 0);
        const Rect slip =
            room.cut_bottom(words.size().y + 2 * padding.y).moved({90 * outside * outside, 0});
        canvas.skin(slip, skin::SLIP, tint::WHITE.shaded(0.92F));
        words.show(canvas, slip.inset(padding.x, padding.y));
    }
}

void Announcements::show_title(Canvas& canvas, Rect& column) const {
    const auto fade = canvas.faded(title_.opacity());
    const Rect line = column.cut_top(56).narrowed(900);
    backing(canvas, line.narrowed(520), 0.5F);
    canvas.text(line, title_.text, text::HEADING.sized(46));
    rule(canvas, line.moved({0, 38}).narrowed(380));
    column.cut_top(24);
}

void Announcements::show_alarm(Canvas& canvas, Rect& column) const {
    const auto fade = canvas.faded(alarm_.opacity());
    const Passage words =
        Passage::balanced(canvas, std::array{HintPart{alarm_.text}},
                          text::HEADING.sized(30).tinted(tint::FLAME), layout::BANNER_WIDTH - 60);
    const Rect place = column.cut_top(words.size().y + 8).narrowed(words.size().x);
    const Tint shade = tint::NIGHT.faded(0.7F);
    Rect band = place.inset(-BAND_FADES, -4);
    canvas.wash_across(band.cut_left(BAND_FADES), shade.faded(0), shade);
    canvas.wash_across(band.cut_right(BAND_FADES), shade, shade.faded(0));
    canvas.fill(band, shade);
    words.show(canvas, place);
    rule(canvas, column.cut_top(16).narrowed(std::min(place.width, 300.0F)));
}

void Announcements::show_refusal(Canvas& canvas, Rect row) const {
    const auto fade = canvas.faded(refusal_.opacity());
    const Passage words(canvas, refusal_.text, {.size = 21, .tint = tint::GOLD}, row.width);
    const Rect place = row.cut_bottom(words.size().y).narrowed(words.size().x);
    backing(canvas, place);
    words.show(canvas, place);
}

} // namespace blobber::ui
