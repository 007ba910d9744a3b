// Finds what the content needs drawn, and reads it.
#include "render/art/art.h"

#include "base/files.h"
#include "content/assets.h"
#include "render/art/arms.h"
#include "render/art/gltf.h"
#include "render/art/rock.h"

#include <fmt/format.h>

namespace blobber::render {
namespace {

/// OpenGL 3.3 promises no more layers in an array.
constexpr std::size_t MOST_TEXTURES = 256;

Result<> read_textures(Art& art, const Assets& folder) {
    if (art.textures.size() > MOST_TEXTURES) {
        return failure(fmt::format("The game and its mods use {} textures, and {} is the most",
                                   art.textures.size(), MOST_TEXTURES));
    }
    for (const auto& [name, layer] : art.layers) {
        const std::filesystem::path file = folder.file(name + ".png");
        Result<Image> image = read_png(file);
        if (!image) {
            return failure(image.error());
        }
        if (image->size != glm::ivec2{TEXTURE_SIZE}) {
            return failure(fmt::format("The texture {0} is {1} x {2}; it must be {3} x {3}",
                                       file.string(), image->size.x, image->size.y, TEXTURE_SIZE));
        }
        art.textures[static_cast<std::size_t>(layer)] = std::move(*image);
    }
    return {};
}

} // namespace

std::set<ModelId> models_named(const Content& content) {
    std::set<ModelId> ids{content.rules.pile_model, content.rules.remains_model,
                          content.rules.casting_model};
    const auto gather = [&](const auto& table) {
        for (const auto& [id, type] : table) {
            ids.insert(type.model);
        }
    };
    gather(content.items);
    gather(content.monsters);
    gather(content.props);
    gather(content.shots);
    gather(content.traps);
    for (const auto& [id, trap] : content.traps) {
        ids.insert(trap.muzzle_model);
    }
    ids.erase(ModelId{});
    return ids;
}

Result<Art> load_art(const Content& content, const std::filesystem::path& assets) {
    const Assets all{assets, content};
    Art art;
    const Assets textures = all.under(TextureId::KIND);
    const auto add = [&](Image image) {
        art.textures.push_back(std::move(image));
        return static_cast<float>(art.textures.size() - 1);
    };
    const auto layer_of = [&](const std::string& name) {
        return art.layers.contains(name) ? art.layers.at(name) : art.layers[name] = add({});
    };
    const Palette palette{
        [&](const std::string& name) {
            std::error_code ignored;
            const bool found = name.find('/') == std::string::npos &&
                               std::filesystem::exists(textures.file(name + ".png"), ignored);
            return found ? std::optional{layer_of(name)} : std::nullopt;
        },
        [&](const Image& picture) { return add(resized(picture, glm::ivec2{TEXTURE_SIZE})); }};
    art.rock = rock_model(layer_of(std::string{GRIME}));
    for (const auto& [id, material] : content.materials) {
        layer_of(material.texture.text);
    }
    for (std::set<ModelId> wanted = models_named(content); !wanted.empty();) {
        const ModelId id = wanted.extract(wanted.begin()).value();
        const std::filesystem::path file = all.under(ModelId::KIND).file(id.text + ".glb");
        Result<Model> model = read_file(file).and_then(
            [&](const std::string& bytes) { return read_model(bytes, palette); });
        if (!model) {
            return failure(
                fmt::format("Cannot read the model {}: {}", file.string(), model.error()));
        }
        const std::optional<ModelId> arm = arm_named_by(*model);
        art.models.emplace(id, std::move(*model));
        if (arm && !art.models.contains(*arm)) {
            wanted.insert(*arm);
        }
    }
    return read_textures(art, textures).map([&] { return std::move(art); });
}

} // namespace blobber::render
