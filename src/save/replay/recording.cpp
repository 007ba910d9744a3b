#include "save/replay/recording.h"

#include "base/field_writer.h"
#include "base/json.h"
#include "save/format.h"

#include <fmt/core.h>

namespace blobber::replay {

Recording::Recording(Playthrough& playthrough, Tape& tape, Provenance provenance)
    : playthrough_{playthrough}, tape_{tape}, provenance_{std::move(provenance)} {
    begin_reel();
    playthrough.set_witness(*this);
}

void Recording::begin_reel() {
    const Game& game = playthrough_.game();
    Value start;
    start["provenance"] = write_fields(provenance_);
    start["hash"] = {hash(game.world)};
    start["save"] = to_save(game, playthrough_.content());
    tape_.begin_reel(fmt::format("{} {}\n", word::GAME, to_json(start)));
    turn_based_ = game.turn_based();
    ticks_to_hash_ = TICKS_A_HASH;
}

void Recording::seal() {
    if (!std::exchange(sealed_, true)) {
        tape_.append(fmt::format("{} {}\n", word::HASH, hash(playthrough_.world())));
    }
    tape_.flush_copy();
    ticks_to_hash_ = TICKS_A_HASH;
}

void Recording::before(const Game& game, const Change& change) {
    if (std::exchange(turn_based_, game.turn_based()) != game.turn_based()) {
        tape_.append(fmt::format("{}\n", turn_based_ ? word::TURNS : word::REAL_TIME));
    }
    tape_.append(step_text(change) + ' ');
    if (const auto* command = std::get_if<Command>(&change); command == nullptr) {
        --ticks_to_hash_;
    } else if (!std::holds_alternative<command::Steer>(*command)) {
        ticks_to_hash_ = 0;
    }
}

void Recording::after(const Game& game) {
    tape_.append(pulse(game.world) + '\n');
    sealed_ = false;
    if (ticks_to_hash_ > 0) {
        return;
    }
    seal();
    if (tape_.reel_is_full()) {
        begin_reel();
    }
}

} // namespace blobber::replay
