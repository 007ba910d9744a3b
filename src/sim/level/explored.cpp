#include "sim/level/explored.h"

#include "sim/scene.h"

namespace blobber {
namespace {

constexpr int SQUARE = 8;
constexpr std::int64_t LOOK_INTERVAL = 15;
constexpr float LOOK_RANGE = 15.0F;
/// A cell is seen when the air this far above its floor is.
constexpr float LOOK_HEIGHT = 1.3F;

std::pair<int, int> square_of(Cell cell) {
    return {cell.y / SQUARE, cell.x / SQUARE};
}

std::uint64_t bit_of(Cell cell) {
    return std::uint64_t{1} << static_cast<unsigned>(cell.y % SQUARE * SQUARE + cell.x % SQUARE);
}

/// A cell that a pillar or a door stands in is seen from its near side.
bool in_sight(const Scene& scene, Vec3 eye, const Span& span) {
    const Layout& layout = scene.level.layout;
    const Vec3 middle = raised(layout.middle(span), LOOK_HEIGHT);
    const Vec2 nearer = direction_of(flat(eye - middle)) * layout.cell_size * 0.45F;
    return glm::distance(eye, middle) <= LOOK_RANGE &&
           scene.space.clear(eye, middle + at_height(nearer, 0));
}

} // namespace

bool Explored::has(Cell cell) const {
    const auto found = cell.x >= 0 && cell.y >= 0 ? squares.find(square_of(cell)) : squares.end();
    return found != squares.end() && (found->second & bit_of(cell)) != 0;
}

void Explored::add(Cell cell) {
    squares[square_of(cell)] |= bit_of(cell);
}

void explore(Scene& scene) {
    if (scene.world.now.count % LOOK_INTERVAL != 1) {
        return;
    }
    const Layout& layout = scene.level.layout;
    const Vec3 eye = scene.world.party.eye();
    const Cell low = layout.cell_at(flat(eye) - LOOK_RANGE);
    const Cell high = layout.cell_at(flat(eye) + LOOK_RANGE);
    Explored& explored = scene.here.explored;
    for (Cell cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            for (const Span& span : layout.spans_in(cell)) {
                if (!explored.has(cell) && in_sight(scene, eye, span)) {
                    explored.add(cell);
                }
            }
        }
    }
}

} // namespace blobber
