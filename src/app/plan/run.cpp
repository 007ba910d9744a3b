// `blobber plan`: a level's plan as a picture.
#include "app/commands/level_commands.h"
#include "app/plan/plan.h"
#include "base/text.h"

#include <fmt/core.h>
#include <glm/exponential.hpp>

namespace blobber {
namespace {

/// Every so many pixels of a texture are enough for its mean.
constexpr std::size_t TEXTURE_STRIDE = 37;
constexpr float TEXTURE_GAMMA = 2.2F;

Colour mean_colour(const render::Image& texture) {
    Colour sum{};
    float count = 0;
    for (std::size_t index = 0; index < texture.pixels.size(); index += TEXTURE_STRIDE) {
        sum += glm::pow(Colour{texture.pixels[index]} / 255.0F, Colour{TEXTURE_GAMMA});
        ++count;
    }
    return sum / count;
}

Result<const Level*> level_to_draw(const Content& content, const std::string& id) {
    if (const auto found = content.levels.find({id}); found != content.levels.end()) {
        return &found->second;
    }
    std::vector<std::string_view> known;
    for (const auto& entry : content.levels) {
        known.push_back(entry.first.text);
    }
    return failure(fmt::format("there is no \"{}\" among the levels{}", id, suggestion(id, known)));
}

Result<plan::Box> area_to_draw(const Layout& layout, const std::vector<float>& corners) {
    const Vec2 size = layout.corner(layout.size);
    if (corners.empty()) {
        return plan::Box{{}, size};
    }
    const Vec2 from = glm::clamp(Vec2{corners[0], corners[1]}, Vec2{}, size);
    const Vec2 to = glm::clamp(Vec2{corners[2], corners[3]}, Vec2{}, size);
    const plan::Box area{glm::min(from, to), glm::max(from, to)};
    if (area.size().x >= 1 && area.size().y >= 1) {
        return area;
    }
    return failure(fmt::format(
        "--area must take in a square metre of the level, which is {} x {} m", size.x, size.y));
}

Result<> write_plan(const Content& content, const Level& level, const PlanOptions& options) {
    const Result<plan::Box> area = area_to_draw(level.layout, options.area);
    if (!area) {
        return failure(area.error());
    }
    const Result<render::Art> art = render::load_art(content, assets_folder());
    Result<ui::Typeface> typeface = ui::Typeface::open(fonts_folder());
    if (!art || !typeface) {
        return failure(art ? typeface.error() : art.error());
    }
    plan::Subject subject{content, level, *art};
    for (std::size_t layer = 0; layer < art->layer_count(); ++layer) {
        subject.textures.push_back(art->texture(layer).map(mean_colour).value_or(Colour{}));
    }
    plan::Sheet sheet{*area, std::move(*typeface)};
    const int contour_step = plan::draw_ground(sheet, subject);
    plan::draw_scenery(sheet, subject);
    plan::draw_things(sheet, subject);
    plan::draw_floor_heights(sheet, level);
    plan::draw_margins(sheet, level, contour_step);
    return render::write_png(options.out, sheet.image());
}

} // namespace

Exit draw_plan(const Content& content, const PlanOptions& options, const Console& console) {
    const Result<> drawn = level_to_draw(content, options.level).and_then([&](const Level* level) {
        return write_plan(content, *level, options);
    });
    return drawn ? Exit::Done : fail(console, drawn.error());
}

} // namespace blobber
