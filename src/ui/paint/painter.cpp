// Turns each kind of mark into triangles.
#include "ui/paint/painter.h"

#include "ui/kit/utf8.h"

#include <array>

namespace blobber::ui {
namespace {

/// In ems: the baseline lies this far below the middle of a line.
constexpr float BASELINE = 0.3F;
/// In ems: the serif was cut for paper, and is too thin on a screen as it is.
constexpr float WEIGHT = 0.008F;
constexpr float BOLD_WEIGHT = 0.026F;
/// A glyph is kept at this many places between two pixels, which keeps the spacing even.
constexpr float SHIFTS = 3;

constexpr int GLOW_RINGS = 6;
constexpr int GLOW_SPOKES = 28;

ImU32 packed(Tint tint) {
    return ImGui::ColorConvertFloat4ToU32({tint.red, tint.green, tint.blue, tint.opacity});
}
ImVec2 top_left(Rect rect) {
    return {rect.x, rect.y};
}
ImVec2 bottom_right(Rect rect) {
    return {rect.right(), rect.bottom()};
}

Rect on_whole_pixels(Rect rect) {
    const Vec2 from = glm::round(Vec2{rect.x, rect.y});
    const Vec2 size = glm::round(Vec2{rect.right(), rect.bottom()}) - from;
    return {from.x, from.y, size.x, size.y};
}

/// Where the three slices of a length begin and end.
std::array<float, 4> slices(float from, float length, float border) {
    border = std::min(border, length / 2);
    return {from, from + border, from + length - border, from + length};
}

} // namespace

Painter::Painter(ImGuiSession session, Typeface& typeface, Assets assets)
    : session_(std::move(session)), typeface_(&typeface), atlas_(typeface),
      assets_(std::move(assets)) {}

Result<> Painter::load_pictures(const Canvas& canvas, Renderer& renderer) {
    for (const Mark& mark : canvas.marks()) {
        const auto* sprite = std::get_if<shape::Sprite>(&mark.shape);
        if (sprite != nullptr && !pictures_.contains(sprite->picture)) {
            const auto picture = renderer.picture(assets_.file(sprite->picture + ".png"));
            if (!picture) {
                return failure(picture.error());
            }
            pictures_.emplace(sprite->picture, *picture);
        }
    }
    return {};
}

Result<> Painter::paint(const Canvas& canvas, Renderer& renderer) {
    if (auto loaded = load_pictures(canvas, renderer); !loaded) {
        return loaded;
    }
    if (!sheet_) {
        if (Result<> built = sheet_.emplace().build(assets_.folders().front() / "shaders");
            !built) {
            sheet_.reset();
            return built;
        }
    }
    if (snapshots_.prepare(canvas)) {
        sheet_->wipe();
    }
    if (std::exchange(scale_, canvas.scale()) != canvas.scale()) {
        atlas_.clear();
        sheet_->wipe();
    }
    ImDrawList& list = session_.begin_frame(canvas.pixels());
    for (const Mark& mark : canvas.marks()) {
        const Rect rect = mark.rect.scaled(scale_);
        std::visit([&](const auto& shape) { this->draw(list, rect, mark.tint, shape); },
                   mark.shape);
    }
    sheet_->show(session_, list, canvas.pixels());
    return {};
}

void Painter::draw(ImDrawList& list, Rect rect, Tint tint, const shape::Sprite& sprite) const {
    const Picture& picture = pictures_.at(sprite.picture);
    const Vec2 margin = sprite.border_pixels / Vec2{picture.size};
    const float border = std::round(sprite.border * scale_);
    rect = on_whole_pixels(rect);
    const auto x = slices(rect.x, rect.width, border);
    const auto y = slices(rect.y, rect.height, border);
    const auto u = slices(0, 1, margin.x);
    const auto v = slices(0, 1, margin.y);
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            if (x[column] < x[column + 1] && y[row] < y[row + 1]) {
                list.AddImage(ImGuiSession::texture_id(picture.texture), {x[column], y[row]},
                              {x[column + 1], y[row + 1]}, {u[column], v[row]},
                              {u[column + 1], v[row + 1]}, packed(tint));
            }
        }
    }
}

void Painter::draw(ImDrawList& list, Rect rect, Tint tint, const shape::Snapshot& snapshot) const {
    if (const std::optional<unsigned> texture = snapshots_.texture_of(snapshot)) {
        rect = on_whole_pixels(rect);
        list.AddImage(ImGuiSession::texture_id(*texture), top_left(rect), bottom_right(rect),
                      {0, 0}, {1, 1}, packed(tint));
    }
}

void Painter::draw(ImDrawList& list, Rect rect, Tint tint, const shape::Wash& wash) {
    const ImU32 start = packed(tint);
    const ImU32 end = packed(wash.end);
    rect = on_whole_pixels(rect);
    list.AddRectFilledMultiColor(top_left(rect), bottom_right(rect), start,
                                 wash.across ? end : start, end, wash.across ? start : end);
}

void Painter::draw(ImDrawList& list, Rect rect, Tint tint, shape::Glow /*glow*/) {
    const ImVec2 plain = ImGui::GetFontTexUvWhitePixel();
    list.PrimReserve(GLOW_RINGS * GLOW_SPOKES * 6, (GLOW_RINGS + 1) * GLOW_SPOKES);
    const unsigned first = list._VtxCurrentIdx;
    for (int ring = 0; ring <= GLOW_RINGS; ++ring) {
        const float out = static_cast<float>(ring) / GLOW_RINGS;
        const ImU32 colour = packed(tint.faded(glm::smoothstep(0.0F, 0.8F, 1 - out)));
        for (int spoke = 0; spoke < GLOW_SPOKES; ++spoke) {
            const Vec2 way = heading(static_cast<float>(spoke) * 360 / GLOW_SPOKES);
            const Vec2 at = rect.centre() + way * rect.size() * (out / 2);
            list.PrimWriteVtx({at.x, at.y}, plain, colour);
        }
    }
    for (int here = 0; here < GLOW_RINGS * GLOW_SPOKES; ++here) {
        const int next = here - here % GLOW_SPOKES + (here + 1) % GLOW_SPOKES;
        for (const int corner :
             {here, next, next + GLOW_SPOKES, here, next + GLOW_SPOKES, here + GLOW_SPOKES}) {
            list.PrimWriteIdx(static_cast<ImDrawIdx>(first + corner));
        }
    }
}

void Painter::draw(ImDrawList& list, Rect rect, Tint tint, shape::Disc /*disc*/) {
    constexpr int SIDES_A_HALF = 24;
    constexpr float QUARTER = std::numbers::pi_v<float> / 2;
    const float radius = rect.height / 2;
    // A hair apart at the least, since an outline cannot have a side of no length.
    const float reach = std::max(rect.width / 2 - radius, 0.01F);
    const Vec2 centre = rect.centre();
    list.PathArcTo({centre.x + reach, centre.y}, radius, -QUARTER, QUARTER, SIDES_A_HALF);
    list.PathArcTo({centre.x - reach, centre.y}, radius, QUARTER, 3 * QUARTER, SIDES_A_HALF);
    list.PathFillConvex(packed(tint));
}

void Painter::draw(ImDrawList& list, Rect rect, Tint tint, const shape::Triangle& triangle) const {
    for (const Vec2 corner : triangle.corners) {
        list.PathLineTo({rect.x + corner.x * scale_, rect.y + corner.y * scale_});
    }
    list.PathFillConvex(packed(tint));
}

void Painter::draw(ImDrawList& list, Rect rect, Tint tint, const shape::Lettering& lettering) {
    const float size = lettering.style.size * scale_;
    const Vec2 at{rect.x, std::round(rect.centre().y + BASELINE * size)};
    // Half-pixel sizes bound what the atlas must hold.
    Pen pen{.size = std::round(size * 2) / 2};
    const float weight = (lettering.style.bold ? BOLD_WEIGHT : WEIGHT) * pen.size;
    if (lettering.style.rimmed) {
        pen.spread = weight + 0.6F * scale_ + 0.022F * pen.size;
        write(list, at + Vec2{0, std::round(scale_ * 0.7F)},
              tint::BLACK.faded(0.75F * tint.opacity * tint.opacity), lettering, pen);
    }
    pen.spread = weight;
    write(list, at, tint, lettering, pen);
}

void Painter::write(ImDrawList& list, Vec2 at, Tint tint, const shape::Lettering& lettering,
                    Pen pen) {
    for (std::string_view rest = lettering.text; !rest.empty();) {
        const Glyph glyph = typeface_->glyph(take_letter(rest), lettering.style.small_caps);
        const float pixel = std::floor(at.x);
        pen.shift = std::floor((at.x - pixel) * SHIFTS) / SHIFTS;
        const GlyphSprite& sprite = atlas_.sprite(glyph, pen);
        if (sprite.texture != 0) {
            const Rect place = sprite.place.moved({pixel, at.y});
            list.AddImage(ImGuiSession::texture_id(sprite.texture), top_left(place),
                          bottom_right(place), top_left(sprite.in_texture),
                          bottom_right(sprite.in_texture), packed(tint));
        }
        at.x += glyph.advance * lettering.style.size * scale_;
    }
}

} // namespace blobber::ui
