// Draws the strip of turns and the turn controls.
#include "ui/hud/turn_display.h"

#include "ui/hud/landings.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

#include <fmt/format.h>

#include <array>

namespace blobber::ui {
namespace {

constexpr std::size_t TURNS_SHOWN = 5;
constexpr float ENTRY_WIDTH = 54;
/// Of the dots that stand for turns out of sight.
constexpr float BREAK_WIDTH = 18;
constexpr float FACE = 44;
constexpr float STRIP_HEIGHT = 73;
constexpr float CONTROLS_HEIGHT = 38;
constexpr TextStyle CAPTION = text::SMALL.sized(15);
constexpr float DEED_SECONDS = 0.7F;
constexpr float DIMMING_SECONDS = 0.12F;

struct Control {
    std::string_view label;
    Action action;
    Press press;
};
constexpr std::array CONTROLS{Control{"Attack", Action::Attack, Press::Attack},
                              Control{"Cast", Action::Cast, Press::Cast},
                              Control{"Wait", Action::Wait, Press::Wait},
                              Control{"Everybody", Action::Everybody, Press::Everybody},
                              Control{"Leave", Action::TurnMode, Press::ToggleTurns}};

/// Moves an actor's turn up to `place`, if it is in the order and further back.
void bring_up(std::vector<Turn>& turns, ActorId actor, std::size_t place) {
    const auto turn = std::ranges::find(turns, actor, &Turn::actor);
    if (turn != turns.end() && static_cast<std::size_t>(turn - turns.begin()) > place) {
        std::rotate(turns.begin() + static_cast<std::ptrdiff_t>(place), turn, turn + 1);
    }
}

void show_entry(const HudFrame& frame, Rect entry, const Turn& turn, bool acts) {
    Canvas& canvas = frame.canvas;
    const World& world = frame.game.world;
    const Monster* monster =
        turn.actor.is_monster() ? world.find(MonsterId{turn.actor.number}) : nullptr;
    const PortraitId& portrait = monster != nullptr
                                     ? frame.content.monsters.at(monster->type).portrait
                                     : world.party.members.at(turn.actor.number).portrait;
    const bool lit = acts || (monster != nullptr && monster->wind_up);
    const std::string seconds = fmt::format("{:.1f} s", turn.ready_in.seconds());
    canvas.list(
        {capitalised(name_of(world, frame.content, turn.actor)) + ", " + seconds, entry, lit});

    const Rect face = entry.cut_top(FACE).narrowed(FACE);
    if (lit) {
        canvas.glow(face.inset(-24), monster != nullptr ? Tint::of(0xFF3A1E) : tint::FLAME);
    }
    framed(canvas, face.inset(lit ? -3 : 0), picture_of(portrait), lit,
           tint::WHITE.shaded(lit ? 1 : 0.8F));
    if (monster != nullptr) {
        // A foe is marked by a shape as well as by a colour.
        canvas.picture(Rect::around({face.right() - 5, face.y + 6}, {22, 22}), SKULL_PICTURE);
    }
    const Tint side = monster != nullptr ? tint::HARM : tint::BONE;
    std::string_view caption = seconds;
    if (monster != nullptr && monster->wind_up) {
        caption = "casting";
    } else if (acts) {
        caption = monster != nullptr ? "strikes" : "acts";
    } else if (turn.ready_in == Ticks{}) {
        caption = "ready";
    }
    canvas.letter(entry, caption, CAPTION.tinted(lit && monster == nullptr ? tint::GOLD : side));
}

/// A ghost of the member, with what would send them there.
void show_landing(const HudFrame& frame, Rect entry, const Landing& landing) {
    Canvas& canvas = frame.canvas;
    const Member& member = frame.member(landing.member);
    const std::string seconds = fmt::format("{:.1f} s", landing.ready_in.seconds());
    canvas.list({fmt::format("{}: {} after {}", member.name, seconds, landing.deed), entry});
    const Rect face = entry.cut_top(FACE).narrowed(FACE).inset(3);
    canvas.fill(face, tint::MAGIC.faded(0.75F));
    canvas.fill(face.inset(1), tint::NIGHT);
    canvas.picture(face.inset(1), picture_of(member.portrait), tint::MAGIC.faded(0.55F));
    canvas.picture(Rect::around(face.centre() + Vec2{10, 8}, Vec2{30}), picture_of(landing.icon));
    canvas.letter(entry, "→" + seconds, CAPTION.sized(14).tinted(tint::MAGIC));
}

void show_break(Canvas& canvas, Rect place) {
    const Vec2 middle = place.cut_top(FACE).centre();
    for (const float along : {-6.0F, 0.0F, 6.0F}) {
        canvas.disc(middle + Vec2{along, 0}, 1.8F, tint::BONE);
    }
}

/// Under it is the time until something next happens.
void show_hourglass(const HudFrame& frame, Rect place) {
    frame.canvas.picture(place.cut_top(FACE).narrowed(FACE), HOURGLASS_PICTURE);
    if (const std::optional<Ticks> next = next_event_in(frame.game.world)) {
        const std::string seconds = fmt::format("{:.1f} s", next->seconds());
        frame.canvas.letter(place, seconds, CAPTION.tinted(tint::MAGIC));
        frame.canvas.list({"Next event in " + seconds, place});
    }
}

} // namespace

void TurnDisplay::hear(const Event& event) {
    if (event.actor.is_monster() &&
        (event.kind == EventKind::Attack || event.kind == EventKind::WindUp)) {
        deed_ = {event.actor, DEED_SECONDS};
    }
}

void TurnDisplay::advance(const Game& game, float seconds) {
    if (deed_) {
        deed_->seconds_left -= seconds;
        if (deed_->seconds_left <= 0) {
            deed_.reset();
        }
    }
    const float change = seconds / DIMMING_SECONDS;
    dimness_ = std::clamp(dimness_ + (game.held() ? -change : change), 0.0F, 1.0F);
}

void TurnDisplay::show(const HudFrame& frame, Rect& column) const {
    show_order(frame, column.cut_top(STRIP_HEIGHT));
    show_controls(frame, column.cut_bottom(CONTROLS_HEIGHT));
    column = column.inset(0, 4);
}

void TurnDisplay::show_order(const HudFrame& frame, Rect strip) const {
    std::vector<Turn> turns = order(frame.game.world, frame.content);
    const std::optional<Slot> acting = frame.game.acting();
    const ActorId member = acting ? ActorId::of(*acting) : ActorId{};
    const ActorId monster = deed_ ? deed_->actor : ActorId{};
    bring_up(turns, member, 0);
    bring_up(turns, monster, TURNS_SHOWN - 1);
    const std::vector<Landing> previews = landings(frame, turns);
    turns.resize(std::min(turns.size(), TURNS_SHOWN));

    const auto out_of_sight = [&](const Landing& landing) { return landing.place > turns.size(); };
    bool break_due = std::ranges::any_of(previews, out_of_sight);

    constexpr float HOURGLASS = 50;
    strip = strip.narrowed(ENTRY_WIDTH * static_cast<float>(turns.size() + previews.size()) +
                           (break_due ? BREAK_WIDTH : 0) + HOURGLASS + 24);
    frame.canvas.skin(strip, skin::PLAQUE);
    Rect room = strip.inset(12, 6);
    show_hourglass(frame, room.cut_left(HOURGLASS));
    auto preview = previews.begin();
    for (std::size_t place = 0; place < turns.size(); ++place) {
        for (; preview != previews.end() && preview->place == place; ++preview) {
            show_landing(frame, room.cut_left(ENTRY_WIDTH), *preview);
        }
        const Turn& turn = turns.at(place);
        show_entry(frame, room.cut_left(ENTRY_WIDTH), turn,
                   turn.actor == member || turn.actor == monster);
    }
    for (; preview != previews.end(); ++preview) {
        if (out_of_sight(*preview) && std::exchange(break_due, false)) {
            show_break(frame.canvas, room.cut_left(BREAK_WIDTH));
        }
        show_landing(frame, room.cut_left(ENTRY_WIDTH), *preview);
    }
}

void TurnDisplay::show_controls(const HudFrame& frame, Rect row) const {
    constexpr float GAP = 16;
    Canvas& canvas = frame.canvas;
    std::vector<Passage> prompts;
    float width = 0;
    for (const Control& control : CONTROLS) {
        prompts.push_back(Passage::prompt(canvas, control.action, control.label,
                                          text::SMALL.sized(18), row.width));
        width += prompts.back().size().x + GAP;
    }
    const auto fade = canvas.faded(1 - 0.55F * dimness_);
    row = row.narrowed(width);
    canvas.skin(row.inset(-10, 0), skin::PLAQUE);
    for (std::size_t index = 0; index < CONTROLS.size(); ++index) {
        const Control& control = CONTROLS.at(index);
        const Rect place = row.cut_left(prompts.at(index).size().x + GAP);
        const bool enabled = frame.game.held() || control.press == Press::ToggleTurns;
        if (frame.offer(place, std::string(control.label), control.press, enabled)) {
            canvas.glow(place.inset(-12, -4), tint::FLAME.faded(0.5F));
        }
        prompts.at(index).draw(canvas, place);
    }
}

} // namespace blobber::ui
