// Glyphs as OpenGL textures, each drawn at its true size in pixels when it is first needed.
#pragma once

#include "ui/kit/rect.h"
#include "ui/kit/typeface.h"

#include <map>
#include <tuple>

namespace blobber::ui {

struct GlyphSprite {
    /// Zero for a glyph with no ink.
    unsigned texture{};
    /// In pixels, from the pen on the baseline.
    Rect place;
    Rect in_texture;
};

class GlyphAtlas {
public:
    explicit GlyphAtlas(Typeface& typeface) : typeface_(&typeface) {}
    GlyphAtlas(const GlyphAtlas&) = delete;
    GlyphAtlas& operator=(const GlyphAtlas&) = delete;
    ~GlyphAtlas() { clear(); }

    [[nodiscard]] const GlyphSprite& sprite(Glyph glyph, Pen pen);
    void clear();

private:
    using Key = std::tuple<unsigned, unsigned, float, float, float>;

    [[nodiscard]] GlyphSprite store(const GlyphImage& image);
    void add_page();

    Typeface* typeface_;
    std::map<Key, GlyphSprite> sprites_;
    std::vector<unsigned> pages_;
    /// The last page fills shelf by shelf.
    glm::ivec2 free_{};
    int shelf_height_{};
};

} // namespace blobber::ui
