// The live 3D view: the game's own Renderer, shown the level as it is being edited.
#pragma once

#include "editor/checks/job.h"
#include "render/gl/target.h"
#include "render/renderer.h"

namespace blobber::editor {

/// It needs the OpenGL context. A level is built and lit on other threads, and until it is ready
/// the last picture stays.
class Preview {
public:
    struct Subject {
        const Value& level;
        /// Differs whenever the level does.
        std::pair<int, std::string> edition;
        /// Has the materials, props, monsters and traps.
        std::shared_ptr<const Content> content;
        View view;
    };

    explicit Preview(std::filesystem::path assets) : assets_{std::move(assets)} {}

    /// Works for a moment, or with `wait` until the picture is up to date.
    [[nodiscard]] Result<> update(const Subject& subject, Quality quality, bool wait);
    /// OpenGL's name for the picture, whose top row is the last. Zero before there is one.
    [[nodiscard]] unsigned texture() const { return texture_; }
    /// Why the picture is not of the level as it is; empty if it is, or soon will be.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }

private:
    [[nodiscard]] Result<> follow_content(const Subject& subject, Quality quality);
    void follow_level(const Subject& subject, bool wait);
    [[nodiscard]] Result<> draw(const View& view);

    std::filesystem::path assets_;
    std::shared_ptr<const Content> source_;
    std::string looks_;
    /// Each edition of the level is added under an id of its own, since a Renderer knows a level
    /// by its address.
    Content content_;
    int editions_{};
    std::optional<Renderer> renderer_;
    std::optional<World> world_;
    std::optional<render::Scene> scene_;
    std::optional<std::pair<int, std::string>> begun_;
    /// The World has not been drawn yet.
    bool fresh_ = false;
    View drawn_from_;
    std::optional<render::Target> target_;
    unsigned texture_{};
    std::string trouble_;
    Job<Result<Level>> building_;
};

} // namespace blobber::editor
