// Joins the parts: art in memory, a level's scenery, the stage of one frame, and the painter.
#include "render/renderer.h"

#include "base/system/usage.h"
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

float range_in(const Level& level) {
    return std::min(level.atmosphere.fog_distance * SIGHT_RANGE, LONGEST_SIGHT);
}

} // namespace

struct Renderer::Parts {
    const Content& content;
    Art art;
    Painter painter;
    Quality quality{};
    /// Keeps a generated level alive for as long as its scenery.
    std::optional<Floor> floor;
    std::optional<Scenery> scenery;
    Footprints footprints;
    std::map<std::filesystem::path, std::pair<Texture, glm::ivec2>> pictures;

    Parts(const Content& all_content, const std::filesystem::path& assets)
        : content{all_content}, art{content, assets}, painter{content, art, assets / "shaders"} {}

    Scenery& scenery_of(const World& world) {
        const Level& level = level_of(world, content);
        if (!scenery || &scenery->level() != &level) {
            scenery.reset();
            release_free_memory(); // Each thread's heap would otherwise keep its largest level.
            scenery.emplace(level, content, art);
            floor = world.floor;
        }
        return *scenery;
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
    Renderer renderer{std::make_unique<Parts>(content, assets)};
    renderer.set_quality(quality);
    return renderer;
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_quality(Quality quality) {
    parts_->quality = quality;
    parts_->painter.set_quality(quality);
}

float Renderer::prepare(const World& world, const View& view, Polish polish) {
    Scenery& scenery = parts_->scenery_of(world);
    std::ignore = parts_->painter.stock(); // While other threads build. `draw` tells of a fault.
    return scenery.prepare(view, range_in(scenery.level()), parts_->quality,
                           {polish, std::chrono::steady_clock::now() + LONGEST_PREPARATION});
}

Result<> Renderer::draw(const World& world, const render::Scene& scene, const View& view,
                        Polish polish) {
    const Content& content = parts_->content;
    const Level& level = level_of(world, content);
    const float range = range_in(level);
    Scenery& scenery = parts_->scenery_of(world);
    scenery.prepare(view, range, parts_->quality, {polish});
    const Sight sight{level.layout, view, range, scenery.solid()};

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
    if (const std::optional<std::string> fault = parts_->art.fault()) {
        return failure(*fault);
    }
    return parts_->painter.paint(stage, scenery, scenery.look_closely(sight, view.eye));
}

const Tally& Renderer::tally() const {
    return parts_->painter.tally();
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
