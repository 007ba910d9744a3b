// Joins the parts: art in memory, a level's scenery, the stage of one frame, and the painter.
#include "render/renderer.h"

#include "render/capture.h"
#include "render/gl/driver.h"
#include "render/gl/painter.h"
#include "render/stage/footprint.h"

#include <fmt/format.h>

namespace blobber {
namespace {

using namespace render;

constexpr int LEAST_OPENGL = 33;
/// In fog distances: there, fog has taken all but a fiftieth.
constexpr float SIGHT_RANGE = 2.0F;
constexpr float LONGEST_SIGHT = 560.0F;
constexpr std::chrono::milliseconds LONGEST_PREPARATION{25};

} // namespace

struct Renderer::Parts {
    const Content& content;
    Art art;
    Painter painter{art};
    Quality quality{};
    /// Keeps a generated level alive for as long as its scenery.
    std::optional<Floor> floor;
    std::optional<Scenery> scenery;
    Footprints footprints;
    /// `Renderer::prepare` has been called since the last picture.
    bool prepared = false;
    std::map<std::filesystem::path, std::pair<Texture, glm::ivec2>> pictures;

    Parts(const Content& all_content, Art all_art)
        : content{all_content}, art{std::move(all_art)} {}

    float prepare(const World& world, const View& view, Deadline deadline) {
        const Level& level = level_of(world, content);
        if (!scenery || &scenery->level() != &level) {
            scenery.emplace(level, content, art);
            floor = world.floor;
        }
        return scenery->prepare(view.eye, quality, deadline);
    }
};

Quality suggested_quality() {
    return draws_in_software() ? Quality::Low : Quality::High;
}

Result<Renderer> Renderer::create(const Content& content, const std::filesystem::path& assets,
                                  Quality quality) {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < LEAST_OPENGL) {
        return failure(fmt::format("Blobber needs OpenGL 3.3, and this graphics driver offers {}",
                                   driver_says(GL_VERSION)));
    }
    return load_art(content, assets).and_then([&](Art art) {
        auto parts = std::make_unique<Parts>(content, std::move(art));
        parts->quality = quality;
        parts->painter.set_quality(quality);
        return parts->painter.load_shaders(assets / "shaders").map([&] {
            return Renderer{std::move(parts)};
        });
    });
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_quality(Quality quality) {
    parts_->quality = quality;
    parts_->painter.set_quality(quality);
}

float Renderer::prepare(const World& world, const View& view) {
    parts_->prepared = true;
    return parts_->prepare(world, view, std::chrono::steady_clock::now() + LONGEST_PREPARATION);
}

void Renderer::draw(const World& world, const render::Scene& scene, const View& view) {
    const Content& content = parts_->content;
    const Level& level = level_of(world, content);
    if (!std::exchange(parts_->prepared, false) ||
        parts_->prepare(world, view, std::chrono::steady_clock::now()) < 1.0F) {
        parts_->prepare(world, view, std::nullopt);
    }
    Scenery& scenery = *parts_->scenery;
    const float range = std::min(level.atmosphere.fog_distance * SIGHT_RANGE, LONGEST_SIGHT);
    const Sight sight{level.layout, view, range};

    Stage stage{world, content, level, parts_->art, scene, view, sight, scenery.probes()};
    stage_tells(stage, parts_->footprints);
    stage_monsters(stage);
    stage_fittings(stage, scenery.fittings());
    stage_fires(stage, scenery.fires());
    stage_air(stage);
    stage_stains(stage);
    stage_marks(stage);
    stage_finds(stage);
    stage_magic(stage);
    parts_->painter.paint(stage, scenery, scenery.look_closely(sight, view.eye));
}

Result<Picture> Renderer::picture(const std::filesystem::path& file) {
    if (!parts_->pictures.contains(file)) {
        const Result<Image> image = read_png(file);
        if (!image) {
            return failure(image.error());
        }
        parts_->pictures.try_emplace(file, upload_picture(*image), image->size);
    }
    const auto& [texture, size] = parts_->pictures.at(file);
    return Picture{texture.name(), size};
}

Result<> save_screenshot(const std::filesystem::path& file, glm::ivec2 size) {
    return write_png(file, capture(size));
}

} // namespace blobber
