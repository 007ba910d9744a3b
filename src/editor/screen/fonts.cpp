#include "editor/screen/fonts.h"

#include <imgui.h>

#include <algorithm>
#include <array>

namespace blobber::editor {
namespace {

struct Cut {
    /// In units.
    float em{};
    float line{};
    /// In ems.
    float weight{};
    bool small_caps = false;
};

/// Latin, Greek, Cyrillic, punctuation, arrows and shapes.
constexpr std::array<std::pair<char32_t, char32_t>, 7> LETTERS{{{0x20, 0x7E},
                                                                {0xA0, 0x17F},
                                                                {0x386, 0x3CE},
                                                                {0x400, 0x45F},
                                                                {0x2010, 0x203A},
                                                                {0x2190, 0x21B7},
                                                                {0x25B2, 0x25CF}}};
/// Of a line, from its top.
constexpr float BASELINE = 0.76F;

using Pending = std::vector<std::pair<int, ui::GlyphImage>>;

ImFont* add_font(ui::Typeface& typeface, const Cut& cut, float scale, Pending& pending) {
    static constexpr std::array<ImWchar, 3> ONLY_A_SPACE{' ', ' ', 0};
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(cut.line * scale);
    config.GlyphRanges = ONLY_A_SPACE.data();
    ImFont* font = atlas.AddFontDefault(&config); // Only a frame for the glyphs that follow.
    const ui::Pen pen{.size = cut.em * scale, .spread = cut.weight * cut.em * scale};
    for (const auto& [first, last] : LETTERS) {
        for (char32_t letter = first; letter <= last; ++letter) {
            const ui::Glyph glyph = typeface.glyph(letter, cut.small_caps);
            ui::GlyphImage image = typeface.draw(glyph, pen);
            const Vec2 offset{image.left, std::round(config.SizePixels * BASELINE) +
                                              static_cast<float>(image.top)};
            const int place = atlas.AddCustomRectFontGlyph(
                font, static_cast<ImWchar>(letter), std::max(image.width, 1),
                std::max(image.height, 1), std::round(glyph.advance * pen.size + pen.spread),
                {offset.x, offset.y});
            pending.emplace_back(place, std::move(image));
        }
    }
    return font;
}

} // namespace

Fonts make_fonts(ui::Typeface& typeface, float scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    Pending pending;
    Fonts fonts{add_font(typeface, {17, 19, 0.012F}, scale, pending),
                add_font(typeface, {15, 16, 0.012F}, scale, pending),
                add_font(typeface, {19, 21, 0.014F, true}, scale, pending)};
    ImGui::GetIO().FontGlobalScale = 1 / scale;

    unsigned char* coverage = nullptr;
    glm::ivec2& size = fonts.atlas.size;
    atlas.GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
    for (const auto& [place, image] : pending) {
        const ImFontAtlasCustomRect& rect = *atlas.GetCustomRectByIndex(place);
        for (int row = 0; row < image.height; ++row) {
            std::copy_n(image.coverage.begin() + row * image.width, image.width,
                        coverage + (rect.Y + row) * size.x + rect.X);
        }
    }
    for (int index = 0; index < size.x * size.y; ++index) {
        fonts.atlas.pixels.emplace_back(255, 255, 255, coverage[index]);
    }
    return fonts;
}

} // namespace blobber::editor
