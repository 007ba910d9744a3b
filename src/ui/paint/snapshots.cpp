#include "ui/paint/snapshots.h"

#include "render/capture.h"
#include "render/gl/textures.h"

namespace blobber::ui {
namespace {

constexpr glm::ivec2 SCENE_SIZE{960, 540};

std::optional<render::Texture> load(const shape::Snapshot& snapshot, glm::ivec2 pixels) {
    const Result<render::Image> image = snapshot.file.empty()
                                            ? render::capture_scaled(pixels, SCENE_SIZE)
                                            : render::read_png(snapshot.file);
    return image ? std::optional{render::upload_picture(*image)} : std::nullopt;
}

} // namespace

bool Snapshots::prepare(const Canvas& canvas) {
    bool any_new = false;
    auto earlier = std::exchange(textures_, {});
    for (const Mark& mark : canvas.marks()) {
        if (const auto* snapshot = std::get_if<shape::Snapshot>(&mark.shape)) {
            textures_.insert(earlier.extract(*snapshot));
            if (!textures_.contains(*snapshot)) {
                textures_.emplace(*snapshot, load(*snapshot, canvas.pixels()));
                any_new = true;
            }
        }
    }
    return any_new;
}

std::optional<unsigned> Snapshots::texture_of(const shape::Snapshot& snapshot) const {
    const std::optional<render::Texture>& texture = textures_.at(snapshot);
    return texture ? std::optional{texture->name()} : std::nullopt;
}

} // namespace blobber::ui
