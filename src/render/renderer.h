// Draws the World with OpenGL 3.3. Every call, and the destructor, needs the context current.
#pragma once

#include "base/result.h"
#include "render/scene/scene.h"
#include "render/tally.h"
#include "render/view.h"

#include <filesystem>
#include <memory>

namespace blobber {

enum class Quality : std::uint8_t {
    /// The view at reduced size: for a machine with no graphics card.
    Low,
    Medium,
    /// Lights each pixel, and adds shadow maps, bloom, reflections and antialiasing.
    High,
};

/// Low where the current context draws in software, and High otherwise.
[[nodiscard]] Quality suggested_quality();

/// How far scenery must be made before it is drawn.
enum class Polish : std::uint8_t {
    /// Beyond a few metres it may have less detail or rougher light than is due, until that is
    /// made.
    Rough,
    /// The picture is repeatable.
    Whole,
};

/// A picture for the interface: sRGB values as the file has them, top row at v = 0, mipmapped.
struct Picture {
    /// OpenGL's name for it. It lives as long as its Renderer.
    unsigned texture{};
    glm::ivec2 size{};
};

class Renderer {
public:
    /// Shaders, models and textures are read from `assets` as they are needed.
    /// The window needs no depth buffer and no multisampling. Other threads read `content`
    /// for as long as the result lives.
    [[nodiscard]] static Result<Renderer>
    create(const Content& content, const std::filesystem::path& assets, Quality quality);
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;
    ~Renderer();

    void set_quality(Quality quality);

    /// Starts or continues to build and light what `draw` will need, for about 30 ms at most, and
    /// answers how far it has got, from 0 to 1. At 1 `draw` will not wait, and this is cheap.
    /// It falls again on a new level, after a long jump out of doors, or at a higher Quality.
    float prepare(const World& world, const View& view, Polish polish);

    /// Fills the bound framebuffer, after waiting for whatever is not ready. The error names a file
    /// that could not be used.
    [[nodiscard]] Result<> draw(const World& world, const render::Scene& scene, const View& view,
                                Polish polish = Polish::Whole);
    /// Of the last `draw`.
    [[nodiscard]] const render::Tally& tally() const;

    /// Reads a PNG file, once for each path.
    [[nodiscard]] Result<Picture> picture(const std::filesystem::path& file);

private:
    struct Parts;
    explicit Renderer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

/// Writes the bound framebuffer as a PNG file. Call it before swapping buffers.
[[nodiscard]] Result<> save_screenshot(const std::filesystem::path& file, glm::ivec2 size);

} // namespace blobber
