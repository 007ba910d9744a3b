// Chooses what the strip shows, and gives things up until it fits.
#include "base/overloaded.h"
#include "ui/hud/turn_strip.h"

namespace blobber::ui {
namespace {

constexpr std::size_t TURNS_SHOWN = 5;
constexpr float DOTS_WIDTH = 18;
constexpr float COUNT_WIDTH = 30;

/// Moves an actor's turn up to `place`, if it is in the order and further back.
void bring_up(std::vector<Turn>& turns, ActorId actor, std::size_t place) {
    const auto turn = std::ranges::find(turns, actor, &Turn::actor);
    if (turn != turns.end() && static_cast<std::size_t>(turn - turns.begin()) > place) {
        std::rotate(turns.begin() + static_cast<std::ptrdiff_t>(place), turn, turn + 1);
    }
}

/// `extras` is how many wind-ups beyond the first turns may have an entry.
std::vector<strip::Piece> pieces_of(std::span<const strip::Entry> entries,
                                    std::span<const Landing> previews, std::size_t extras) {
    std::vector<strip::Piece> pieces;
    bool skipped = false;
    int crowded_out = 0;
    const auto add = [&](strip::Piece piece) {
        if (std::exchange(skipped, false)) {
            pieces.emplace_back(strip::Gap{});
        }
        pieces.push_back(std::move(piece));
    };
    for (std::size_t place = 0; place <= entries.size(); ++place) {
        for (const Landing& landing : previews) {
            if (landing.place == place) {
                add(landing);
            }
        }
        if (place == entries.size()) {
            break;
        }
        const strip::Entry& entry = entries[place];
        if (place < TURNS_SHOWN || entry.targeted) {
            add(entry);
        } else if (entry.intent && extras > 0) {
            --extras;
            add(entry);
        } else {
            skipped = true;
            crowded_out += entry.intent ? 1 : 0;
        }
    }
    if (crowded_out > 0) {
        pieces.emplace_back(strip::Gap{crowded_out});
    }
    return pieces;
}

/// The soonest first. The target's is written out on its plate, so it comes last.
void widen(std::vector<strip::Piece>& pieces, float width) {
    for (const bool targets : {false, true}) {
        for (strip::Piece& piece : pieces) {
            if (auto* entry = std::get_if<strip::Entry>(&piece);
                entry != nullptr && entry->intent && entry->targeted == targets) {
                entry->wide = strip::width_of(pieces) + strip::INTENT_WIDTH <= width;
            }
        }
    }
}

} // namespace

float strip::width_of(const Piece& piece) {
    return std::visit(
        Overloaded{[](const Entry& entry) { return ENTRY_WIDTH + (entry.wide ? INTENT_WIDTH : 0); },
                   [](const Landing&) { return ENTRY_WIDTH; },
                   [](const Gap& gap) { return gap.crowded_out > 0 ? COUNT_WIDTH : DOTS_WIDTH; }},
        piece);
}

float strip::width_of(std::span<const Piece> pieces) {
    float width = HOURGLASS_WIDTH + 2 * PADDING;
    for (const Piece& piece : pieces) {
        width += width_of(piece);
    }
    return width;
}

std::vector<strip::Piece> line_up(const HudFrame& frame, ActorId striker, const Monster* target,
                                  float width) {
    const World& world = frame.game.world;
    std::vector<Turn> turns = order(world, frame.content);
    const std::optional<Slot> acting = frame.game.acting();
    const ActorId member = acting ? ActorId::of(*acting) : ActorId{};
    bring_up(turns, member, 0);
    bring_up(turns, striker, TURNS_SHOWN - 1);
    std::vector<strip::Entry> entries;
    std::size_t winding = 0;
    for (const Turn& turn : turns) {
        const Monster* monster = world.creature(turn.actor);
        entries.push_back({turn, monster, turn.actor == member || turn.actor == striker,
                           monster != nullptr && monster == target,
                           monster != nullptr ? intent_of(frame, *monster) : std::nullopt});
        winding += entries.back().intent ? 1 : 0;
    }

    // The ghosts give way to a wind-up, and after them the latest wind-ups.
    std::vector<strip::Piece> pieces = pieces_of(entries, landings(frame, turns), winding);
    if (strip::width_of(pieces) + (winding > 0 ? strip::INTENT_WIDTH : 0) > width) {
        auto extras = std::min(winding, static_cast<std::size_t>(width / strip::ENTRY_WIDTH));
        pieces = pieces_of(entries, {}, extras);
        while (extras > 0 && strip::width_of(pieces) > width) {
            pieces = pieces_of(entries, {}, --extras);
        }
    }
    widen(pieces, width);
    return pieces;
}

} // namespace blobber::ui
