// Gathers lights from a level's own list, its props and its fixtures.
#include "render/light/lamps.h"

#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

constexpr Colour PLAIN_FIRE{1.0F, 0.47F, 0.16F};
constexpr float TORCH_HEIGHT = 0.42F;
constexpr float CANDLE_HEIGHT = 0.085F;

void add_prop(Lamps& found, const Prop& prop, const PropType& type, const Model& model,
              bool nightly) {
    const glm::mat4 place = placement(prop.at, prop.yaw);
    const Posed posed{model, model.rest, place};
    const std::vector<Vec3> flames = posed.sockets("flame");
    const std::vector<Vec3> candles = posed.sockets("flame-small");
    const Colour hue = type.light ? hue_of(type.light->colour) : PLAIN_FIRE;
    // A fire is as big as what holds it.
    const float breadth =
        glm::clamp((model.bounds.high.x - model.bounds.low.x) / 0.45F, 1.0F, 1.6F);
    for (const Vec3 at : flames) {
        const bool small = std::ranges::count(candles, at) > 0;
        found.fires.push_back({at, hue, small ? CANDLE_HEIGHT : TORCH_HEIGHT * breadth,
                               small ? 0.24F : 0.95F * breadth, nightly});
    }
    if (type.light) {
        const Light light{carry(place, type.light->at), type.light->colour, type.light->range};
        const Vec2 phase = on_circle(2 * PI * chance(static_cast<int>(found.lamps.size())));
        found.lamps.push_back({light, flames.empty() ? Vec2{} : phase, nightly});
        if (flames.empty()) {
            found.fires.push_back({light.at, hue, 0.0F, 0.8F, nightly});
        }
    }
}

} // namespace

Lamps find_lamps(const Level& level, const Content& content, const Art& art) {
    Lamps found;
    for (const Light& light : level.lights) {
        found.lamps.push_back({light, {}, is_out_of_doors(level.layout, light.at)});
    }
    for (const Prop& prop : level.props) {
        const PropType& type = content.props.at(prop.type);
        const Vec3 heart = carry(placement(prop.at, prop.yaw), type.light ? type.light->at : UP);
        add_prop(found, prop, type, art.model(type.model), is_out_of_doors(level.layout, heart));
    }
    // A fixture's light says that it can be used, so it never goes out.
    for (const auto& [name, fixture] : level.fixtures) {
        const PropType& type = content.props.at(fixture.type);
        add_prop(found, fixture, type, art.model(type.model), false);
    }
    return found;
}

} // namespace blobber::render
