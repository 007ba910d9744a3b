// The half of a Playthrough that makes time pass: steps, ticks, flushes and the choice of rate.
#include "play/playthrough.h"
#include "sim/monster/danger.h"

namespace blobber {

void Playthrough::set_playback_rate(Rate rate) {
    playback_rate_ = std::clamp(rate, Rate::of(MIN_PLAYBACK_RATE), Rate::of(MAX_PLAYBACK_RATE));
    choose_rate();
}

void Playthrough::step(std::optional<Ticks> stop_at) {
    const auto may_tick = [&] { return playing() && (!stop_at || game_.world.now < *stop_at); };
    if (!may_tick()) {
        return;
    }
    repeat_.count_step();
    if (const std::optional<Press> advised = assists_.advise(game_, held())) {
        game_.choices.presses.push_back(*advised);
    }
    if (std::exchange(flush_put_off_, false) &&
        (!repeat_.held() || stride().moving() || !game_.choices.presses.empty())) {
        game_.turns.flush = Flush{};
    }
    if (game_.turns.flush) {
        run_flush();
        return;
    }
    take_input();
    give_standing_orders();
    choose_rate();
    const Rate rate = game_.clock.rate();
    for (int due = game_.clock.advance(); due > 0 && may_tick(); --due) {
        give_standing_orders();
        run_tick();
        choose_rate();
        // The clock stops exactly on a ready time: ticks bought at the old rate are dropped.
        if (game_.clock.rate() != rate) {
            break;
        }
    }
    begin_flush_if_held();
}

void Playthrough::run_ticks(Ticks count) {
    const Ticks end = game_.world.now + count;
    flush_put_off_ = false;
    for (take_input(); playing() && game_.turns.flush; take_input()) {
        run_flush();
    }
    while (playing() && game_.world.now < end) {
        repeat_.outlast_tap();
        give_standing_orders();
        run_tick();
    }
    choose_rate();
}

void Playthrough::run_tick() {
    send_steer();
    game_.choices.unseen_stride = {};
    const std::size_t earlier = events_.size();
    make(change::Tick{});
    game_.hourglass.forget_before(game_.world.now - Hourglass::REACH);
    repeat_.watch(game_.world, *content_, std::span{events_}.subspan(earlier));
}

void Playthrough::begin_flush_if_held() {
    // A clock that has stopped for an order about to be given is not held.
    const bool stopped = game_.clock.rate() == Rate{} && !game_.world.here().shots.empty() &&
                         !game_.turns.flush && !game_.order_due();
    flush_put_off_ = stopped && repeat_.may_be_a_tap();
    if (stopped && !repeat_.held()) {
        game_.turns.flush = Flush{};
    }
}

void Playthrough::run_flush() {
    const std::vector<Shot>& shots = game_.world.here().shots;
    Flush& flush = *game_.turns.flush;
    const std::size_t earlier = events_.size();
    for (int due = game_.turns.flush_rate(playback_rate_).buy(flush.carry);
         due > 0 && !shots.empty() && playing(); --due) {
        make(change::FlushTick{});
    }
    repeat_.watch(game_.world, *content_, std::span{events_}.subspan(earlier));
    ++flush.steps;
    if (shots.empty()) {
        game_.turns.flush.reset();
        choose_rate();
    }
}

void Playthrough::choose_rate() {
    GameClock& clock = game_.clock;
    clock.time_scale = game_.world.party.camp ? REST_RATE : Rate{Rate::WHOLE};
    const bool eased =
        !clock.running && assists_.options.ease_tells && tell_under_way(game_.world, *content_);
    const Rate playback = eased ? std::min(playback_rate_, Rate{Rate::WHOLE}) : playback_rate_;
    const Rate rate =
        clock.running ? Rate{} : game_.turns.rate(game_.world, stride().moving(), playback);
    if (std::exchange(clock.stepped_rate, rate) != rate) {
        clock.carry = 0;
    }
}

bool Playthrough::waiting_out_a_tap() const {
    return repeat_.may_be_a_tap() && game_.turn_based() &&
           game_.turns.rate(game_.world, stride().moving(), playback_rate_) == Rate{};
}

} // namespace blobber
