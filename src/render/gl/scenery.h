// A level made ready to draw: built, lit and uploaded.
#pragma once

#include "render/gl/landscape.h"
#include "render/gl/meadow.h"
#include "render/gl/textures.h"
#include "render/renderer.h"
#include "render/stage/stage.h"
#include "render/survey.h"

namespace blobber::render {

class Scenery {
public:
    struct SeenChunk {
        const LitChunk* chunk{};
        float distance{};
    };

    /// It begins work on another thread. All three must outlive it.
    Scenery(const Level& level, const Content& content, const Art& art);

    /// Works toward the picture from there, and answers how far it has got, from 0 to 1.
    float prepare(const View& view, float range, Quality quality, Patience patience);
    [[nodiscard]] const Level& level() const { return level_; }

    // The rest need `prepare` to have answered 1.

    /// The chunks in sight, from the nearest.
    [[nodiscard]] std::vector<SeenChunk> look(const Sight& sight, Vec3 eye) const;
    /// The same with the grass, which is too fine to be worth a shadow.
    [[nodiscard]] std::vector<SeenChunk> look_closely(const Sight& sight, Vec3 eye);

    [[nodiscard]] const GroundTextures& ground() const { return *ground_; }
    [[nodiscard]] std::span<const float> solid() const { return survey_->solid(); }
    [[nodiscard]] const Probes& probes() const { return survey_->baker().probes(); }
    [[nodiscard]] const std::vector<Fire>& fires() const { return survey_->fires(); }
    [[nodiscard]] const std::vector<Fitting>& fittings() const { return survey_->fittings(); }
    [[nodiscard]] const MeshBuffers& buffers_of_fitting(std::size_t index) const {
        return fitting_buffers_[index];
    }

private:
    struct Surveyed {
        std::unique_ptr<Survey> survey;
        std::vector<std::vector<BakedLight>> fitting_lights;
    };

    void take_survey();

    const Level& level_;
    std::future<Surveyed> surveying_;
    std::future<void> casting_;
    std::unique_ptr<Survey> survey_;
    std::optional<GroundTextures> ground_;
    std::vector<MeshBuffers> fitting_buffers_;
    std::optional<Landscape> landscape_;
    std::optional<Meadow> meadow_;
    bool ready_ = false;
};

} // namespace blobber::render
