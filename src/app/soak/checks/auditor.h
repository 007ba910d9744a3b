// Sees every change to a World, makes each check as often as it is worth, and keeps the first
// breach.
#pragma once

#include "app/soak/checks/copies.h"
#include "app/soak/checks/tally.h"

namespace blobber::soak {

struct Breach {
    Check check{};
    std::string what;
    /// As it stood; nothing at the main menu.
    std::optional<Game> game;
};

class Auditor final : public Witness {
public:
    /// Both must outlive this.
    Auditor(const Content& content, Tally& tally) : content_{content}, tally_{tally} {}

    /// Another game begins. `next` goes on seeing all that this does.
    void begin(const Game& game, Witness& next);
    /// Whose the ticks are from now on.
    void credit(Ticks Tally::*player) { player_ = player; }
    /// Counts a check that was made elsewhere.
    void note(Check check, const Result<>& verdict, const Game* game);
    [[nodiscard]] const std::optional<Breach>& breach() const { return breach_; }

    void before(const Game& game, const Change& change) override;
    void after(const Game& game) override;
    void rewound() override;

private:
    void after_tick(const Game& game);
    void balance(const Game& game, const Command* command);

    const Content& content_;
    Tally& tally_;
    Witness* next_{};
    Ticks Tally::*player_ = &Tally::by_bot;
    std::int64_t ticks_{};
    /// The change under way is a tick, or a Command that is accounted for by itself.
    bool ticking_ = false;
    std::optional<Command> dealing_;
    /// As it was when the ledger was last balanced. After a rewind there is none for a moment.
    std::optional<World> booked_;
    std::optional<Twin> twin_;
    std::optional<Breach> breach_;
};

} // namespace blobber::soak
