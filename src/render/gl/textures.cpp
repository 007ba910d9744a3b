// Uploads and filtering.
#include "render/gl/textures.h"

#include "render/art/art.h"
#include "render/gl/driver.h"

#include <functional>

namespace blobber::render {
namespace {

constexpr float HIGH_ANISOTROPY = 8.0F;

void bind_array(int unit, const Texture& texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
    glActiveTexture(GL_TEXTURE0);
}

template <class Prepare>
void fill_array(const Texture& array, const std::vector<Image>& textures, Prepare prepare) {
    bind_array(0, array);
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
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

TextureArrays::TextureArrays(const std::vector<Image>& textures) {
    fill_array(colour_, textures, std::identity{});
    fill_array(relief_, textures, relief_of);
}

void TextureArrays::set_quality(Quality quality) const {
    // In software, one frame with anisotropy can take minutes.
    const bool anisotropic =
        !draws_in_software() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
    for (const Texture* array : {&colour_, &relief_}) {
        bind_array(0, *array);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                        quality == Quality::Low ? GL_LINEAR_MIPMAP_NEAREST
                                                : GL_LINEAR_MIPMAP_LINEAR);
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
    bind_array(COLOUR_UNIT, colour_);
    bind_array(RELIEF_UNIT, relief_);
}

} // namespace blobber::render
