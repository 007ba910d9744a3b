// Draws the map's legend.
#include "ui/map/legend.h"

#include "ui/kit/fittings.h"
#include "ui/map/signs.h"

#include <fmt/core.h>

#include <numeric>

namespace blobber::ui {
namespace {

constexpr float LEGEND_PITCH = 37;
constexpr float LEGEND_SIGN_SIZE = 26;

} // namespace

void show_legend(Page& page, Rect column, std::span<const Landmark> landmarks) {
    Canvas& canvas = page.stage.canvas;
    canvas.text(column.cut_top(52), level_of(page.world, page.content).name,
                text::HEADING.sized(30));
    if (page.world.on_the_floor()) {
        canvas.text(column.cut_top(28), "Seed: " + page.world.floor->sounding.seed,
                    text::SMALL.sized(19).tinted(tint::GOLD));
    }
    rule(canvas, column.cut_top(14));
    column.cut_top(12);
    const auto line = [&](std::string_view words) {
        Rect row = column.cut_top(LEGEND_PITCH);
        const Vec2 sign = row.cut_left(48).centre();
        canvas.text(row, words, text::BODY.sized(20).aligned(Align::Left));
        return sign;
    };
    draw_party(canvas, line("The party"), page.stage.game->choices.aim.yaw, LEGEND_SIGN_SIZE);
    std::optional<LandmarkKind> last;
    for (const Landmark& landmark : landmarks) {
        if (std::exchange(last, landmark.kind) != landmark.kind) {
            draw_sign(canvas, line(legend_of(landmark.kind)), landmark, LEGEND_SIGN_SIZE);
        }
    }
    if (const std::optional<Remains>& remains = page.world.party.remains) {
        const TextStyle style = text::SMALL.sized(19).tinted(tint::GOLD);
        const std::int64_t experience =
            std::accumulate(remains->experience.begin(), remains->experience.end(), std::int64_t{});
        canvas.text(column.cut_bottom(28),
                    fmt::format("{} experience, {} gold", experience, remains->gold), style);
        canvas.text(column.cut_bottom(28),
                    "Dropped in " + level_of(page.world, page.content, remains->spot.level).name,
                    style);
    }
}

} // namespace blobber::ui
