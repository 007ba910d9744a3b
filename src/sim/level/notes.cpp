#include "sim/level/notes.h"

#include <fmt/core.h>

namespace blobber {
namespace {

constexpr float SAME_PLACE = 1.5F;
constexpr std::size_t MOST_NOTES = 500;

} // namespace

const MapNote* note_near(const LevelState& level, Vec2 at) {
    const auto gap = [&](const MapNote& note) { return glm::distance(note.at, at); };
    const auto nearest = std::ranges::min_element(level.notes, {}, gap);
    return nearest != level.notes.end() && gap(*nearest) <= SAME_PLACE ? &*nearest : nullptr;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Annotate& annotate) {
    const Layout& layout = level_of(world, content).layout;
    const bool replaces = note_near(world.here(), annotate.at) != nullptr;
    if (glm::clamp(annotate.at, Vec2{}, layout.corner(layout.size)) != annotate.at) {
        return Refusal{"That is off the map."};
    }
    if (annotate.text.size() > LONGEST_NOTE) {
        return Refusal{fmt::format("A note is at most {} bytes long.", LONGEST_NOTE)};
    }
    if (!replaces && annotate.text.empty()) {
        return Refusal{"There is no note there."};
    }
    if (!replaces && world.here().notes.size() >= MOST_NOTES) {
        return Refusal{fmt::format("A map holds at most {} notes.", MOST_NOTES)};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Annotate& annotate) {
    std::vector<MapNote>& notes = scene.here.notes;
    if (const MapNote* old = note_near(scene.here, annotate.at)) {
        notes.erase(notes.begin() + (old - notes.data()));
    }
    if (!annotate.text.empty()) {
        notes.push_back({annotate.at, annotate.text});
    }
}

} // namespace blobber
