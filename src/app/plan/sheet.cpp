#include "app/plan/sheet.h"

#include "generate/shapes.h"
#include "ui/kit/utf8.h"

#include <algorithm>

namespace blobber::plan {
namespace {

/// In pixels, as are the rest.
constexpr float LONGEST_SIDE = 1700;
constexpr float MOST_TO_A_METRE = 24;
constexpr float LEAST_WIDTH = 1000;
constexpr Vec2 MARGIN_BEFORE{64, 84};
constexpr Vec2 MARGIN_AFTER{64, 116};
constexpr float LABEL_SIZE = 17;
/// The serif is too thin at this size without some weight.
constexpr float STROKE_SPREAD = 0.3F;
constexpr float HALO_SPREAD = 2.0F;
/// In ems, from the middle of a line down to its baseline.
constexpr float BASELINE = 0.27F;
constexpr float FULL = 255;

} // namespace

Sheet::Sheet(Box area, ui::Typeface typeface)
    : area_{area},
      scale_{std::min(MOST_TO_A_METRE, LONGEST_SIDE / std::max(area.size().x, area.size().y))},
      map_{MARGIN_BEFORE, MARGIN_BEFORE + glm::floor(area.size() * scale_)}, clip_{map_},
      typeface_{std::move(typeface)} {
    image_.size = glm::max(map_.high + MARGIN_AFTER, Vec2{LEAST_WIDTH, 0});
    image_.pixels.assign(static_cast<std::size_t>(image_.size.x) * image_.size.y, PAPER * FULL);
}

void Sheet::each_pixel(Box box, const std::function<void(Vec2)>& action) const {
    const glm::ivec2 low{glm::clamp(box.low, clip_.low, clip_.high)};
    const glm::ivec2 high{glm::ceil(glm::clamp(box.high, clip_.low, clip_.high))};
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            action(Vec2{x, y} + 0.5F);
        }
    }
}

void Sheet::blend(Vec2 pixel, Ink ink) {
    if (ink.a > 0 && Box{clip_.low, clip_.high - 0.5F}.contains(pixel)) {
        const glm::ivec2 at{pixel};
        glm::u8vec4& old = image_.pixels[at.y * image_.size.x + at.x];
        const Vec3 colour = glm::clamp(Vec3{ink}, 0.0F, 1.0F) * FULL;
        old = Ink{glm::round(glm::mix(Vec3{old}, colour, std::min(ink.a, 1.0F))), FULL};
    }
}

void Sheet::fill(Box box, Ink ink, const std::function<float(Vec2)>& distance) {
    each_pixel({box.low - 1.0F, box.high + 1.0F}, [&](Vec2 pixel) {
        blend(pixel, faded(ink, std::clamp(0.5F - distance(pixel), 0.0F, 1.0F)));
    });
}

void Sheet::line(Vec2 from, Vec2 to, float width, Ink ink, float dash) {
    fill({glm::min(from, to) - width, glm::max(from, to) + width}, ink, [&](Vec2 pixel) {
        const bool gap = dash > 0 && glm::fract(glm::distance(from, pixel) / (2 * dash)) > 0.6F;
        return gap ? 1 : generate::distance_to_leg(from, to, pixel) - width / 2;
    });
}

float Sheet::width_of(std::string_view text, float size) {
    return typeface_.width(text, false) * size;
}

void Sheet::write_glyphs(Vec2 at, std::string_view text, ui::Pen pen, Ink ink) {
    at.y += BASELINE * pen.size;
    while (!text.empty()) {
        const ui::Glyph glyph = typeface_.glyph(ui::take_letter(text), false);
        pen.shift = glm::fract(at.x);
        const ui::GlyphImage drawn = typeface_.draw(glyph, pen);
        for (int index = 0; index < std::ssize(drawn.coverage); ++index) {
            const glm::ivec2 offset{drawn.left + index % drawn.width,
                                    index / drawn.width + drawn.top};
            blend(glm::floor(at) + Vec2{offset},
                  faded(ink, static_cast<float>(drawn.coverage[index]) / FULL));
        }
        at.x += glyph.advance * pen.size;
    }
}

void Sheet::write(Vec2 at, std::string_view text, float size, Ink ink) {
    write_glyphs(at, text, {.size = size, .spread = HALO_SPREAD}, faded(PAPER, 0.9F));
    write_glyphs(at, text, {.size = size, .spread = STROKE_SPREAD}, ink);
}

bool Sheet::label(Vec2 at, float gap, std::string_view text, Ink ink) {
    const Vec2 half{width_of(text, LABEL_SIZE) / 2 + HALO_SPREAD, LABEL_SIZE / 2};
    const Vec2 reach = gap > 0 ? half + gap : Vec2{};
    for (const Vec2 side : {Vec2{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}}) {
        const Box box{at + side * reach - half, at + side * reach + half};
        const auto overlaps = [&](const Box& other) {
            const Vec2 shared = glm::min(box.high, other.high) - glm::max(box.low, other.low);
            return shared.x > 0 && shared.y > 0;
        };
        if (map_.contains(at) && map_.contains(box.low) && map_.contains(box.high) &&
            std::ranges::none_of(taken_, overlaps)) {
            write({box.low.x + HALO_SPREAD, box.low.y + half.y}, text, LABEL_SIZE, ink);
            reserve(box);
            return true;
        }
    }
    return false;
}

int round_step(float least) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (static_cast<float>(step) >= least) {
                return step;
            }
        }
    }
}

} // namespace blobber::plan
