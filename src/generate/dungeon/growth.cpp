#include "generate/dungeon/growth.h"

#include "generate/dungeon/casting.h"
#include "generate/picking.h"

namespace blobber::generate {
namespace {

constexpr int DESIGNS_TRIED = 4;
constexpr int PLACES_TRIED = 40;
/// Of this many places that fit, it takes the nearest to the other rooms, so that loops can close.
constexpr int PLACES_COMPARED = 3;
/// In cells.
constexpr int LONGEST_REACH = 11;
constexpr int WIDEST_SIDESTEP = 7;
constexpr int LONGEST_LOOP = 26;
/// What each room that a loop saves walking through is worth, in cells of corridor.
constexpr int WORTH_OF_A_ROOM = 5;
constexpr int SHORTEST_ROUND = 3;
/// In percent.
constexpr int SHARES_A_WALL = 14;
constexpr int RUNS_STRAIGHT = 55;
constexpr int CHANGES_HEIGHT = 70;
constexpr int GOES_DOWN = 62;
/// The lowest and the highest that corridors lead to.
constexpr Vec2 DOORWAY_HEIGHTS{-4 * STOREY, 2 * STOREY};
constexpr int MOST_ROOMS_UNSPARING = 14;

/// For each chamber, how many passages lie between it and `start`.
std::vector<int> steps_from(const Plan& plan, int start) {
    const auto far_off = static_cast<int>(plan.chambers.size());
    std::vector<int> steps(plan.chambers.size(), far_off);
    steps[start] = 0;
    for (int round = 0; round < far_off; ++round) {
        for (const Passage& passage : plan.passages) {
            steps[passage.to] = std::min(steps[passage.to], steps[passage.from] + 1);
            steps[passage.from] = std::min(steps[passage.from], steps[passage.to] + 1);
        }
    }
    return steps;
}

float remoteness(const Plan& plan, const Chamber& chamber) {
    float sum = 0;
    for (const Chamber& other : plan.chambers) {
        sum += glm::distance(other.middle(), chamber.middle());
    }
    return sum;
}

} // namespace

Growth::Growth(int rooms, const Theme& theme, const Content& content, Dice& dice)
    : theme_{theme}, content_{content}, dice_{dice}, thrifty_{rooms > MOST_ROOMS_UNSPARING},
      passages_{shuffled(dice, theme.passages)} {}

bool Growth::add_entrance() {
    std::optional<Chamber> entrance =
        cast_chamber(RoomUse::Entrance, nullptr, plan_, theme_, content_, dice_);
    if (entrance) {
        entrance->placement.cell = (Site::SIZE - entrance->placement.size()) / 2;
        entrance->spare = placed_doorways(*entrance);
        site_.claim(entrance->placement);
        plan_.chambers.push_back(std::move(*entrance));
    }
    return entrance.has_value();
}

float Growth::storeys_for(const Passage& passage) {
    const int most =
        std::min(static_cast<int>(most_rise(passage.bends) / STOREY), thrifty_ ? 1 : 2);
    if (most == 0 || !dice_.percent(CHANGES_HEIGHT)) {
        return 0;
    }
    const float rise = STOREY * static_cast<float>(from_to(dice_, 1, most));
    const Vec2 heights = thrifty_ ? DOORWAY_HEIGHTS / 2.0F : DOORWAY_HEIGHTS;
    const bool down = dice_.percent(GOES_DOWN) ? passage.near.floor - rise >= heights.x
                                               : passage.near.floor + rise > heights.y;
    return down ? -rise : rise;
}

std::optional<Growth::Addition> Growth::try_beside(int parent, Chamber chamber) {
    const Doorway near = any_of(dice_, plan_.chambers[parent].spare);
    const std::vector<Doorway> ways = placed_doorways(chamber);
    Doorway far = any_of(dice_, ways);
    const bool faces = far.outward() == -near.outward();
    if (far.out == near.out) {
        return std::nullopt;
    }
    Cell at = near.cell;
    if (!faces || !dice_.percent(SHARES_A_WALL)) {
        at += near.outward() * from_to(dice_, 3, LONGEST_REACH);
        const int sidestep = from_to(dice_, 3, WIDEST_SIDESTEP);
        if (!faces) {
            at -= far.outward() * sidestep;
        } else if (!dice_.percent(RUNS_STRAIGHT)) {
            at += near.along() * (dice_.percent(50) ? sidestep : -sidestep);
        }
    }
    chamber.placement.cell = at - std::exchange(far.cell, at);
    if (!site_.has_room_for(chamber.placement)) {
        return std::nullopt;
    }
    std::optional<Bends> bends = site_.route(near, far, &chamber.placement);
    if (!bends) {
        return std::nullopt;
    }
    Passage passage{parent, static_cast<int>(plan_.chambers.size()), near, far, std::move(*bends)};
    passage.far.floor = near.floor + storeys_for(passage);
    chamber.placement.floor = passage.far.floor - far.floor;
    chamber.spare = placed_doorways(chamber);
    return Addition{std::move(chamber), std::move(passage)};
}

bool Growth::add_room(int parent, RoomUse use) {
    for (int design = 0; design < DESIGNS_TRIED && !plan_.chambers[parent].spare.empty();
         ++design) {
        std::optional<Chamber> cast =
            cast_chamber(use, &plan_.chambers[parent], plan_, theme_, content_, dice_);
        std::vector<Addition> fitting;
        for (int place = 0; cast && place < PLACES_TRIED && fitting.size() < PLACES_COMPARED;
             ++place) {
            cast->placement.quarter_turns = dice_.below(4);
            if (std::optional<Addition> addition = try_beside(parent, *cast)) {
                fitting.push_back(std::move(*addition));
            }
        }
        if (!fitting.empty()) {
            Addition& best = *std::ranges::min_element(
                fitting, {}, [&](const Addition& each) { return remoteness(plan_, each.chamber); });
            best.chamber.zone = plan_.chambers[parent].zone;
            site_.claim(best.chamber.placement);
            plan_.chambers.push_back(std::move(best.chamber));
            dig(std::move(best.passage));
            return true;
        }
    }
    return false;
}

std::optional<Passage> Growth::best_link(int from, int to) const {
    std::optional<Passage> best;
    for (const Doorway& near : plan_.chambers[from].spare) {
        for (const Doorway& far : plan_.chambers[to].spare) {
            const Cell apart = glm::abs(far.cell - near.cell);
            const std::optional<Bends> bends =
                apart.x + apart.y <= LONGEST_LOOP ? site_.route(near, far) : std::nullopt;
            if (bends && most_rise(*bends) >= std::abs(far.floor - near.floor) &&
                length_of(*bends) <= (best ? length_of(best->bends) : LONGEST_LOOP)) {
                best = {from, to, near, far, *bends};
            }
        }
    }
    return best;
}

bool Growth::add_loop() {
    const std::vector<Chamber>& chambers = plan_.chambers;
    std::optional<Passage> best;
    int best_worth = 0;
    for (int from = 0; from < std::ssize(chambers); ++from) {
        const std::vector<int> steps = steps_from(plan_, from);
        for (int to = 0; to < std::ssize(chambers); ++to) {
            const bool onward =
                std::pair{chambers[from].zone, from} < std::pair{chambers[to].zone, to};
            if (!onward || chambers[to].use == RoomUse::Goal ||
                steps[to] < (chambers.size() > 2 * SHORTEST_ROUND ? SHORTEST_ROUND : 2)) {
                continue;
            }
            std::optional<Passage> link = best_link(from, to);
            // An open loop is a choice of ways, and so is worth more than a shortcut.
            const bool open = chambers[from].zone == chambers[to].zone;
            const int worth = WORTH_OF_A_ROOM * (open ? steps[to] + SHORTEST_ROUND : steps[to]) -
                              (link ? length_of(link->bends) : 0);
            if (link && (!best || worth > best_worth)) {
                link->barrier = open ? Barrier::None : Barrier::Shortcut;
                best = std::move(link);
                best_worth = worth;
            }
        }
    }
    if (best) {
        dig(*best);
    }
    return best.has_value();
}

void Growth::dig(Passage passage) {
    const int zone = thrifty_ ? 0 : plan_.chambers[passage.from].zone;
    passage.finish = &theme_.finishes.at(passages_[zone % passages_.size()]);
    std::erase(plan_.chambers[passage.from].spare, passage.near);
    std::erase_if(plan_.chambers[passage.to].spare,
                  [&](const Doorway& way) { return way.cell == passage.far.cell; });
    site_.claim(passage);
    plan_.passages.push_back(std::move(passage));
}

Plan Growth::finish() && {
    const auto [low, high] = site_.bounds();
    const Cell shift = 1 - low;
    plan_.size = high + shift + 2;
    for (Chamber& chamber : plan_.chambers) {
        chamber.placement.cell += shift;
        chamber.spare.clear();
    }
    for (Passage& passage : plan_.passages) {
        passage.near.cell += shift;
        passage.far.cell += shift;
        for (Cell& bend : passage.bends) {
            bend += shift;
        }
    }
    return std::move(plan_);
}

} // namespace blobber::generate
