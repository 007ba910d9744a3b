#include "generate/dungeon/locks.h"

#include "generate/dungeon/carving.h"
#include "generate/picking.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

/// From the face of a wall to the middle of a door in it.
constexpr float REVEAL = 0.45F;
/// A tell is given this far before a secret, and to each side.
constexpr Vec3 NEAR_A_SECRET{2.2F, 1.0F, 2.2F};

class Locksmith {
public:
    explicit Locksmith(Works& works)
        : works_{works}, kit_{works.kit}, fixtures_{works.level.fixtures},
          keys_{shuffled(works.dice, kit_.keys)} {}

    bool bar(const Passage& passage, int number) {
        const int zone = works_.plan.chambers[passage.from].zone;
        switch (passage.barrier) {
        case Barrier::None:
            return true;
        case Barrier::Door:
            hang(fmt::format("door-{}", number), kit_.door, passage);
            return true;
        case Barrier::Lock:
            lock(hang(fmt::format("lock-{}", zone + 1), kit_.lock, passage), keys_[zone]);
            return leave_key(zone);
        case Barrier::Gate:
            return wire(fmt::format("gate-{}", zone + 1), kit_.gate, passage, kit_.gate_lever,
                        prize_room(zone));
        case Barrier::Shortcut:
            return wire(fmt::format("shortcut-{}", number), kit_.shortcut, passage,
                        kit_.shortcut_lever, works_.plan.chambers[passage.to]);
        case Barrier::Secret:
            hide(fmt::format("secret-{}", number), passage);
            return true;
        }
        return false;
    }

private:
    [[nodiscard]] const Chamber& prize_room(int zone) const {
        return *std::ranges::find_if(works_.plan.chambers, [&](const Chamber& room) {
            return room.zone == zone && room.prize != Prize::None;
        });
    }

    /// It faces into the doorway's room.
    Fixture& hang(const std::string& name, const KitPiece& piece, const Passage& passage) {
        const Doorway& way = barred_doorway(passage);
        const bool secret = passage.barrier == Barrier::Secret;
        const bool narrow = secret || passage.barrier == Barrier::Door;
        const Vec2 cells = Vec2{way.cell} + 0.5F + Vec2{narrow ? Cell{} : way.along()} / 2.0F;
        const Vec2 out{way.outward()};
        const Vec2 face = (cells - out / 2.0F) * works_.level.cell_size;
        const float depth = secret ? works_.content.props.at(piece.type).size.z / 2 : REVEAL;
        return fixtures_[name] = fixture_of(
                   piece,
                   {{}, at_height(face + out * depth, way.floor), yaw_along(-way.outward())});
    }

    void lock(Fixture& door, const ItemId& key) const {
        lock_with(door, key, works_.content);
        door.effects.insert(door.effects.begin(), effect::Take{key});
    }

    bool leave_key(int zone) {
        const Chamber& room = prize_room(zone);
        const std::optional<WallSpot> spot =
            works_.claim_wall(room, room_sign::FOCUS, room.middle());
        if (spot) {
            Prop place =
                works_.level.props.emplace_back(spot->backing(kit_.pedestal, works_.content));
            place.at.y += works_.content.props.at(kit_.pedestal).size.y;
            Fixture& stand = fixtures_[fmt::format("key-{}", zone + 1)] =
                fixture_of(kit_.key_stand, place);
            stand.effects.insert(stand.effects.begin(), effect::Give{keys_[zone]});
        }
        return spot.has_value();
    }

    bool wire(const std::string& name, const KitPiece& gate, const Passage& passage,
              const KitPiece& lever, const Chamber& room) {
        hang(name, gate, passage).by_hand = false;
        const bool remote = passage.barrier == Barrier::Gate;
        const std::optional<WallSpot> spot =
            remote ? works_.claim_wall(room, room_sign::FOCUS, room.middle())
                   : works_.claim_wall(room, ' ', Vec2{passage.far.cell} + 1.0F);
        if (spot) {
            Fixture& made = fixtures_[name + "-lever"] =
                fixture_of(lever, spot->backing(lever.type, works_.content));
            made.effects.insert(made.effects.begin(), effect::Move{{name}});
        }
        return spot.has_value();
    }

    void hide(const std::string& name, const Passage& passage) {
        Fixture& wall = hang(name, kit_.secret, passage);
        if (kit_.secret_experience > 0) {
            wall.effects.emplace_back(
                effect::GiveExperience{kit_.secret_experience * works_.grade()});
        }
        const Vec3 before = works_.middle(passage.near.cell - passage.near.outward());
        works_.level.triggers[name + "-tell"] = {
            .zone = Zone{before - NEAR_A_SECRET, before + NEAR_A_SECRET},
            .effects = {effect::Say{any_of(works_.dice, kit_.tells), Voice::Remark}}};
    }

    Works& works_;
    const DungeonKit& kit_;
    std::map<std::string, Fixture>& fixtures_;
    /// By zone.
    std::vector<ItemId> keys_;
};

} // namespace

Fixture fixture_of(const KitPiece& piece, const Prop& place) {
    Fixture fixture{{piece.type, place.at, place.yaw}, piece.name};
    fixture.refusal = piece.refusal;
    fixture.effects = piece.effects;
    return fixture;
}

void lock_with(Fixture& fixture, const ItemId& key, const Content& content) {
    constexpr std::string_view BLANK = "{key}";
    fixture.needs = {condition::Carrying{key}};
    if (const std::size_t blank = fixture.refusal.find(BLANK); blank != std::string::npos) {
        fixture.refusal.replace(blank, BLANK.size(), content.items.at(key).name);
    }
}

bool bar_passages(Works& works) {
    Locksmith locksmith{works};
    int number = 0;
    return std::ranges::all_of(works.plan.passages, [&](const Passage& passage) {
        return locksmith.bar(passage, ++number);
    });
}

} // namespace blobber::generate
