// Times and draws the banners of quests.
#include "ui/hud/quest_banners.h"

#include "ui/hud/layout.h"
#include "ui/hud/sentences.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

namespace blobber::ui {
namespace {

constexpr float BANNER_LETTERS_A_SECOND = 25;
constexpr float BANNER_LINGERS = 3;
/// While another waits, a banner's time runs this much faster. The log and journal keep its words.
constexpr float BANNER_HURRY = 2;
constexpr float BANNER_FADES = 0.4F;
constexpr Vec2 BANNER_PADDING{20, 12};
constexpr float BANNER_LEAD_HEIGHT = 22;
constexpr float BANNER_NAME_HEIGHT = 34;

} // namespace

void QuestBanners::hear(const Event& event) {
    if (quest_news(event.kind).empty()) {
        return;
    }
    if (!waiting_.empty() && waiting_.front().id == event.id) {
        age_ = 0;
    }
    std::erase_if(waiting_, [&event](const Event& each) { return each.id == event.id; });
    waiting_.push_back(event);
}

float QuestBanners::seconds_left() const {
    return static_cast<float>(waiting_.front().text.size()) / BANNER_LETTERS_A_SECOND +
           BANNER_LINGERS - age_;
}

void QuestBanners::advance(float seconds) {
    if (waiting_.empty()) {
        return;
    }
    age_ += seconds * (waiting_.size() > 1 ? BANNER_HURRY : 1);
    if (seconds_left() <= 0) {
        waiting_.pop_front();
        age_ = 0;
    }
}

void QuestBanners::show(const HudFrame& frame, Rect& column) const {
    if (waiting_.empty()) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Event& news = waiting_.front();
    const auto fade = canvas.faded(ramp(std::min(age_, seconds_left()), 0, BANNER_FADES));
    const float width = std::min(
        layout::BANNER_WIDTH, canvas.area().width - 2 * layout::PLATE_WIDTH - 2 * layout::MARGIN);
    const Passage words = Passage::balanced(canvas, std::array{HintPart{news.text}},
                                            text::BODY.sized(19), width - 2 * BANNER_PADDING.x);
    const Rect banner = column
                            .cut_top(words.size().y + BANNER_LEAD_HEIGHT + BANNER_NAME_HEIGHT +
                                     2 * BANNER_PADDING.y)
                            .narrowed(width);
    card(canvas, banner);
    Rect room = banner.inset(BANNER_PADDING.x, BANNER_PADDING.y);
    const Rect lead = room.cut_top(BANNER_LEAD_HEIGHT);
    canvas.text(lead, quest_news(news.kind),
                text::LABEL.sized(17).aligned(Align::Left).tinted(tint::MUTED));
    Passage::prompt(canvas, Action::Journal, "Journal",
                    text::SMALL.sized(15).aligned(Align::Right).tinted(tint::MUTED), lead.width)
        .show(canvas, lead);
    canvas.text(room.cut_top(BANNER_NAME_HEIGHT), name_in(frame.content.quests, news.id),
                text::HEADING.sized(28));
    words.show(canvas, room);
}

} // namespace blobber::ui
