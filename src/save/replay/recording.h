// Puts one game on a Tape: where it started, and every change to its World since.
#pragma once

#include "play/playthrough.h"
#include "save/replay/tape.h"

namespace blobber::replay {

class Recording final : public Witness {
public:
    /// The whole World is hashed after this many ticks, and after every Command but a Steer.
    static constexpr int TICKS_A_HASH = 300;

    /// Both must outlive this, and the playthrough must not play on without it.
    Recording(Playthrough& playthrough, Tape& tape, Provenance provenance);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording() override = default;

    /// Hashes the whole World, unless that was done after the last step. Call it as a game ends.
    void seal();

private:
    void before(const Game& game, const Change& change) override;
    void after(const Game& game) override;
    /// A replay goes on from the earlier World as from a loaded save.
    void rewound() override { begin_reel(); }
    void begin_reel();

    const Playthrough& playthrough_;
    Tape& tape_;
    Provenance provenance_;
    bool turn_based_ = false;
    bool sealed_ = true;
    int ticks_to_hash_{};
};

} // namespace blobber::replay
