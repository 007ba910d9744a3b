// The fights: a troop for each room, drawn until its share of the budget is spent.
#include "generate/dungeon/works.h"
#include "generate/picking.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

constexpr int MOST_IN_A_FIGHT = 7;
constexpr int FOR_A_NEW_TROOP = 1000;
/// In cells. Monsters keep so far from the doorway that the party comes in by, if the room allows.
constexpr float BREATHING_SPACE = 4.5F;
/// In percent: of the kit's `fight`, and then of rooms.
constexpr int PRIZE_SHARE = 125;
constexpr int GOAL_SHARE = 160;
constexpr int ESCORT_SHARE = 60;
constexpr int SMALLEST_SHARE = 65;
constexpr int LARGEST_SHARE = 125;
constexpr int QUIET_HALLS = 15;
constexpr int PATROLS = 30;

class Quartermaster {
public:
    explicit Quartermaster(Works& works) : works_{works} {}

    bool man(int index) {
        const Chamber& room = works_.plan.chambers[index];
        const bool guarded = room.use == RoomUse::Goal && works_.brief.guardian;
        const int share = guarded ? ESCORT_SHARE : share_of(room);
        if (share == 0) {
            return true;
        }
        find_posts(index);
        if (guarded && !post_guardian(room)) {
            return false;
        }
        const Troop& troop = *draw_troop(works_.theme.troops);
        const DungeonKit& kit = works_.kit;
        int budget = (kit.fight + kit.fight_step * (works_.grade() - 1)) * share / 100;
        const std::optional<Vec3> beat =
            troop.vigil == Vigil::Awake ? beat_from(index) : std::nullopt;
        for (int count = 1; count <= MOST_IN_A_FIGHT; ++count) {
            const auto* drawn = by_weight(works_.dice, troop.monsters, [&](const auto& entry) {
                // The last may overdraw by up to half of its worth.
                return count == 1 || worth_of(entry.first) <= 2 * budget ? entry.second : 0;
            });
            PlacedMonster* monster =
                drawn == nullptr ? nullptr
                                 : post(fmt::format("{}-{}", room.name, count), drawn->first, room);
            if (monster == nullptr) {
                break;
            }
            budget -= worth_of(drawn->first);
            monster->vigil =
                works_.content.monsters.at(drawn->first).fights() ? troop.vigil : Vigil::Awake;
            if (beat && count == 1) {
                monster->patrol = {monster->at, *beat};
                monster->band.clear();
            }
        }
        return true;
    }

private:
    [[nodiscard]] int worth_of(const MonsterTypeId& type) const {
        return std::max(works_.content.monsters.at(type).experience, 1);
    }

    int share_of(const Chamber& room) {
        if (room.use == RoomUse::Goal) {
            return GOAL_SHARE;
        }
        if (room.prize != Prize::None) {
            return PRIZE_SHARE;
        }
        // Never two quiet halls running.
        was_quiet_ = room.use == RoomUse::Hall && !was_quiet_ && works_.dice.percent(QUIET_HALLS);
        const bool held = room.use == RoomUse::Side || (room.use == RoomUse::Hall && !was_quiet_);
        return held
                   ? std::clamp(SMALLEST_SHARE / 2 + room.area() / 2, SMALLEST_SHARE, LARGEST_SHARE)
                   : 0;
    }

    /// One that suits the difficulty, and for choice one that has been met least.
    const Troop* draw_troop(const std::vector<Troop>& troops) {
        const Troop* drawn = by_weight(works_.dice, troops, [&](const Troop& troop) {
            const auto met = std::ranges::count(met_, &troop);
            return troop.include(works_.grade()) ? 1 + FOR_A_NEW_TROOP / (1 + 4 * met * met) : 0;
        });
        return met_.emplace_back(drawn);
    }

    /// The best last: round a spot on the far side of the room.
    void find_posts(int index) {
        const Chamber& room = works_.plan.chambers[index];
        door_ = Vec2{works_.plan.way_into(index).cell} + 0.5F;
        const auto from_the_door = [&](Cell cell) { return glm::distance(Vec2{cell}, door_); };
        posts_.clear();
        perches_.clear();
        room.each_cell([&](Cell cell, Cell own) {
            if (room.design->mark(own) == room_sign::PERCH) {
                perches_.push_back(cell);
            } else if (works_.is_free(cell)) {
                posts_.push_back(cell);
            }
        });
        std::ranges::stable_sort(perches_, {}, from_the_door);
        std::erase_if(perches_, [&](Cell cell) { return from_the_door(cell) < BREATHING_SPACE; });
        posts_ = shuffled(works_.dice, posts_);
        const Vec2 heart = room.middle() + (room.middle() - door_) * works_.dice.between(0, 0.5F);
        std::ranges::stable_sort(posts_, std::greater{}, [&](Cell cell) {
            return std::pair{from_the_door(cell) < BREATHING_SPACE,
                             static_cast<int>(glm::distance(Vec2{cell} + 0.5F, heart) / 3)};
        });
    }

    /// Null if the room is full.
    PlacedMonster* post(const std::string& name, const MonsterTypeId& id, const Chamber& room) {
        const MonsterType& type = works_.content.monsters.at(id);
        const bool shoots = type.stand_off > 2 * works_.level.cell_size;
        std::vector<Cell>& cells = shoots && !perches_.empty() ? perches_ : posts_;
        const auto found = std::find_if(cells.rbegin(), cells.rend(), [&](Cell cell) {
            return works_.headroom(cell) > type.height.y;
        });
        if (found == cells.rend()) {
            return nullptr;
        }
        const Cell cell = *found;
        std::erase(perches_, cell);
        std::erase_if(posts_,
                      [&](Cell other) { return glm::distance(Vec2{other}, Vec2{cell}) < 1.2F; });
        works_.take(cell, cell);
        works_.visits.push_back(cell);
        const Cell looks = works_.dice.percent(50) ? step_toward(door_ - Vec2{cell})
                                                   : step_toward(room.middle() - Vec2{cell});
        return &(
            works_.level.monsters[name] = {
                .type = id, .at = works_.middle(cell), .yaw = yaw_along(looks), .band = room.name});
    }

    bool post_guardian(const Chamber& room) {
        const Troop& troop = *draw_troop(works_.theme.guardians);
        const auto* drawn =
            by_weight(works_.dice, troop.monsters, [](const auto& entry) { return entry.second; });
        PlacedMonster* guardian = post("guardian", drawn->first, room);
        if (guardian != nullptr) {
            guardian->on_death = {effect::Give{works_.kit.guardians_key}};
        }
        return guardian != nullptr;
    }

    /// Now and then, the far end of an open passage, for one of the room's monsters to walk to.
    std::optional<Vec3> beat_from(int index) {
        for (const Passage& passage : works_.plan.passages) {
            if (passage.to == index && passage.barrier == Barrier::None && !passage.bends.empty() &&
                works_.dice.percent(PATROLS)) {
                return works_.middle(passage.bends.front());
            }
        }
        return std::nullopt;
    }

    Works& works_;
    std::vector<const Troop*> met_;
    bool was_quiet_ = false;
    /// These three are of the room in hand, in cells.
    Vec2 door_{};
    std::vector<Cell> posts_;
    std::vector<Cell> perches_;
};

} // namespace

bool post_monsters(Works& works) {
    Quartermaster quartermaster{works};
    for (int room = 1; room < std::ssize(works.plan.chambers); ++room) {
        if (!quartermaster.man(room)) {
            return false;
        }
    }
    return true;
}

} // namespace blobber::generate
