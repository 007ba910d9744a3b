// The models and textures that the content names. Each is read when it is first asked for.
#pragma once

#include "base/value.h"
#include "content/content.h"
#include "render/art/image.h"
#include "render/art/model.h"

#include <memory>
#include <set>

namespace blobber::render {

/// Textures are the layers of one array, so all have this width and height.
inline constexpr int TEXTURE_SIZE = 512;

/// Any number of threads may use it at once.
class Art {
public:
    /// `assets` is the game's own folder. The content's mods may add to it.
    Art(const Content& content, const std::filesystem::path& assets);
    Art(Art&& other) noexcept;
    Art& operator=(Art&& other) noexcept;
    ~Art();

    /// It lives as long as this. A rock stands in for one that cannot be read, which `fault` tells.
    [[nodiscard]] const Model& model(const ModelId& id) const;
    [[nodiscard]] const Model& rock() const;
    /// It names the first model that could not be read.
    [[nodiscard]] std::optional<std::string> fault() const;

    /// Textures are numbered as they are asked for, here or by a model.
    [[nodiscard]] float layer(std::string_view texture) const;
    /// Nothing for one that has not been asked for.
    [[nodiscard]] std::optional<float> layer_in_use(std::string_view texture) const;
    [[nodiscard]] std::size_t layer_count() const;
    /// It is read afresh each time. The error names the file.
    [[nodiscard]] Result<Image> texture(std::size_t layer) const;

private:
    struct Store;

    std::unique_ptr<Store> store_;
};

[[nodiscard]] std::set<ModelId> models_named(const Content& content);

/// Reads all of it at once. The error names the first file that is missing or bad.
[[nodiscard]] Result<Art> load_art(const Content& content, const std::filesystem::path& assets);

/// Every model of a mod's that cannot be read, and every clip that a monster names in vain.
[[nodiscard]] Faults model_faults(const Content& content, const std::filesystem::path& assets);

} // namespace blobber::render
