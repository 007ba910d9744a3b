// What each room holds for the party: ways in and out, shrines, chests and things to read.
#include "generate/dungeon/locks.h"
#include "generate/picking.h"

namespace blobber::generate {
namespace {

/// From the door of the entrance to the party.
constexpr float DOORSTEP = 1.6F;
/// How many steps of difficulty better a secret's chest is, and the goal's.
constexpr int RICHER = 2;
constexpr int MOST_GOLD = 99'999;
constexpr int NOTES = 2;
/// In percent.
constexpr int HALL_HAS_A_CHEST = 20;

class Outfitter {
public:
    explicit Outfitter(Works& works) : works_{works}, kit_{works.kit} {}

    bool fit(int index) {
        const Chamber& room = works_.plan.chambers[index];
        const bool dead_end = works_.plan.doorways_of(index).size() == 1;
        switch (room.use) {
        case RoomUse::Entrance:
            return open_way_back(room) &&
                   put("entrance-shrine", kit_.shrine, room, room_sign::NOOK) != nullptr;
        case RoomUse::Refuge:
            return put("refuge-shrine", kit_.shrine, room, room_sign::FOCUS) != nullptr &&
                   put("refuge-font", kit_.font, room, room_sign::NOOK) != nullptr;
        case RoomUse::Goal:
            return open_way_on(room) && put_chest(room, room_sign::NOOK, RICHER);
        case RoomUse::Secret:
            return put_chest(room, room_sign::FOCUS, RICHER);
        case RoomUse::Side:
            return put_chest(room, room.prize == Prize::None ? room_sign::FOCUS : room_sign::NOOK,
                             0);
        case RoomUse::Hall:
            return !(dead_end || works_.dice.percent(HALL_HAS_A_CHEST)) ||
                   put_chest(room, room_sign::NOOK, 0);
        }
        return false;
    }

    /// As many as there is wall for.
    void write_notes() {
        std::vector<std::string> notes = shuffled(works_.dice, works_.theme.notes);
        notes.resize(std::min<std::size_t>(notes.size(), NOTES));
        for (const Chamber& room : shuffled(works_.dice, works_.plan.chambers)) {
            const bool smooth = works_.content.materials.at(room.finish->wall).roughness == 0;
            if (Fixture* note = notes.empty() || !smooth
                                    ? nullptr
                                    : put(room.name + "-note", kit_.note, room, ' ')) {
                note->effects.emplace_back(effect::Say{notes.back(), Voice::Note});
                notes.pop_back();
            }
        }
    }

private:
    /// Null if there is no space.
    Fixture* put(const std::string& name, const KitPiece& piece, const Chamber& room, char mark) {
        spot_ = works_.claim_wall(room, mark, room.middle());
        if (!spot_) {
            return nullptr;
        }
        return &(works_.level.fixtures[name] =
                     fixture_of(piece, spot_->backing(piece.type, works_.content)));
    }

    bool open_way_back(const Chamber& room) {
        Fixture* way = put(WAY_BACK, kit_.way_back, room, room_sign::FOCUS);
        if (way != nullptr) {
            way->by_hand = !works_.brief.way_back.empty();
            std::ranges::copy(works_.brief.way_back, std::back_inserter(way->effects));
            works_.level.start = {way->at + at_height(Vec2{spot_->facing} * DOORSTEP, 0), way->yaw};
        }
        return way != nullptr;
    }

    bool open_way_on(const Chamber& room) {
        Fixture* way = put(WAY_ON, kit_.way_on, room, room_sign::FOCUS);
        if (way == nullptr) {
            return false;
        }
        const Effects& asked = works_.brief.way_on;
        std::ranges::copy(asked.empty() ? Effects{effect::Win{kit_.victory}} : asked,
                          std::back_inserter(way->effects));
        if (works_.brief.guardian) {
            // The party keeps the key, so that the door opens again when it comes back.
            lock_with(*way, kit_.guardians_key, works_.content);
        } else {
            way->refusal.clear();
        }
        return true;
    }

    bool put_chest(const Chamber& room, char mark, int richer) {
        Fixture* chest = put(room.name + "-chest", kit_.chest, room, mark);
        if (chest == nullptr) {
            return false;
        }
        chest->loot =
            kit_.loot[std::min<std::size_t>(works_.grade() + richer, kit_.loot.size()) - 1];
        const int mean = kit_.gold * (works_.brief.difficulty + richer);
        if (const int gold = from_to(works_.dice, mean / 2, mean * 3 / 2); gold > 0) {
            chest->holds[works_.content.rules.gold] = std::min(gold, MOST_GOLD);
        }
        return true;
    }

    Works& works_;
    const DungeonKit& kit_;
    /// Of the last thing put.
    std::optional<WallSpot> spot_;
};

} // namespace

bool fit_out(Works& works) {
    if (!bar_passages(works)) {
        return false;
    }
    Outfitter outfitter{works};
    for (int room = 0; room < std::ssize(works.plan.chambers); ++room) {
        if (!outfitter.fit(room)) {
            return false;
        }
    }
    outfitter.write_notes();
    return true;
}

} // namespace blobber::generate
