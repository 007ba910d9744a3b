// Zooms and pans the map by keys, pad and pointer.
#include "ui/map/lens.h"

namespace blobber::ui {
namespace {

/// In units a metre.
constexpr std::array ZOOMS{0.15F, 0.3F, 0.6F, 1.2F, 2.5F, 4.5F, 7.0F, 11.0F, 17.0F, 26.0F};
constexpr int NEAREST_ZOOM = static_cast<int>(ZOOMS.size()) - 1;
/// The map opens no further out than this one.
constexpr int USUAL_ZOOM = 6;
constexpr float PAN_UNITS = 32;

/// The nearest, down to `least`, at which so many metres fit in `size`.
int zoom_to_fit(Vec2 metres, Vec2 size, int least) {
    int zoom = NEAREST_ZOOM;
    while (zoom > least && glm::any(glm::greaterThan(metres * ZOOMS.at(zoom), size))) {
        --zoom;
    }
    return zoom;
}

/// How far from the party anything is explored, looking no further than `reach`.
Vec2 explored_extent(const Layout& layout, const World& world, Vec2 reach) {
    const Vec2 party = flat(world.party.body.position);
    const glm::ivec2 low = layout.cell_at(party - reach);
    const glm::ivec2 high = layout.cell_at(party + reach);
    const Explored& explored = world.here().explored;
    Vec2 extent{};
    for (glm::ivec2 cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            if (explored.has(cell)) {
                extent = glm::max(extent, glm::abs(layout.middle(cell) - party) + layout.cell_size);
            }
        }
    }
    return extent;
}

} // namespace

Lens::Lens(Rect chart, const Layout& layout, const World& world)
    : chart_(chart), extent_(layout.corner(layout.size)), middle_(flat(world.party.body.position)),
      zoom_(zoom_to_fit(
          2.0F * explored_extent(layout, world, chart.size() / 2.0F / ZOOMS.at(USUAL_ZOOM)),
          chart.size(), USUAL_ZOOM)),
      furthest_(std::min(zoom_to_fit(extent_, chart.size(), 0), USUAL_ZOOM)) {}

ChartView Lens::view() const {
    return {chart_, middle_, ZOOMS.at(zoom_)};
}

void Lens::look_at(Vec2 point) {
    middle_ = glm::clamp(point, Vec2{}, extent_);
    pointer_.reset();
}

void Lens::steer(const MenuInput& input, float scale) {
    const auto pushed = [&input](Action more, Action less) {
        return static_cast<int>(input.has(more)) - static_cast<int>(input.has(less));
    };
    const Vec2 at = input.pointer.value_or(Vec2{}) / scale;
    if (input.pointer && input.pointer_moved) {
        pointer_ = chart_.contains(at) ? std::optional{at} : std::nullopt;
    }
    const Vec2 step{pushed(Action::MenuRight, Action::MenuLeft),
                    pushed(Action::MenuDown, Action::MenuUp)};
    if (step != Vec2{}) {
        look_at(middle_ + step * PAN_UNITS / ZOOMS.at(zoom_));
    }
    // What is under the cursor stays there as the zoom changes.
    const Vec2 pivot = view().point_at(cursor());
    zoom_ =
        std::clamp(zoom_ + pushed(Action::ScrollUp, Action::ScrollDown), furthest_, NEAREST_ZOOM);
    Vec2 moved = pivot - view().point_at(cursor());
    if (input.click_held && grip_) {
        moved += (*grip_ - at) / ZOOMS.at(zoom_);
    }
    grip_ = input.click_held && input.pointer ? std::optional{at} : std::nullopt;
    middle_ = glm::clamp(middle_ + moved, Vec2{}, extent_);
}

} // namespace blobber::ui
