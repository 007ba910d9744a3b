// Chooses the sounds that get a caption, and draws them.
#include "ui/hud/captions.h"

#include "audio/placement.h"
#include "sim/actor/order.h"
#include "ui/hud/wording.h"

#include <array>

namespace blobber::ui {
namespace {

constexpr float CAPTION_SECONDS = 3.5F;
constexpr std::size_t MOST_CAPTIONS = 3;
/// In metres: a sound this near has no side.
constexpr float UNDERFOOT = 1.0F;

struct Bearing {
    std::string_view arrow;
    std::string_view words;
};
/// In the order in which yaw grows.
constexpr std::array BEARINGS{Bearing{"↑", "ahead"},  Bearing{"↖", "ahead, left"},
                              Bearing{"←", "left"},   Bearing{"↙", "behind, left"},
                              Bearing{"↓", "behind"}, Bearing{"↘", "behind, right"},
                              Bearing{"→", "right"},  Bearing{"↗", "ahead, right"}};

Bearing bearing_of(const View& view, Vec3 source) {
    const Vec2 toward = flat(source - view.eye);
    if (glm::length(toward) < UNDERFOOT) {
        return {"●", "here"};
    }
    const float turns = wrap_degrees(yaw_of(toward) - view.aim.yaw) / 360 + 1;
    return BEARINGS.at(std::lround(turns * BEARINGS.size()) % BEARINGS.size());
}

/// Empty for a sound that warns of nothing, such as the party's own.
std::string words_for(const World& world, const Content& content, const Event& event) {
    const Level& level = level_of(world, content);
    const auto foe = [&](std::string_view does) {
        return event.actor.is_monster() ? name_of(world, content, event.actor).append(does) : "";
    };
    switch (event.kind) {
    case EventKind::Notice:
        return foe(" cries out");
    case EventKind::Attack:
        return foe(" attacks");
    case EventKind::WindUp:
        return foe(content.spells.contains({event.id})
                       ? " prepares " + content.spells.at({event.id}).name
                       : " gathers a spell");
    case EventKind::Ambush:
        return foe(" springs out");
    case EventKind::Fled:
        return foe(" runs off");
    case EventKind::Alarm:
        return foe(" calls for help");
    case EventKind::Crash:
        return foe(" crashes");
    case EventKind::Phase:
        return foe(" roars");
    case EventKind::Staggered:
        return event.id.empty() ? "" : "A spell breaks";
    case EventKind::Summoned:
        return foe(" rises");
    case EventKind::Death:
        return foe(" dies");
    case EventKind::Spotted:
        return "Spotted: " + event.text;
    case EventKind::Disarmed:
        return "A trap clicks shut";
    case EventKind::Shrine:
        return "A shrine chimes";
    case EventKind::TrapWarning:
        return "A trap stirs";
    case EventKind::TrapFired:
        return "A trap goes off";
    case EventKind::Fixture:
        if (const auto found = level.fixtures.find(event.id);
            found != level.fixtures.end() && !event.sound.empty()) {
            const PropType& type = content.props.at(found->second.type);
            const std::string& own = found->second.name;
            return (own.empty() ? type.name : own) +
                   (type.role == Role::Fixture ? " sounds" : " moves");
        }
        return {};
    default:
        return {};
    }
}

} // namespace

void Captions::hear(const World& world, const Content& content, const Event& event) {
    std::string text = capitalised(words_for(world, content, event));
    if (text.empty() || glm::distance(event.position, world.party.eye()) > EARSHOT) {
        return;
    }
    std::erase_if(captions_, [&text](const Caption& caption) { return caption.text == text; });
    if (captions_.size() == MOST_CAPTIONS) {
        captions_.erase(captions_.begin());
    }
    captions_.push_back({std::move(text), event.position, CAPTION_SECONDS});
}

void Captions::advance(float seconds) {
    for (Caption& caption : captions_) {
        caption.seconds_left -= seconds;
    }
    std::erase_if(captions_, [](const Caption& caption) { return caption.seconds_left <= 0; });
}

void Captions::show(const HudFrame& frame, Rect column) const {
    Canvas& canvas = frame.canvas;
    const TextStyle style = text::SMALL.sized(19);
    for (const Caption& caption : captions_) {
        const auto fade = canvas.faded(ramp(caption.seconds_left, 0, 0.5F));
        const Bearing bearing = bearing_of(frame.view, caption.source);
        const std::string words = caption.text + " (" + std::string(bearing.words) + ')';
        Rect row = column.cut_bottom(30).inset(0, 1).narrowed(
            std::min(canvas.width(words, style) + 50, column.width));
        canvas.pill(row, tint::NIGHT.faded(0.82F));
        row = row.inset(8, 0);
        canvas.letter(row.cut_left(24), bearing.arrow,
                      {.size = 20, .tint = tint::GOLD, .bold = true});
        canvas.text(row, words, style);
    }
}

} // namespace blobber::ui
