// Packs glyphs into pages of texture.
#include "ui/paint/glyph_atlas.h"

#include <epoxy/gl.h>

#include <array>

namespace blobber::ui {
namespace {

constexpr int PAGE_SIDE = 1024;

} // namespace

const GlyphSprite& GlyphAtlas::sprite(Glyph glyph, Pen pen) {
    const auto [entry, is_new] =
        sprites_.try_emplace(Key{glyph.face, glyph.index, pen.size, pen.shift, pen.spread});
    if (is_new) {
        entry->second = store(typeface_->draw(glyph, pen));
    }
    return entry->second;
}

void GlyphAtlas::clear() {
    glDeleteTextures(static_cast<GLsizei>(pages_.size()), pages_.data());
    pages_.clear();
    sprites_.clear();
}

void GlyphAtlas::add_page() {
    glGenTextures(1, &pages_.emplace_back());
    glBindTexture(GL_TEXTURE_2D, pages_.back());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, PAGE_SIDE, PAGE_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 nullptr);
    // Glyphs land on whole pixels, so they need no filter and no margin.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    const std::array<GLint, 4> white_ink{GL_ONE, GL_ONE, GL_ONE, GL_RED};
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, white_ink.data());
    free_ = {};
    shelf_height_ = 0;
}

GlyphSprite GlyphAtlas::store(const GlyphImage& image) {
    if (image.coverage.empty() || std::max(image.width, image.height) > PAGE_SIDE) {
        return {};
    }
    if (free_.x + image.width > PAGE_SIDE) {
        free_ = {0, free_.y + std::exchange(shelf_height_, 0)};
    }
    if (pages_.empty() || free_.y + image.height > PAGE_SIDE) {
        add_page();
    }
    glBindTexture(GL_TEXTURE_2D, pages_.back());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, free_.x, free_.y, image.width, image.height, GL_RED,
                    GL_UNSIGNED_BYTE, image.coverage.data());

    const Vec2 size{image.width, image.height};
    const Vec2 offset{image.left, image.top};
    const Vec2 corner{free_};
    free_.x += image.width;
    shelf_height_ = std::max(shelf_height_, image.height);
    return {pages_.back(),
            {offset.x, offset.y, size.x, size.y},
            Rect{corner.x, corner.y, size.x, size.y}.scaled(1.0F / PAGE_SIDE)};
}

} // namespace blobber::ui
