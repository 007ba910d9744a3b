// Times speeches, and draws each on a slip with its speaker's face.
#include "ui/hud/speeches.h"

#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

namespace blobber::ui {
namespace {

constexpr float SPEECH_LETTERS_A_SECOND = 18;
constexpr float SPEECH_LINGERS = 3;
/// While another waits, its time runs this much faster.
constexpr float SPEECH_HURRY = 1.4F;
constexpr float SPEECH_FADES = 0.25F;
constexpr float FACE_SIZE = 52;
constexpr float SPEAKER_HEIGHT = 20;
constexpr float SPEECH_PADDING = 12;
constexpr float TAIL_SIZE = 12;

} // namespace

void Speeches::hear(const World& world, const Event& event) {
    if (event.kind == EventKind::Arrived || event.kind == EventKind::Returned) {
        // They would be about a place that is out of sight. The log has them.
        std::erase_if(waiting_, [](const Speech& speech) { return speech.waited; });
        age_ = 0;
    }
    if (event.kind == EventKind::Say && event.voice == Voice::Remark && event.actor.is_member() &&
        std::ranges::count(waiting_, event.text, &Speech::text) == 0) {
        const Member& member = world.party.members.at(event.actor.number);
        add({member.name, picture_of(member.portrait), event.text, event.actor.number});
    }
}

float Speeches::seconds_left() const {
    return static_cast<float>(waiting_.front().text.size()) / SPEECH_LETTERS_A_SECOND +
           SPEECH_LINGERS - age_;
}

void Speeches::advance(float seconds) {
    for (Speech& speech : waiting_) {
        speech.waited = speech.waited || seconds > 0;
    }
    age_ += seconds * (waiting_.size() > 1 ? SPEECH_HURRY : 1);
    if (!waiting_.empty() && seconds_left() <= 0) {
        waiting_.pop_front();
        age_ = 0;
    }
    if (waiting_.empty()) {
        age_ = 0;
    }
}

void Speeches::show(const HudFrame& frame, Rect& column) const {
    if (waiting_.empty()) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Speech& speech = waiting_.front();
    const auto fade = canvas.faded(ramp(std::min(age_, seconds_left()), 0, SPEECH_FADES));
    const TextStyle name = text::LABEL.sized(17).aligned(Align::Left).tinted(tint::GOLD);
    const float trim = FACE_SIZE + 3 * SPEECH_PADDING;
    // Between the log at one side and the hints at the other.
    const Rect room = column.narrowed(std::min(
        layout::BANNER_WIDTH, canvas.area().width - 2 * layout::log(canvas.area()).right()));
    const Passage words =
        Passage::balanced(canvas, std::array{HintPart{speech.text}},
                          text::BODY.sized(20).aligned(Align::Left), room.width - trim);
    const float width =
        std::min(std::max(words.size().x, canvas.width(speech.speaker, name)) + trim, room.width);
    const float height = std::max(words.size().y + SPEAKER_HEIGHT, FACE_SIZE) + 2 * SPEECH_PADDING;
    Rect slip = column.cut_bottom(height + TAIL_SIZE).cut_top(height).narrowed(width);
    if (speech.member) {
        const Vec2 face =
            layout::portrait(
                layout::card(canvas.area(), frame.game.world.party.members.size(), *speech.member))
                .centre();
        slip.x = std::max(std::min(face.x - FACE_SIZE, room.right() - width), room.x);
        const Vec2 root{std::clamp(face.x, slip.x + 2 * TAIL_SIZE, slip.right() - 2 * TAIL_SIZE),
                        slip.bottom() - 2};
        canvas.triangle(root - Vec2{TAIL_SIZE, 0}, root + Vec2{TAIL_SIZE, 0},
                        root + direction_of(face - root) * 2.0F * TAIL_SIZE, tint::BRASS);
    }
    card(canvas, slip);
    Rect inside = slip.inset(SPEECH_PADDING);
    framed(canvas, inside.cut_left(FACE_SIZE).cut_top(FACE_SIZE), speech.portrait, false);
    inside.cut_left(SPEECH_PADDING);
    canvas.letter(inside.cut_top(SPEAKER_HEIGHT), speech.speaker, name);
    words.show(canvas, inside);
}

} // namespace blobber::ui
