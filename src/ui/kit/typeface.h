// The serif and the fallback behind it, through FreeType: how wide letters are and how they look.
// Dear ImGui's own fonts cannot reach the serif's lining figures and small capitals, which have no
// code points, and must know every letter and size beforehand.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace blobber::ui {

struct Glyph {
    unsigned face{};
    unsigned index{};
    /// In ems, the same at every size, so that a layout holds at any scale.
    float advance{};
};

/// How a glyph is to be drawn, in pixels.
struct Pen {
    float size{};
    /// To the right, by less than a pixel.
    float shift{};
    /// Added on every side of each stroke.
    float spread{};
};

struct GlyphImage {
    /// Of its top left corner, from the pen on the baseline.
    int left{};
    int top{};
    int width{};
    int height{};
    std::vector<std::uint8_t> coverage;
};

class Typeface {
public:
    /// Reads serif.otf and fallback.ttf.
    [[nodiscard]] static Result<Typeface> open(const std::filesystem::path& folder);

    /// A letter that neither font has is drawn as a box.
    [[nodiscard]] Glyph glyph(char32_t letter, bool small_caps);
    /// In ems.
    [[nodiscard]] float width(std::string_view text, bool small_caps);
    [[nodiscard]] GlyphImage draw(Glyph glyph, Pen pen);

private:
    struct Release {
        void operator()(FT_LibraryRec_* library) const;
    };

    [[nodiscard]] Glyph look_up(char32_t letter, bool small_caps) const;

    /// Owns the faces.
    std::unique_ptr<FT_LibraryRec_, Release> library_;
    std::vector<FT_FaceRec_*> faces_;
    std::unordered_map<std::uint32_t, Glyph> known_;
};

} // namespace blobber::ui
