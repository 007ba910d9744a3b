// One frame's moving things, worked out with no OpenGL: posed models, sprites and lights.
#pragma once

#include "render/light/probes.h"
#include "render/looks/style.h"
#include "render/scene/scene.h"
#include "render/stage/sight.h"
#include "render/stage/sprites.h"

namespace blobber::render {

/// A model that goes about, lit from the probes.
struct Puppet {
    const Model* model{};
    std::vector<glm::mat4> skin;
    Probe light;
    /// Multiplies its colours.
    Colour tint{1.0F};
    /// Added to it as it is hit.
    Colour flash{};
    /// The light of its afflictions.
    Colour wash{};
    /// It is seen through, and this is how much of it there is, from 0 to 1.
    std::optional<float> spectre;
    /// From 0 to 1: how much it is picked out from the room by a rim and a key light, and by its
    /// glowing parts. The dead have none.
    float presence = 1.0F;
    /// How far away it counts as, in choosing its detail.
    float remoteness{};
    /// So many are nearer, and hide it, that it is drawn a step coarser.
    bool in_a_crowd = false;
};

/// A fixture or a trap: it moves in its place, so its light is baked.
struct Fitting {
    const Model* model{};
    Vec3 at{};
    float yaw{};
    std::string name;
    /// One of the two.
    const Fixture* fixture{};
    const PlacedTrap* trap{};

    [[nodiscard]] float rise() const { return fixture != nullptr ? fixture->rise : 0.0F; }
};

[[nodiscard]] std::vector<Fitting> find_fittings(const Level& level, const Content& content,
                                                 const Art& art);

struct PosedFitting {
    /// Which of the level's Fittings.
    std::size_t index{};
    std::vector<glm::mat4> skin;
    float distance{};
};

struct Stage {
    const World& world;
    const Content& content;
    const Level& level;
    const Art& art;
    const Scene& scene;
    const View& view;
    const Sight& sight;
    const Probes& probes;
    Daylight daylight = daylight_at(level.atmosphere, world.now);

    std::vector<Puppet> puppets;
    std::vector<PosedFitting> fittings;
    Sprites sprites{view};
    /// They cast no shadows, so their ranges are short.
    std::vector<Light> lights;

    [[nodiscard]] Probe light_at(Vec3 point) const { return probes.at(point, daylight); }
};

class Footprints;

/// The most that shots, patches and flourishes together may ask.
inline constexpr Burden MOST_MAGIC{.screens = 5.0F, .glare = 0.22F};

/// The living, the dead, and servants.
void stage_monsters(Stage& stage);
void stage_fittings(Stage& stage, const std::vector<Fitting>& fittings);
void stage_tells(Stage& stage, Footprints& footprints);
/// They lie beneath every other sprite.
void stage_stains(Stage& stage);
void stage_marks(Stage& stage);
void stage_finds(Stage& stage);
void stage_fires(Stage& stage, const std::vector<Fire>& fires);
/// The level's motes, and rain.
void stage_air(Stage& stage);
/// The next four, within `MOST_MAGIC`.
void stage_magic(Stage& stage);
void stage_shots(Stage& stage);
void stage_hands(Stage& stage);
void stage_patches(Stage& stage);
void stage_flourishes(Stage& stage);

/// On the floor under `feet`.
void add_shadow(Stage& stage, Vec3 feet, float radius, float darkness);
/// Of a monster that is winding up or rushing, and is drawn at `body`.
void add_effort(Stage& stage, const Monster& monster, const Body& body, Vec3 hand);
void add_web(Stage& stage, const Patch& patch, float vigour);
void mark_lurker(Stage& stage, const Body& body);
void hint_at_hidden(Stage& stage, const Monster& monster);

/// What it is winding up or rushing with, always with a colour.
[[nodiscard]] Strike coming_strike(const Stage& stage, const Monster& monster);

[[nodiscard]] Vec3 floor_under(const Stage& stage, Vec3 point);
/// Whether something can stand about there.
[[nodiscard]] bool has_floor(const Stage& stage, Vec3 point);
/// About as much as falls on a surface there, for a sprite that gives no light of its own.
[[nodiscard]] Colour light_upon(const Stage& stage, Vec3 point, Vec3 normal);
/// From the line of a shot along `direction`, to the hand on that side which lets it go.
[[nodiscard]] Vec3 hand_offset(const View& view, Vec3 direction, float side);

} // namespace blobber::render
