// Finds all that the content needs drawn, and tries to read it.
#include "render/art/arms.h"
#include "render/art/art.h"

namespace blobber::render {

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
    Art art{content, assets};
    for (const auto& [id, material] : content.materials) {
        std::ignore = art.layer(material.texture.text);
    }
    for (const ModelId& id : models_named(content)) {
        if (const std::optional<ModelId> arm = arm_named_by(art.model(id))) {
            std::ignore = art.model(*arm);
        }
    }
    if (const std::optional<std::string> fault = art.fault()) {
        return failure(*fault);
    }
    for (std::size_t layer = 0; layer < art.layer_count(); ++layer) {
        if (const Result<Image> texture = art.texture(layer); !texture) {
            return failure(texture.error());
        }
    }
    return art;
}

} // namespace blobber::render
