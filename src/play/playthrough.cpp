#include "play/playthrough.h"

#include "play/orders.h"

namespace blobber {
namespace {

/// A press so soon after making camp is the second half of a double click: a quarter of a second.
constexpr Ticks SETTLING_DOWN = WORLD_HOUR;

} // namespace

Playthrough::Playthrough(const Content& content, Game game)
    : content_{&content}, game_{std::move(game)}, assists_{game_.world} {}

bool Playthrough::held() const {
    return game_.held() && submitted_.empty() && !repeat_.held();
}

void Playthrough::steer(Aim aim, Stride stride) {
    game_.choices.aim = {wrap_degrees(aim.yaw), std::clamp(aim.pitch, -MAX_PITCH, MAX_PITCH)};
    stride_ = stride;
    if (stride.moving()) {
        game_.choices.unseen_stride = stride;
    }
}

void Playthrough::press(Press press) {
    game_.choices.presses.push_back(press);
    repeat_.begin(press, game_.world, *content_);
}

void Playthrough::release(Press press) {
    repeat_.end(press);
}

void Playthrough::submit(Command command) {
    submitted_.push_back(std::move(command));
}

void Playthrough::choose_spell(Slot caster, const SpellId& spell) {
    const std::vector<SpellId>& readied = game_.world.party.members.at(caster).readied;
    if (const auto found = std::ranges::find(readied, spell); found != readied.end()) {
        game_.choices.caster = caster;
        game_.choices.spell = static_cast<int>(found - readied.begin());
    }
}

std::optional<Refusal> Playthrough::execute_now(const Command& command) {
    std::optional<Refusal> refused = check(game_.world, *content_, command);
    if (!refused) {
        game_.hourglass.keep(game_.world, aim(), command);
        // What is cast from a screen goes where the camera looks.
        if (std::holds_alternative<command::Read>(command) ||
            std::holds_alternative<command::Cast>(command)) {
            send_steer();
        }
        make(command);
        spend_choices(game_.choices, command);
    }
    const auto* place = std::get_if<command::Place>(&command);
    const bool turns_the_party = (place != nullptr && place->yaw) ||
                                 std::holds_alternative<command::GoTo>(command) ||
                                 std::holds_alternative<command::Steer>(command);
    if (!refused && turns_the_party) {
        game_.choices.aim = game_.world.party.aim;
    }
    choose_rate();
    return refused;
}

std::optional<Refusal> Playthrough::rewind() {
    if (std::optional<Refusal> refused = game_.cannot_rewind()) {
        return refused;
    }
    const Moment moment = game_.hourglass.turn();
    game_.world = *moment.world;
    game_.clock = {.running = false};
    game_.turns = {};
    game_.choices = {.aim = moment.camera,
                     .member = moment.member,
                     .caster = game_.choices.caster,
                     .spell = game_.choices.spell};
    caches_ = {};
    submitted_.clear();
    repeat_ = {};
    flush_put_off_ = false;
    choose_rate();
    if (witness_ != nullptr) {
        witness_->rewound();
    }
    tell({.kind = EventKind::Rewound,
          .actor = ActorId::of(moment.member),
          .amount = game_.hourglass.charges,
          .sound = content_->rules.rewind_sound});
    return std::nullopt;
}

Events Playthrough::take_events() {
    return std::exchange(events_, {});
}

void Playthrough::make(const Change& change) {
    if (witness_ != nullptr) {
        witness_->before(game_, change);
    }
    const std::size_t earlier = events_.size();
    make_change(game_.world, *content_, caches_, change, events_);
    for (const Event& event : std::span{events_}.subspan(earlier)) {
        follow(event);
    }
    if (witness_ != nullptr) {
        witness_->after(game_);
    }
}

void Playthrough::follow(const Event& event) {
    Choices& choices = game_.choices;
    if (event.kind == EventKind::Returned || event.kind == EventKind::Arrived) {
        // A party that has been carried somewhere faces as it does there, and has no orders
        // pending.
        choices = {.aim = game_.world.party.aim, .caster = choices.caster, .spell = choices.spell};
    } else if (event.kind == EventKind::Camped) {
        choices = {.aim = choices.aim, .caster = choices.caster, .spell = choices.spell};
        repeat_ = {};
        game_.hourglass.moments.clear();
    } else if (event.kind == EventKind::Rested) {
        game_.hourglass.charges = content_->rules.hourglass_charges;
    }
}

void Playthrough::take_input() {
    std::vector<Press>& presses = game_.choices.presses;
    while (!presses.empty() && !game_.turns.flush) {
        const Press press = presses.front();
        presses.erase(presses.begin());
        const std::optional<Camp>& camp = game_.world.party.camp;
        if (camp && game_.world.now < camp->since + SETTLING_DOWN) {
            repeat_.end(press);
        } else if (press == Press::ToggleTurns) {
            game_.clock.running = !game_.clock.running;
            game_.clock.carry = 0;
        } else if (camp) {
            repeat_.end(press);
            give(command::Rise{});
        } else {
            act_on(answer(press, game_, *content_));
        }
        choose_rate();
        // A shot loosed on a held clock lands before the next press is looked at.
        if (!presses.empty()) {
            begin_flush_if_held();
        }
    }
    if (!game_.turns.flush) {
        for (const Command& command : std::exchange(submitted_, {})) {
            give(command);
        }
    }
}

void Playthrough::give_standing_orders() {
    while (playing() && !game_.turns.flush) {
        const Answer order = next_standing_order(game_, *content_);
        const std::optional<Slot> acting = repeat_.held() ? game_.acting() : std::nullopt;
        if (!std::holds_alternative<std::monostate>(order)) {
            act_on(order);
        } else if (acting && !waiting_out_a_tap()) {
            give(repeated(*repeat_.held(), *acting));
        } else {
            return;
        }
    }
}

void Playthrough::act_on(const Answer& answer) {
    if (const auto* command = std::get_if<Command>(&answer)) {
        give(*command);
    } else if (const auto* event = std::get_if<Event>(&answer)) {
        tell(*event);
    }
}

void Playthrough::give(const Command& command) {
    std::optional<Refusal> refused = check(game_.world, *content_, command);
    Hourglass hourglass = game_.hourglass;
    if (!refused) {
        hourglass.keep(game_.world, aim(), command);
        send_steer();
        refused = check(game_.world, *content_, command);
    }
    if (refused) {
        const auto* use = std::get_if<command::Use>(&command);
        tell({.kind = EventKind::Refused,
              .id = use != nullptr ? use->fixture.text : "",
              .text = refused->why,
              .sound = refused->sound});
    } else {
        game_.hourglass = std::move(hourglass);
        make(command);
        spend_choices(game_.choices, command);
    }
}

void Playthrough::tell(Event event) {
    event.tick = game_.world.now;
    event.position = game_.world.party.eye();
    events_.push_back(std::move(event));
}

void Playthrough::send_steer() {
    const auto steer = command::Steer::of(game_.choices.aim, stride());
    const Party& party = game_.world.party;
    if (playing() && (steer.aim() != party.aim || steer.stride != party.stride)) {
        make(Command{steer});
    }
}

Stride Playthrough::stride() const {
    if (game_.world.party.camp) {
        return {}; // A stick that is still tilted from choosing to rest must not end it.
    }
    if (stride_.moving()) {
        return stride_;
    }
    return game_.choices.unseen_stride;
}

} // namespace blobber
