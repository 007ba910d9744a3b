// Finds, measures and rasterises glyphs.
#include "ui/kit/typeface.h"

#include "ui/kit/utf8.h"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftoutln.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace blobber::ui {
namespace {

/// In ems. Small capitals need air between them.
constexpr float SMALL_CAPS_TRACKING = 0.035F;

/// FreeType counts in 64ths of a pixel.
FT_Pos sixty_fourths(float pixels) {
    return std::lround(pixels * 64);
}

/// The glyph named like this one with a suffix, where the font has it.
FT_UInt variant_of(FT_Face face, FT_UInt index, std::string_view suffix) {
    std::array<char, 64> name{};
    if (FT_Get_Glyph_Name(face, index, name.data(), name.size()) != 0) {
        return index;
    }
    const FT_UInt found = FT_Get_Name_Index(face, (name.data() + std::string(suffix)).c_str());
    return found != 0 ? found : index;
}

} // namespace

void Typeface::Release::operator()(FT_LibraryRec_* library) const {
    FT_Done_FreeType(library);
}

Result<Typeface> Typeface::open(const std::filesystem::path& folder) {
    FT_Library library{};
    if (FT_Init_FreeType(&library) != 0) {
        return failure("FreeType, which draws the game's text, could not start.");
    }
    Typeface typeface;
    typeface.library_.reset(library);
    for (const char* name : {"serif.otf", "fallback.ttf"}) {
        const std::string file = (folder / name).string();
        FT_Face face{};
        if (FT_New_Face(library, file.c_str(), 0, &face) != 0 || !FT_IS_SCALABLE(face)) {
            return failure(fmt::format("The font {} is missing or damaged.", file));
        }
        typeface.faces_.push_back(face);
    }
    return typeface;
}

Glyph Typeface::look_up(char32_t letter, bool small_caps) const {
    Glyph glyph{.index = FT_Get_Char_Index(faces_.front(), letter)};
    if (glyph.index == 0) {
        glyph = {.face = 1, .index = FT_Get_Char_Index(faces_.back(), letter)};
    } else if (letter >= U'0' && letter <= U'9') {
        glyph.index = variant_of(faces_.front(), glyph.index, ".tablining");
    } else if (small_caps) {
        glyph.index = variant_of(faces_.front(), glyph.index, ".sc");
    }
    FT_Face face = faces_.at(glyph.face);
    FT_Fixed advance{};
    FT_Get_Advance(face, glyph.index, FT_LOAD_NO_SCALE, &advance);
    glyph.advance = static_cast<float>(advance) / static_cast<float>(face->units_per_EM) +
                    (small_caps ? SMALL_CAPS_TRACKING : 0);
    return glyph;
}

Glyph Typeface::glyph(char32_t letter, bool small_caps) {
    const auto [entry, is_new] = known_.try_emplace(letter * 2 + (small_caps ? 1 : 0));
    if (is_new) {
        entry->second = look_up(letter, small_caps);
    }
    return entry->second;
}

float Typeface::width(std::string_view text, bool small_caps) {
    float total = 0;
    while (!text.empty()) {
        total += glyph(take_letter(text), small_caps).advance;
    }
    return total;
}

GlyphImage Typeface::draw(Glyph glyph, Pen pen) {
    FT_Face face = faces_.at(glyph.face);
    if (FT_Set_Char_Size(face, 0, sixty_fourths(pen.size), 0, 0) != 0 ||
        FT_Load_Glyph(face, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return {};
    }
    FT_GlyphSlot slot = face->glyph;
    // Emboldening grows an outline up and to the right only.
    FT_Outline_Embolden(&slot->outline, sixty_fourths(2 * pen.spread));
    FT_Outline_Translate(&slot->outline, sixty_fourths(pen.shift - pen.spread),
                         sixty_fourths(-pen.spread));
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
        return {};
    }
    GlyphImage image{slot->bitmap_left, -slot->bitmap_top, static_cast<int>(slot->bitmap.width),
                     static_cast<int>(slot->bitmap.rows)};
    for (std::ptrdiff_t row = 0; row < image.height; ++row) {
        std::copy_n(slot->bitmap.buffer + row * slot->bitmap.pitch, image.width,
                    std::back_inserter(image.coverage));
    }
    return image;
}

} // namespace blobber::ui
