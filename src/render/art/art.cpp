// Reads models and textures as they are asked for, and keeps the models.
#include "render/art/art.h"

#include "base/files.h"
#include "content/assets.h"
#include "render/art/gltf.h"
#include "render/art/rock.h"

#include <fmt/format.h>

#include <deque>
#include <mutex>

namespace blobber::render {
namespace {

/// OpenGL 3.3 promises no more layers in an array.
constexpr std::size_t MOST_TEXTURES = 256;

Result<Image> read_texture(const std::filesystem::path& file) {
    Result<Image> image = read_png(file);
    if (image && image->size != glm::ivec2{TEXTURE_SIZE}) {
        return failure(fmt::format("The texture {0} is {1} x {2}; it must be {3} x {3}",
                                   file.string(), image->size.x, image->size.y, TEXTURE_SIZE));
    }
    return image;
}

} // namespace

struct Art::Store {
    struct Shelf {
        std::once_flag reading;
        Model model;
    };
    /// A texture's file, or a picture that came inside a model.
    using Layer = std::variant<std::filesystem::path, Image>;

    Assets model_files;
    Assets texture_files;
    Model rock;

    /// It guards the rest, and is never held while a file is read.
    std::mutex mutex;
    std::map<ModelId, Shelf> shelves;
    std::map<std::string, float, std::less<>> named_layers;
    std::deque<Layer> layers;
    std::optional<std::string> fault;

    explicit Store(const Assets& all)
        : model_files{all.under(ModelId::KIND)}, texture_files{all.under(TextureId::KIND)} {}

    [[nodiscard]] std::filesystem::path file_of(std::string_view texture) const {
        return texture_files.file(fmt::format("{}.png", texture));
    }

    float add(Layer layer) {
        layers.push_back(std::move(layer));
        return static_cast<float>(layers.size() - 1);
    }

    float layer_of(std::string_view texture) {
        const std::scoped_lock lock{mutex};
        const auto found = named_layers.find(texture);
        return found != named_layers.end()
                   ? found->second
                   : named_layers[std::string{texture}] = add(file_of(texture));
    }

    [[nodiscard]] Palette palette() {
        return {[this](const std::string& name) {
                    std::error_code ignored;
                    const bool found = name.find('/') == std::string::npos &&
                                       std::filesystem::exists(file_of(name), ignored);
                    return found ? std::optional{layer_of(name)} : std::nullopt;
                },
                [this](const Image& picture) {
                    Image fitted = resized(picture, glm::ivec2{TEXTURE_SIZE});
                    const std::scoped_lock lock{mutex};
                    return add(std::move(fitted));
                }};
    }

    [[nodiscard]] Model read(const ModelId& id) {
        const std::filesystem::path file = model_files.file(id.text + ".glb");
        Result<Model> model = read_file(file).and_then(
            [&](const std::string& bytes) { return read_model(bytes, palette()); });
        if (model) {
            return std::move(*model);
        }
        const std::scoped_lock lock{mutex};
        fault = fault.value_or(
            fmt::format("Cannot read the model {}: {}", file.string(), model.error()));
        return rock;
    }
};

Art::Art(const Content& content, const std::filesystem::path& assets)
    : store_{std::make_unique<Store>(Assets{assets, content})} {
    store_->rock = rock_model(layer(GRIME));
}

Art::Art(Art&& other) noexcept = default;
Art& Art::operator=(Art&& other) noexcept = default;
Art::~Art() = default;

const Model& Art::model(const ModelId& id) const {
    std::unique_lock lock{store_->mutex};
    Store::Shelf& shelf = store_->shelves[id];
    lock.unlock();
    std::call_once(shelf.reading, [&] { shelf.model = store_->read(id); });
    return shelf.model;
}

const Model& Art::rock() const {
    return store_->rock;
}

std::optional<std::string> Art::fault() const {
    const std::scoped_lock lock{store_->mutex};
    return store_->fault;
}

float Art::layer(std::string_view texture) const {
    return store_->layer_of(texture);
}

std::optional<float> Art::layer_in_use(std::string_view texture) const {
    const std::scoped_lock lock{store_->mutex};
    const auto found = store_->named_layers.find(texture);
    return found == store_->named_layers.end() ? std::nullopt : std::optional{found->second};
}

std::size_t Art::layer_count() const {
    const std::scoped_lock lock{store_->mutex};
    return store_->layers.size();
}

Result<Image> Art::texture(std::size_t layer) const {
    std::unique_lock lock{store_->mutex};
    if (layer >= MOST_TEXTURES) {
        return failure(fmt::format("The game and its mods use {} textures, and {} is the most",
                                   store_->layers.size(), MOST_TEXTURES));
    }
    const Store::Layer& source = store_->layers.at(layer);
    lock.unlock();
    const auto* file = std::get_if<std::filesystem::path>(&source);
    return file != nullptr ? read_texture(*file) : std::get<Image>(source);
}

} // namespace blobber::render
