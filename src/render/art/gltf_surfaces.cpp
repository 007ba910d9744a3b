// Materials: a picture in the file, a texture of the game's by name, or plain colour.
#include "render/art/gltf_parts.h"

namespace blobber::render::gltf {
namespace {

/// Undoes the mean of the grime texture, which is mid grey.
constexpr float GRIME_GAIN = 4.5F;
/// The game's light is set for its own dark materials, and would bleach the usual ones.
constexpr float FOREIGN_GAIN = 0.5F;

Image picture_in(const File& file, int index) {
    const tinygltf::Image& image = entry(file.images, index, "image");
    Result<Image> picture = decode_picture(
        image.bufferView >= 0 ? bytes_of(file, image.bufferView)
                              : std::string_view{reinterpret_cast<const char*>(image.image.data()),
                                                 image.image.size()});
    require(picture.has_value(), "its image {} {}", index, picture ? "" : picture.error());
    return std::move(*picture);
}

} // namespace

float Surfaces::layer_of(int image) {
    if (!layers_.contains(image)) {
        const Image white{{1, 1}, {glm::u8vec4{255}}};
        layers_[image] = palette_.embedded(image < 0 ? white : picture_in(file_, image));
    }
    return layers_.at(image);
}

Surface Surfaces::of(const tinygltf::Primitive& primitive) {
    if (primitive.material < 0) {
        return {Colour{FOREIGN_GAIN}, layer_of(-1)};
    }
    const tinygltf::Material& material = entry(file_.materials, primitive.material, "material");
    const tinygltf::PbrMetallicRoughness& paint = material.pbrMetallicRoughness;
    const std::string& name = material.name;
    Surface surface{.gloss = name == "metal" ? 1.0F : 0.0F, .glow = name == "glow" ? 1.0F : 0.0F};
    if (const auto& factor = paint.baseColorFactor; factor.size() == 4) {
        surface.colour = glm::clamp(glm::dvec3{factor[0], factor[1], factor[2]}, 0.0, 1.0);
    }
    if (const tinygltf::TextureInfo& texture = paint.baseColorTexture; texture.index >= 0) {
        surface.layer = layer_of(entry(file_.textures, texture.index, "texture").source);
        surface.coordinates = fmt::format("TEXCOORD_{}", texture.texCoord);
        surface.colour *= FOREIGN_GAIN;
    } else if (name == "matte" || name == "metal" || name == "glow") {
        surface.layer = palette_.named(std::string{GRIME}).value_or(0.0F);
        surface.colour *= GRIME_GAIN;
    } else if (const auto layer = primitive.attributes.contains("TEXCOORD_0") ? palette_.named(name)
                                                                              : std::nullopt) {
        surface.layer = *layer;
        surface.coordinates = "TEXCOORD_0";
    } else {
        surface.layer = layer_of(-1);
        surface.colour *= FOREIGN_GAIN;
    }
    return surface;
}

} // namespace blobber::render::gltf
