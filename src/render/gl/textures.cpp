// Uploads and filtering.
#include "render/gl/textures.h"

#include "render/art/noise_picture.h"
#include "render/gl/driver.h"
#include "render/gl/units.h"

#include <functional>

namespace blobber::render {
namespace {

constexpr float HIGH_ANISOTROPY = 16.0F;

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

template <class Prepare>
void fill_array(const Texture& array, const std::vector<Image>& textures, Prepare prepare) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.name());
    // Not an sRGB format: software filters plain bytes much faster, and the shader decodes them.
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, TEXTURE_SIZE, TEXTURE_SIZE,
                 static_cast<GLsizei>(textures.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    for (int layer = 0; layer < std::ssize(textures); ++layer) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, TEXTURE_SIZE, TEXTURE_SIZE, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, prepare(textures[layer]).pixels.data());
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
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

TextureArrays::TextureArrays(const std::vector<Image>& textures) : noise_{upload(noise_picture())} {
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    fill_array(colour_, textures, std::identity{});
    fill_array(relief_, textures, relief_of);
}

void TextureArrays::set_quality(Quality quality) const {
    // In software, one frame with anisotropy can take minutes.
    const bool anisotropic =
        !draws_in_software() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
    // A second mipmap doubles what software pays for a sample.
    const GLint filter = quality == Quality::High || !draws_in_software()
                             ? GL_LINEAR_MIPMAP_LINEAR
                             : GL_LINEAR_MIPMAP_NEAREST;
    for (const Texture* array : {&colour_, &relief_}) {
        glBindTexture(GL_TEXTURE_2D_ARRAY, array->name());
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, filter);
        // Without anisotropy, floors seen at a slant would blur too soon.
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS,
                        quality == Quality::High && anisotropic ? 0.0F : -0.6F);
        if (anisotropic) {
            glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                            quality == Quality::High ? HIGH_ANISOTROPY : 1.0F);
        }
    }
}

void TextureArrays::bind() const {
    bind_unit(Unit::Colours, colour_, GL_TEXTURE_2D_ARRAY);
    bind_unit(Unit::Reliefs, relief_, GL_TEXTURE_2D_ARRAY);
    bind_unit(Unit::Noise, noise_);
}

GroundTextures::GroundTextures(const Level& mapped, GroundMap ground, LayerBits loose_ones)
    : level{&mapped}, map{std::move(ground)}, loose{loose_ones}, shares{upload_map(map.shares)},
      waters{upload_map(map.waters)} {}

void GroundTextures::bind() const {
    bind_unit(Unit::GroundShares, shares);
    bind_unit(Unit::Waters, waters);
}

} // namespace blobber::render
