// The graph. One way leads from the entrance to the goal, cut into zones by locks. Each zone has a
// branch that ends in what opens the next, so no key can lie behind its own lock.
#include "generate/dungeon/plan.h"

#include "generate/dungeon/growth.h"
#include "generate/picking.h"

#include <numeric>

namespace blobber::generate {
namespace {

constexpr int ROOMS_A_LOCK = 5;
constexpr int ROOMS_A_LOOP = 4;
constexpr int ROOMS_A_SECRET = 7;
/// With fewer loops than this gives, the plan is dropped.
constexpr int MOST_ROOMS_A_LOOP = 7;
constexpr int FEWEST_FOR_A_REFUGE = 9;
constexpr int MOST_LOCKS = 3;
/// In percent.
constexpr int HAS_A_DOOR = 35;
constexpr int BRANCH_GOES_ON = 60;

int most_locks(const DungeonKit& kit) {
    return std::min(MOST_LOCKS, static_cast<int>(kit.keys.size()));
}

class Plotter {
public:
    Plotter(const DungeonBrief& brief, const Theme& theme, const Content& content, Dice& dice)
        : content_{content}, dice_{dice}, growth_{brief.size, theme, content, dice},
          plan_{growth_.plan()}, rooms_{brief.size}, spine_{rooms_ / 2 + 1},
          locks_{std::clamp(rooms_ / ROOMS_A_LOCK, 1, most_locks(content.kits.at(theme.kit)))} {}

    std::optional<Plan> run() {
        if (!lay_spine() || !grow_branches() || !hide_keys() || !hide_secrets() || !close_loops()) {
            return std::nullopt;
        }
        hang_doors();
        return std::move(growth_).finish();
    }

private:
    bool lay_spine() {
        // Keys and levers take turns.
        bool by_key = locks_ == 1 || dice_.percent(50);
        bool laid = growth_.add_entrance();
        for (int room = 1; laid && room < spine_; ++room) {
            const bool rests = room == spine_ - 2 && rooms_ >= FEWEST_FOR_A_REFUGE;
            laid = growth_.add_room(room - 1, room == spine_ - 1 ? RoomUse::Goal
                                              : rests            ? RoomUse::Refuge
                                                                 : RoomUse::Hall);
            if (laid && room * locks_ / (spine_ - 1) > plan_.chambers.back().zone) {
                ++plan_.chambers.back().zone;
                plan_.passages.back().barrier = by_key ? Barrier::Lock : Barrier::Gate;
                prizes_.push_back(by_key ? Prize::Key : Prize::Lever);
                by_key = !by_key;
            }
        }
        return laid;
    }

    /// From the first of the zone's rooms that has space, trying the least `rank` first.
    template <class Rank>
    bool branch(std::optional<int> zone, RoomUse use, Rank rank) {
        std::vector<int> parents(plan_.chambers.size());
        std::iota(parents.begin(), parents.end(), 0);
        std::erase_if(parents, [&](int index) {
            const Chamber& room = plan_.chambers[index];
            return room.zone != zone.value_or(room.zone) || room.use == RoomUse::Secret ||
                   (use != RoomUse::Secret && room.use == RoomUse::Side);
        });
        parents = shuffled(dice_, parents);
        std::ranges::stable_sort(parents, {},
                                 [&](int index) { return rank(plan_.chambers[index]); });
        return std::ranges::any_of(parents, [&](int parent) {
            const bool added = growth_.add_room(parent, use);
            if (added) {
                plan_.chambers.back().detour = plan_.chambers[parent].detour + 1;
            }
            return added;
        });
    }

    bool grow_branches() {
        const auto last_the_entrance = [](const Chamber& room) {
            return room.use == RoomUse::Entrance;
        };
        for (int room = 0; room < rooms_ - spine_ - locks_; ++room) {
            const bool goes_on = room < locks_ || dice_.percent(BRANCH_GOES_ON);
            if (!branch(room % locks_, goes_on ? RoomUse::Hall : RoomUse::Side,
                        last_the_entrance)) {
                return false;
            }
        }
        return true;
    }

    bool hide_keys() {
        const auto first_the_farthest = [](const Chamber& room) {
            return std::pair{-room.detour, room.use != RoomUse::Hall};
        };
        for (int zone = 0; zone < locks_; ++zone) {
            if (!branch(zone, RoomUse::Side, first_the_farthest)) {
                return false;
            }
            plan_.chambers.back().prize = prizes_[zone];
        }
        return true;
    }

    bool hide_secrets() {
        // A bulging cave wall would give a flat one away.
        const auto last_the_caves = [&](const Chamber& room) {
            return content_.materials.at(room.finish->wall).roughness > 0;
        };
        for (int secret = 0; secret <= rooms_ / ROOMS_A_SECRET; ++secret) {
            if (!branch(std::nullopt, RoomUse::Secret, last_the_caves)) {
                return false;
            }
            plan_.passages.back().barrier = Barrier::Secret;
            plan_.chambers.back().spare.clear();
        }
        return true;
    }

    bool close_loops() {
        int loops = 0;
        while (loops < rooms_ / ROOMS_A_LOOP && growth_.add_loop()) {
            ++loops;
        }
        return loops >= std::max(rooms_ / MOST_ROOMS_A_LOOP, 1);
    }

    /// Always where a shrine is, so that nothing looks in on it.
    void hang_doors() {
        const auto is_haven = [&](int room) {
            const RoomUse use = plan_.chambers[room].use;
            return use == RoomUse::Entrance || use == RoomUse::Refuge;
        };
        for (Passage& passage : plan_.passages) {
            const bool built = !plan_.chambers[passage.to].finish->trim.empty();
            if (passage.barrier == Barrier::None &&
                (is_haven(passage.from) || is_haven(passage.to) ||
                 (built && dice_.percent(HAS_A_DOOR)))) {
                passage.barrier = Barrier::Door;
            }
        }
    }

    const Content& content_;
    Dice& dice_;
    Growth growth_;
    Plan& plan_;
    int rooms_;
    /// How many rooms are on the way from the entrance to the goal, with both.
    int spine_;
    int locks_;
    /// By zone.
    std::vector<Prize> prizes_;
};

} // namespace

std::vector<Doorway> Plan::doorways_of(int chamber) const {
    std::vector<Doorway> ways;
    for (const Passage& passage : passages) {
        if (passage.from == chamber || passage.to == chamber) {
            ways.push_back(passage.from == chamber ? passage.near : passage.far);
        }
    }
    return ways;
}

std::optional<Plan> plan_dungeon(const DungeonBrief& brief, const Theme& theme,
                                 const Content& content, Dice& dice) {
    return Plotter{brief, theme, content, dice}.run();
}

} // namespace blobber::generate
