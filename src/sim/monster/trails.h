// What each kind of mover can cross, and the distance fields to the party that they share.
#pragma once

#include "sim/space/distance_field.h"
#include "sim/space/space.h"

namespace blobber {

/// A way of moving. Sizes are rounded up to a few classes, so that a crowd shares few fields.
struct Gait {
    int radius_class{};
    int height_class{};
    bool flies = false;
    bool opens_doors = false;
    bool shuns_traps = false;

    [[nodiscard]] static Gait of(const Monster& monster, const MonsterType& type);
    auto operator<=>(const Gait&) const = default;
};

/// Noise goes wherever there is air, and stops at a shut door.
inline constexpr Gait GAIT_OF_NOISE{.radius_class = 1, .height_class = 1, .flies = true};

/// An armed trap, and how near it senses.
struct Hazard {
    Vec3 place{};
    float radius{};
    bool operator==(const Hazard&) const = default;
};

/// Whether a monster with hands can open it: it needs nothing, does nothing else and is no secret.
[[nodiscard]] bool is_plain_door(const Content& content, const Fixture& fixture);

class Trails {
public:
    /// Forgets the fields if the level, the party's span, a door or a trap has changed since the
    /// last call.
    void follow(const World& world, const Content& content);

    /// Built when first asked for.
    [[nodiscard]] const DistanceField& field_for(const Gait& gait);

    /// What a link into span `to` costs, in centimetres; nothing if it cannot be crossed.
    [[nodiscard]] std::optional<int> toll(const Gait& gait, const Link& link, int to) const;

    [[nodiscard]] std::span<const Hazard> hazards() const { return hazards_; }

    /// For a search whose result is taken at once.
    [[nodiscard]] DistanceField& scratch() { return scratch_; }

private:
    struct Trail {
        DistanceField field;
        bool fresh = false;
    };

    void survey(const Content& content, const Level& level);

    const Layout* layout_{};
    /// A floor may be given the memory of one that is gone, so an address does not tell them apart.
    LevelId level_;
    std::vector<int> goals_;
    bool aloft_ = false;
    /// For each obstacle: whether it is a door that stands open, and whether a plain one.
    std::vector<bool> open_;
    std::vector<bool> plain_;
    std::vector<Hazard> hazards_;
    /// For each span, whether its middle is on a hazard.
    std::vector<bool> trapped_;
    std::map<Gait, Trail> trails_;
    DistanceField scratch_;
};

} // namespace blobber
