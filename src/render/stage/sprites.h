// Small figures of light and shade, from which every flame, spark, trail and shadow is made.
#pragma once

#include "render/view.h"

#include <array>
#include <cstdint>
#include <vector>

namespace blobber::render {

/// In the order of sprite.frag, which draws them.
enum class Figure : std::uint8_t {
    /// Soft and round.
    Blob,
    /// A flame's, round at its start and pointed at its end.
    Tongue,
    /// A crystal with hard facets.
    Shard,
    /// Even from end to end, so that many join into one.
    Line,
    /// Four thin points.
    Star,
    /// Light at its rim; it covers with its middle.
    Hole,
    /// Six barbed arms.
    Flake,
    /// Floor about to be struck. Its place is in metres: inside its edge, and behind its fill.
    Ground,
    /// Stands on that edge, and fades toward its top, where y is 1.
    Fence,
    /// A ragged blot with specks round it, and the same with a soft edge.
    Splat,
    Smear,
};

struct SpriteVertex {
    Vec3 position{};
    /// From -1 to 1 across the figure, and then its Figure, plus a fraction that varies it.
    Vec3 place{};
    /// The light that it adds, and how much of what is behind it that it hides.
    glm::vec4 colour{};
};

/// What some sprites ask of the eye and of the graphics card.
struct Burden {
    /// Their area, in screens.
    float screens{};
    /// The light that they add, averaged over the screen.
    float glare{};
};

class Sprites {
public:
    struct Corner {
        Vec3 position{};
        Vec2 place{};
    };

    /// Vertices that are drawn together.
    struct Batch {
        std::size_t first{};
        std::size_t count{};
        bool only_blobs = false;
    };

    explicit Sprites(const View& view) : eye_{view.eye}, forward_{view.aim.direction()} {}

    /// A figure drawn out between two points. Near the eye it narrows, and at last fades.
    void draw(Figure figure, Vec3 from, Vec3 to, float radius, Colour light, float cover = 0.0F);
    /// A figure that faces the eye, turned by `radians`.
    void sign(Figure figure, Vec3 at, float radius, float radians, Colour light,
              float cover = 0.0F);
    /// A ball of light. It is drawn from its near side, so that walls do not slice it.
    void glow(Vec3 at, float radius, Colour light);
    /// A blob drawn out between two points.
    void streak(Vec3 from, Vec3 to, float radius, Colour light, float cover = 0.0F);
    /// A ball of something that hides what is behind it.
    void cloud(Vec3 at, float radius, Colour colour, float cover);
    /// A figure that lies on a surface, with these half axes.
    void stain(Vec3 at, Vec3 across, Vec3 along, Colour light, float cover,
               Figure figure = Figure::Blob);
    /// A figure stretched between any four corners, in order round it. `variety` is below 1.
    void sheet(Figure figure, const std::array<Corner, 4>& corners, Colour light, float cover,
               float variety = 0.0F);
    /// A circle of light that lies level.
    void ring(Vec3 middle, float radius, float thickness, Colour light);

    /// Has those from the vertex `first` on drawn before all the rest.
    void lay_beneath(std::size_t first);
    /// Shrinks those toward the eye, which keeps their places in the picture.
    void bring_nearer(std::size_t first, float scale);

    /// Of those from the vertex `first` on.
    [[nodiscard]] Burden burden(std::size_t first) const;
    /// Drops the last of those, and dims the rest, until they ask no more than `most`.
    void restrain(std::size_t first, Burden most);

    [[nodiscard]] Vec3 eye() const { return eye_; }
    /// Six for each figure.
    [[nodiscard]] const std::vector<SpriteVertex>& vertices() const { return vertices_; }
    /// All of them, in order. Blobs are apart wherever there is enough of them to be worth it.
    [[nodiscard]] std::vector<Batch> batches() const;

private:
    [[nodiscard]] Burden burden_of_quad(std::size_t first) const;

    Vec3 eye_;
    Vec3 forward_;
    std::vector<SpriteVertex> vertices_;
};

} // namespace blobber::render
