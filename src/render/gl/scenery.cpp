// First the survey of the whole level, and then its plots.
#include "render/gl/scenery.h"

#include "base/system/usage.h"

#include <algorithm>

namespace blobber::render {
namespace {

/// For each Quality.
constexpr std::array<Rings, 3> COUNTRY_RINGS{{{18.0F, 52.0F}, {36.0F, 100.0F}, {52.0F, 170.0F}}};
constexpr std::array<Lushness, 3> LUSHNESS{{
    {.tufts = 6.0F, .thick_to = 6.5F, .reach = 14.0F, .curved_to = 0.0F},
    {.tufts = 12.0F, .thick_to = 6.0F, .reach = 24.0F, .curved_to = 6.0F},
    {.tufts = 20.0F, .thick_to = 7.0F, .reach = 34.0F, .curved_to = 8.0F},
}};
constexpr Rings ALL_IN_FULL{SKY, SKY};
/// About how much of the wait is for the survey.
constexpr float SURVEY_SHARE = 0.15F;

/// Reads the models that a fight there will call for, which would otherwise hold up a frame of it.
void read_cast(const Level& level, const Content& content, const Art& art) {
    std::set<ModelId> wanted{content.rules.casting_model, content.rules.pile_model};
    for (const auto& [name, monster] : level.monsters) {
        wanted.insert(content.monsters.at(monster.type).model);
    }
    for (const auto& [id, shot] : content.shots) {
        wanted.insert(shot.model);
    }
    wanted.erase(ModelId{});
    for (const ModelId& id : wanted) {
        std::ignore = art.model(id);
    }
}

} // namespace

Scenery::Scenery(const Level& level, const Content& content, const Art& art)
    : level_{level},
      surveying_{std::async(std::launch::async,
                            [&level, &content, &art] {
                                Surveyed made{std::make_unique<Survey>(level, content, art)};
                                made.fitting_lights = made.survey->light_fittings();
                                return made;
                            })},
      casting_{std::async(std::launch::async, read_cast, std::cref(level), std::cref(content),
                          std::cref(art))} {}

void Scenery::take_survey() {
    Surveyed made = surveying_.get();
    survey_ = std::move(made.survey);
    ground_.emplace(level_, survey_->ground());
    for (std::size_t index = 0; index < fittings().size(); ++index) {
        fitting_buffers_.emplace_back(fittings()[index].model->mesh, MeshBuffers::Moves::ByBones,
                                      made.fitting_lights[index]);
    }
    landscape_.emplace(*survey_);
}

float Scenery::prepare(const View& view, float range, Quality quality, Patience patience) {
    if (!survey_) {
        if (!comes_by(surveying_, patience.deadline)) {
            return 0.0F;
        }
        take_survey();
    }
    const Lushness& lushness = LUSHNESS.at(static_cast<std::size_t>(quality));
    if (survey_->is_country() && (!meadow_ || meadow_->lushness() != lushness)) {
        meadow_.emplace(*survey_, lushness);
    }
    const Rings& rings =
        survey_->is_country() ? COUNTRY_RINGS.at(static_cast<std::size_t>(quality)) : ALL_IN_FULL;
    const float built =
        landscape_->prepare(view, {range, quality == Quality::High}, rings, patience);
    if (built == 1.0F && !std::exchange(ready_, true)) {
        release_free_memory(); // Before the first picture takes its own.
    }
    return std::lerp(SURVEY_SHARE, 1.0F, built);
}

std::vector<Scenery::SeenChunk> Scenery::look(const Sight& sight, Vec3 eye) const {
    std::vector<SeenChunk> seen;
    for (const LitChunk* chunk : landscape_->chunks()) {
        if (sight.sees(chunk->bounds)) {
            seen.push_back({chunk, chunk->bounds.distance(eye)});
        }
    }
    std::ranges::stable_sort(seen, {}, &SeenChunk::distance);
    return seen;
}

std::vector<Scenery::SeenChunk> Scenery::look_closely(const Sight& sight, Vec3 eye) {
    std::vector<SeenChunk> seen = look(sight, eye);
    if (meadow_) {
        for (const LitChunk* bed : meadow_->look(sight, eye)) {
            seen.push_back({bed, bed->bounds.distance(eye)});
        }
        std::ranges::stable_sort(seen, {}, &SeenChunk::distance);
    }
    return seen;
}

} // namespace blobber::render
