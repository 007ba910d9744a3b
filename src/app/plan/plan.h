// A level's plan, drawn from above without OpenGL. The parts are listed in the order of drawing.
#pragma once

#include "app/plan/sheet.h"
#include "content/content.h"
#include "render/art/art.h"

namespace blobber::plan {

/// What is drawn.
struct Subject {
    const Content& content;
    const Level& level;
    const render::Art& art;
    /// The mean colour of each of the art's textures, linear.
    std::vector<Colour> textures;
};

/// A linear colour of the game's, brightened as daylight would.
[[nodiscard]] Ink ink_of(Colour colour);
/// About 1 for what faces up. The light comes from the north-west.
[[nodiscard]] float shade_of(Vec3 normal);

/// Floors, water, rock, ledges and upper layers. Answers the metres between contours, or 0.
int draw_ground(Sheet& sheet, const Subject& subject);
/// Pillars, and the models of props and fixtures.
void draw_scenery(Sheet& sheet, const Subject& subject);
/// The marks and names of fixtures, monsters, traps, triggers and the start.
void draw_things(Sheet& sheet, const Subject& subject);
/// The height of each stretch of level floor, where there is still room.
void draw_floor_heights(Sheet& sheet, const Level& level);
/// The title, coordinates, scale bar and key.
void draw_margins(Sheet& sheet, const Level& level, int contour_step);

} // namespace blobber::plan
