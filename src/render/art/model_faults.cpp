// Tries the models that mods bring, and the clips that their monsters name.
#include "base/files.h"
#include "content/assets.h"
#include "render/art/art.h"
#include "render/art/gltf.h"

#include <fmt/format.h>

namespace blobber::render {
namespace {

constexpr std::array CLIP_ROLES{&ClipNames::idle,   &ClipNames::walk, &ClipNames::charge,
                                &ClipNames::attack, &ClipNames::cast, &ClipNames::flinch,
                                &ClipNames::death,  &ClipNames::sleep};

/// Those that it gives another name than the usual. An empty one asks for no clip.
std::vector<std::string ClipNames::*> renamed_clips(const MonsterType& type) {
    std::vector<std::string ClipNames::*> renamed;
    std::ranges::copy_if(CLIP_ROLES, std::back_inserter(renamed), [&](auto role) {
        return !(type.figure.clips.*role).empty() && type.figure.clips.*role != ClipNames{}.*role;
    });
    return renamed;
}

std::string clips_listed(const Model& model) {
    std::string list;
    for (const auto& [name, clip] : model.clips) {
        list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", name);
    }
    return list.empty() ? "none" : list;
}

std::vector<std::string> faults_of(const std::filesystem::path& file, const ModelId& id,
                                   const Content& content) {
    const Palette no_textures{[](const std::string& /*name*/) { return std::nullopt; },
                              [](const Image& /*picture*/) { return 0.0F; }};
    const Result<Model> model = read_file(file).and_then(
        [&](const std::string& bytes) { return read_model(bytes, no_textures); });
    if (!model) {
        return {"cannot be used: " + model.error()};
    }
    std::vector<std::string> causes;
    for (const auto& [monster, type] : content.monsters) {
        for (const auto role : renamed_clips(type)) {
            if (type.model == id && !model->clips.contains(type.figure.clips.*role)) {
                causes.push_back(fmt::format(
                    R"(has no clip "{}", which the monster "{}" names as its "{}"; it has {})",
                    type.figure.clips.*role, monster.text, ClipNames{}.*role,
                    clips_listed(*model)));
            }
        }
    }
    return causes;
}

} // namespace

Faults model_faults(const Content& content, const std::filesystem::path& assets) {
    const Assets models = Assets{assets, content}.under(ModelId::KIND);
    Faults faults;
    for (const ModelId& id : models_named(content)) {
        const std::string name = id.text + ".glb";
        const std::filesystem::path file = models.file(name);
        const auto renames = [&](const auto& monster) {
            return monster.second.model == id && !renamed_clips(monster.second).empty();
        };
        if (file != models.folders().front() / name ||
            std::ranges::any_of(content.monsters, renames)) {
            for (std::string& cause : faults_of(file, id, content)) {
                faults.push_back({file.string(), {}, std::move(cause)});
            }
        }
    }
    return faults;
}

} // namespace blobber::render
