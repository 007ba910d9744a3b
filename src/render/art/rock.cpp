// A globe of few faces, with its corners knocked in.
#include "render/art/rock.h"

#include "render/art/likeness.h"
#include "render/numbers.h"

namespace blobber::render {
namespace {

constexpr int ROCK_MERIDIANS = 8;
constexpr int ROCK_BANDS = 5;
constexpr Colour ROCK_COLOUR{1.1F, 1.0F, 0.88F};

Vec3 rock_corner(int meridian, int band) {
    const Vec2 down = on_circle(PI * share(band, ROCK_BANDS));
    const Vec2 round =
        on_circle(PI * share(2 * (meridian % ROCK_MERIDIANS) + band, ROCK_MERIDIANS));
    const Vec3 way = at_height(round * down.y, down.x);
    return way * (0.65F + 0.6F * noise(way * 1.7F + 5.0F));
}

} // namespace

Model rock_model(float layer) {
    Model rock;
    const auto add_face = [&](const std::array<Vec3, 3>& corners) {
        const Vec3 normal =
            direction_of(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        if (normal == Vec3{}) {
            return;
        }
        for (const Vec3 corner : corners) {
            rock.mesh.fine.push_back(static_cast<std::uint32_t>(rock.mesh.vertices.size()));
            rock.mesh.vertices.push_back(
                {corner, normal, Vec2{corner.x + corner.z, corner.y} / 3.0F, ROCK_COLOUR, layer});
        }
    };
    for (int band = 0; band < ROCK_BANDS; ++band) {
        for (int meridian = 0; meridian < ROCK_MERIDIANS; ++meridian) {
            const Vec3 east = rock_corner(meridian + 1, band);
            const Vec3 south = rock_corner(meridian, band + 1);
            add_face({rock_corner(meridian, band), east, south});
            add_face({east, rock_corner(meridian + 1, band + 1), south});
        }
    }
    add_far_models(rock.mesh, false);
    rock.bounds = rock.mesh.bounds();
    return rock;
}

} // namespace blobber::render
