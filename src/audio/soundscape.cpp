// Works from the World alone, so a loaded game sounds right at once.
#include "audio/soundscape.h"

#include "audio/surroundings.h"
#include "content/weather.h"
#include "sim/story/conditions.h"

#include <algorithm>

namespace blobber {
namespace {

/// 50 dB down. A loop any fainter is not worth decoding.
constexpr float FAINTEST_LOOP = 0.003F;
constexpr float GAIN_THROUGH_ROOF = 0.6F;
/// Of an indoor ambience, in a yard or at a gate.
constexpr float GAIN_OUT_OF_DOORS = 0.5F;
/// Birds and crickets fall silent in the rain.
constexpr float GAIN_IN_RAIN = 0.3F;

/// In metres. A prop is heard from further off the wider it is.
constexpr float HUM_REACH = 5.0F;
constexpr float HUM_REACH_A_METRE = 4.0F;
constexpr float FURTHEST_HUM = 24.0F;

constexpr float MURMUR_REACH = 24.0F;
/// So many square metres of water close by are as loud as it gets.
constexpr float MURMURING_AREA = 90.0F;
/// Water under a roof lies still.
constexpr float GAIN_OF_POOLS = 0.5F;

/// Sources of one loop are unrelated sounds, so they add by power.
class Chorus {
public:
    void add(std::string_view name, const Placement& placement, float gain) {
        if (name.empty()) {
            return;
        }
        const Vec2 ears = Vec2{placement.left, placement.right} * gain;
        Sum& sum = sums_[std::string{name}];
        sum.power += ears * ears;
        sum.muffling += placement.muffling * glm::dot(ears, ears);
    }

    /// None is louder than it was recorded.
    [[nodiscard]] std::vector<Loop> loops() const {
        std::vector<Loop> heard;
        for (const auto& [name, sum] : sums_) {
            const float power = sum.power.x + sum.power.y;
            if (const float gain = std::sqrt(power / 2); gain > FAINTEST_LOOP) {
                const Vec2 ears = glm::sqrt(sum.power) / std::max(gain, 1.0F);
                heard.push_back({name, {ears.x, ears.y, sum.muffling / power}});
            }
        }
        return heard;
    }

private:
    struct Sum {
        Vec2 power{};
        /// Weighted by power.
        float muffling{};
    };
    std::map<std::string, Sum> sums_;
};

void add_air(Chorus& chorus, const Atmosphere& atmosphere, const Rules& rules, Ticks now,
             const Exposure& exposure) {
    const Weather weather = weather_at(atmosphere, now);
    const float let_in = std::lerp(GAIN_THROUGH_ROOF * exposure.through, 1.0F, exposure.direct);
    const Placement outside{let_in, let_in, (1 - exposure.direct) * (1 - exposure.direct)};
    chorus.add(rules.wind_ambience.text, outside,
               atmosphere.ambience.empty() ? 0.0F : weather.wind);
    chorus.add(rules.rain_ambience.text, outside, weather.rain);

    // Only the open air knows night from day.
    if (atmosphere.night_ambience.empty()) {
        chorus.add(atmosphere.ambience.text, {},
                   std::lerp(1.0F, GAIN_OUT_OF_DOORS, exposure.direct));
        return;
    }
    const float life = std::lerp(1.0F, GAIN_IN_RAIN, weather.rain);
    const float darkness = darkness_at(now);
    chorus.add(atmosphere.ambience.text, outside, life * std::sqrt(1 - darkness));
    chorus.add(atmosphere.night_ambience.text, outside, life * std::sqrt(darkness));
}

void add_hums(Chorus& chorus, const World& world, const Content& content,
              const Listener& listener) {
    const Space space{world, content};
    const auto add = [&](const Prop& prop, const Conditions& there_when) {
        if (glm::distance(prop.at, listener.position) > FURTHEST_HUM) {
            return;
        }
        const PropType& type = content.props.at(prop.type);
        const float width = std::max(type.size.x, type.size.z);
        const float reach = std::min(HUM_REACH + HUM_REACH_A_METRE * width, FURTHEST_HUM);
        const Vec3 middle = raised(prop.at, type.light ? type.light->at.y : type.size.y / 2);
        const float distance = glm::distance(middle, listener.position);
        if (type.hum.empty() || distance >= reach || !all_hold(world, there_when)) {
            return;
        }
        // It sounds from its near side, or its own bulk would muffle it.
        const Vec3 side =
            glm::mix(middle, listener.position, width / 2 / std::max(distance, width));
        chorus.add(type.hum.text, place(listener, side, space), 1 - distance / reach);
    };
    const Level& level = level_of(world, content);
    for (const Prop& prop : level.props) {
        add(prop, {});
    }
    for (const auto& [name, fixture] : level.fixtures) {
        add(fixture, fixture.when);
    }
}

/// Every cell of it gives its direction and level; only the loudest is asked what is in the way.
void add_murmur(Chorus& chorus, const Level& level, const MaterialId& liquid,
                const Listener& listener, const Space& space) {
    std::string tiles;
    for (const auto& [key, tile] : level.legend) {
        tiles += tile.liquid == liquid ? key : "";
    }
    if (tiles.empty()) {
        return;
    }
    const float share = level.cell_size * level.cell_size / MURMURING_AREA;
    Vec2 power{};
    float loudest = 0.0F;
    Vec3 nearest{};
    for_each_span_near(level.layout, listener.position, MURMUR_REACH, [&](const Span& span) {
        if (tiles.find(span.tile) == std::string::npos) {
            return;
        }
        const Vec3 bed = level.layout.middle(span);
        const float nearness = 1 - glm::distance(bed, listener.position) / MURMUR_REACH;
        const Placement heard = place(listener, bed);
        const Vec2 ears = Vec2{heard.left, heard.right} * std::max(nearness, 0.0F) *
                          (span.under_sky() ? 1.0F : GAIN_OF_POOLS);
        power += ears * ears * share;
        if (glm::dot(ears, ears) > loudest) {
            loudest = glm::dot(ears, ears);
            // Well over the bed, so that a bank does not hide its own river.
            nearest = at_height(flat(bed), std::clamp(listener.position.y, bed.y,
                                                      std::max(bed.y, span.ceiling - STEP_HEIGHT)));
        }
    });
    if (loudest > 0.0F) {
        const Placement all{std::sqrt(power.x), std::sqrt(power.y)};
        chorus.add(liquid.text, all.behind(obstruction(listener.position, nearest, space)), 1.0F);
    }
}

} // namespace

std::vector<MaterialId> murmuring_materials(const Content& content, const Assets& assets) {
    const Assets folder = assets.under(AmbienceId::KIND);
    std::vector<MaterialId> found;
    for (const auto& [id, material] : content.materials) {
        if (std::error_code unreadable;
            is_regular_file(folder.file(id.text + ".ogg"), unreadable)) {
            found.push_back(id);
        }
    }
    return found;
}

std::vector<Loop> soundscape(const World& world, const Content& content, const Listener& listener,
                             std::span<const MaterialId> murmuring) {
    const Level& level = level_of(world, content);
    const Space space{world, content};
    Chorus chorus;
    add_air(chorus, level.atmosphere, content.rules, world.now,
            exposure_at(space, listener.position));
    add_hums(chorus, world, content, listener);
    for (const MaterialId& liquid : murmuring) {
        add_murmur(chorus, level, liquid, listener, space);
    }
    return chorus.loops();
}

} // namespace blobber
