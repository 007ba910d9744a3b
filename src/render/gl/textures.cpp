// Uploads and filtering.
#include "render/gl/textures.h"

#include "render/art/noise_picture.h"
#include "render/gl/driver.h"
#include "render/gl/units.h"

namespace blobber::render {
namespace {

constexpr float HIGH_ANISOTROPY = 16.0F;
/// The game has no more, so only mods make the arrays grow, which reads every texture again.
constexpr std::size_t LAYERS_AT_ONCE = 32;

Texture upload(const Image& image) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels.data());
    return texture;
}

Texture upload_map(const Image& image) {
    Texture texture = upload(image);
    filter_plainly(GL_TEXTURE_2D, GL_LINEAR);
    return texture;
}

/// Low's picture is too small to show more, save of a wall at arm's length.
int side_for(Quality quality) {
    return quality == Quality::Low ? TEXTURE_SIZE / 2 : TEXTURE_SIZE;
}

void allot(const Texture& array, GLint format, int size, std::size_t layers) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.name());
    for (int level = 0, side = size; side > 0; ++level, side /= 2) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, format, side, side, static_cast<GLsizei>(layers),
                     0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
}

/// With its mipmaps, since the driver would make those of every layer again.
void fill_layer(const Texture& array, std::size_t layer, Image image) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.name());
    for (int level = 0; image.size.x > 0; ++level, image = halved(image)) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, static_cast<GLint>(layer), image.size.x,
                        image.size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    }
}

/// Of the array that is bound.
void filter_for(Quality quality) {
    // In software, one frame with anisotropy can take minutes.
    const bool anisotropic = quality == Quality::High && !draws_in_software() &&
                             epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
    // A second mipmap doubles what software pays for a sample.
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    quality == Quality::High || !draws_in_software() ? GL_LINEAR_MIPMAP_LINEAR
                                                                     : GL_LINEAR_MIPMAP_NEAREST);
    if (anisotropic) {
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, HIGH_ANISOTROPY);
    } else { // Or floors seen at a slant would blur too soon.
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, -0.6F);
    }
}

} // namespace

Texture upload_picture(const Image& image) {
    Texture texture = upload(image);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

TextureArrays::TextureArrays(const Content& content, const Art& art)
    : content_{content}, art_{art}, noise_{upload(noise_picture())} {
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void TextureArrays::make_room(Quality quality) {
    quality_ = quality;
    room_ = (art_.layer_count() + LAYERS_AT_ONCE - 1) / LAYERS_AT_ONCE * LAYERS_AT_ONCE;
    filled_ = 0;
    colour_ = {};
    relief_ = {};
    // Not an sRGB format: software filters plain bytes much faster, and the shader decodes them.
    allot(colour_, GL_RGBA8, side_for(quality), room_);
    filter_for(quality);
    if (quality != Quality::Low) {
        allot(relief_, GL_RG8, side_for(quality), room_);
        filter_for(quality);
    }
}

Result<> TextureArrays::follow(Quality quality) {
    const std::size_t wanted = art_.layer_count();
    if (quality != quality_ || wanted > room_) {
        make_room(quality);
    }
    if (filled_ < wanted) {
        loose_ = loose_layers(content_, art_);
    }
    for (; filled_ < wanted; ++filled_) {
        Result<Image> image = art_.texture(filled_);
        if (!image) {
            return failure(image.error());
        }
        if (quality != Quality::Low) {
            fill_layer(relief_, filled_, relief_of(*image));
        }
        fill_layer(colour_, filled_,
                   image->size.x > side_for(quality) ? halved(*image) : std::move(*image));
    }
    return {};
}

void TextureArrays::bind() const {
    bind_unit(Unit::Colours, colour_, GL_TEXTURE_2D_ARRAY);
    bind_unit(Unit::Reliefs, relief_, GL_TEXTURE_2D_ARRAY);
    bind_unit(Unit::Noise, noise_);
}

GroundTextures::GroundTextures(const Level& mapped, GroundMap ground)
    : level{&mapped}, map{std::move(ground)}, shares{upload_map(map.shares)},
      waters{upload_map(map.waters)} {}

void GroundTextures::bind() const {
    bind_unit(Unit::GroundShares, shares);
    bind_unit(Unit::Waters, waters);
}

} // namespace blobber::render
