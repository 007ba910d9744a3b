#include "app/soak/checks/auditor.h"

#include "app/soak/checks/bodies.h"
#include "app/soak/checks/ledger.h"
#include "save/invariants.h"

namespace blobber::soak {
namespace {

/// In ticks. They share no factor, so that no check keeps step with a rhythm of the game's.
constexpr int BODIES_EVERY = 7;
constexpr int LEDGER_EVERY = 239;
constexpr int STATE_EVERY = 997;
constexpr int TWIN_EVERY = 251;
/// Long enough for each monster to think twice.
constexpr int TWIN_LIFE = 16;

/// The commonest Commands, which the ledger takes together with the ticks around them.
bool handles_no_item(const Command& command) {
    return std::holds_alternative<command::Steer>(command) ||
           std::holds_alternative<command::Attack>(command) ||
           std::holds_alternative<command::Cast>(command) ||
           std::holds_alternative<command::Wait>(command);
}

} // namespace

void Auditor::begin(const Game& game, Witness& next) {
    next_ = &next;
    booked_ = game.world;
    twin_.reset();
    note(Check::Bodies, check_bodies(game.world, content_), &game);
}

void Auditor::note(Check check, const Result<>& verdict, const Game* game) {
    ++tally_.checks.at(static_cast<std::size_t>(check));
    if (!verdict && !breach_) {
        breach_ =
            Breach{check, verdict.error(), game != nullptr ? std::optional{*game} : std::nullopt};
    }
}

void Auditor::before(const Game& game, const Change& change) {
    next_->before(game, change);
    if (!booked_) {
        booked_ = game.world;
    }
    ticking_ = std::holds_alternative<change::Tick>(change);
    if (ticking_) {
        tally_.*(game.world.party.camp ? &Tally::in_camp : player_) += ONE_TICK;
        if (++ticks_ % TWIN_EVERY == 0) {
            twin_.emplace(game.world, content_);
        }
    } else if (const auto* command = std::get_if<Command>(&change)) {
        tally_.commands.insert(
            std::string{std::visit([](const auto& given) { return given.KIND; }, *command)});
        if (!handles_no_item(*command)) {
            balance(game, nullptr);
            dealing_ = *command;
        }
    }
    if (twin_) {
        twin_->follow(change);
    }
}

void Auditor::after(const Game& game) {
    next_->after(game);
    const World& world = game.world;
    const std::optional<Command> dealt = std::exchange(dealing_, std::nullopt);
    if (dealt || world.slain != booked_->slain || world.level != booked_->level ||
        world.here().corpses.size() != booked_->here().corpses.size()) {
        balance(game, dealt ? &*dealt : nullptr);
        note(Check::Bodies, check_bodies(world, content_), &game);
    }
    if (ticking_) {
        after_tick(game);
    }
}

void Auditor::after_tick(const Game& game) {
    const World& world = game.world;
    note(Check::Bodies,
         ticks_ % BODIES_EVERY == 0 ? check_bodies(world, content_)
                                    : check_party_body(world, content_),
         &game);
    if (ticks_ % LEDGER_EVERY == 0) {
        balance(game, nullptr);
    }
    if (ticks_ % STATE_EVERY == 0) {
        note(Check::State, check_invariants(game, content_), &game);
    }
    if (twin_ && ticks_ % TWIN_EVERY == TWIN_LIFE) {
        note(Check::Caches, twin_->check_against(world), &game);
        twin_.reset();
    }
}

void Auditor::rewound() {
    next_->rewound();
    ++tally_.rewinds;
    booked_.reset();
    twin_.reset();
}

void Auditor::balance(const Game& game, const Command* command) {
    note(Check::Items, check_ledger({*booked_, game.world, content_, command}), &game);
    booked_ = game.world;
}

} // namespace blobber::soak
