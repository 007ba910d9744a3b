// Definitions of what levels are built from and furnished with: materials, props and traps.
#pragma once

#include "content/combat.h"

namespace blobber {

struct Material {
    TextureId texture;
    Colour tint{1.0F, 1.0F, 1.0F};
    /// Of the plinths, cornices, edgings and steps that go with it; empty for none.
    MaterialId trim;
    /// How far a wall or ceiling of it bulges, in metres.
    float roughness{};
    /// Out of doors its edge wanders and melts into other such ground, with no corners of cells.
    bool natural = false;
    /// Blades of grass on a floor of it under the sky, from none to a meadow at 1.
    float growth{};
    /// The light that it gives off, as a part of its colour.
    float glow{};
    /// Of open ground on the map, in sRGB. Without one it is drawn as a floor.
    std::optional<Colour> map_colour;
    SoundId step_sound;
    /// Of a shot that ends on it.
    SoundId struck_sound;
};

struct Light {
    /// For a prop's light, in the model's own frame: +Z is its front.
    Vec3 at{};
    /// Linear, times its strength; a torch is about 6 x (1, 0.47, 0.16).
    Colour colour{};
    float range = 9.0F;
};

enum class Blocks : std::uint8_t { Never, Always, UntilOpen };
enum class Shape : std::uint8_t { Box, Cylinder };
/// What using a fixture does to the fixture itself.
enum class Role : std::uint8_t {
    /// Nothing: it can be used again and again, like a plaque.
    Fixture,
    /// Opens and shuts.
    Door,
    /// Opens once, like a chest or a font.
    Once,
    /// Goes to its other position each time.
    Lever,
    /// Goes to its other end, with whoever stands on it. Its origin is the top of its platform.
    Lift,
};
std::span<const std::string_view> names_of(Blocks);
std::span<const std::string_view> names_of(Shape);
std::span<const std::string_view> names_of(Role);

/// A model that can be placed as scenery, or by name as a fixture that moves and is used.
struct PropType {
    std::string name;
    ModelId model;
    /// Width, height and depth, from the middle of its base.
    Vec3 size{1.0F, 1.0F, 1.0F};
    Shape shape = Shape::Box;
    Blocks blocks = Blocks::Never;
    /// Also the colour of its flames.
    std::optional<Light> light;
    /// How far the wind moves its top, in metres.
    float sway{};
    /// Heard near it, without end.
    AmbienceId hum;

    Role role = Role::Fixture;
    /// A secret, which perception can spot.
    bool hidden = false;
    std::string verb = "Use";
    Ticks travel = ONE_TICK;
    SoundId sound;
};

struct TrapType {
    std::string name;
    /// Lies on the floor. Its clip `open`, if it has one, plays as the trap goes off.
    ModelId model;
    /// Stands on the wall at a placed trap's `muzzle`.
    ModelId muzzle_model;
    float senses = 0.9F;
    /// The `disarming` that it takes.
    int difficulty = 1;
    Ticks delay;
    Ticks rearm = ONE_SECOND;
    SoundId warning_sound;
    /// A burst with a colour is drawn as a jet of flame.
    Strike strike;
};

void describe(Fields& fields, Material& material);
void describe(Fields& fields, Light& light);
void describe(Fields& fields, PropType& prop);
void describe(Fields& fields, TrapType& trap);

} // namespace blobber
