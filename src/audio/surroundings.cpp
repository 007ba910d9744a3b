// Feels out the room with a ring of level rays.
#include "audio/surroundings.h"

#include "base/calendar.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr int FEELERS = 12;
/// In metres: how far an open door lets the air in, and how much rock shuts all of it out.
constexpr float DRAUGHT_REACH = 5.0F;
constexpr float SOUNDPROOF_DEPTH = 10.0F;
constexpr float WIDEST_ROOM_RADIUS = 16.0F;

/// Sabine's rule: a room rings for this many seconds, times its volume, over its absorbing area.
constexpr float SABINE = 0.161F;
constexpr float SHORTEST_RING_SECONDS = 0.3F;
constexpr float LONGEST_RING_SECONDS = 2.8F;
struct Lining {
    /// The part of a sound's energy that is lost at each bounce.
    float absorption;
    float wet;
};
constexpr Lining VAULTED{0.1F, 0.4F};
constexpr Lining UNVAULTED{0.22F, 0.22F};

constexpr float HALF_TWILIGHT_HOURS = 0.6F;

Vec3 feeler_end(Vec3 eye, int feeler, float reach) {
    return eye + at_height(heading(360.0F * static_cast<float>(feeler) / FEELERS) * reach, 0.0F);
}

bool under_sky(const Layout& layout, Vec3 point) {
    const Span* span = layout.span_at(point);
    return span != nullptr && span->under_sky();
}

bool under_stone_vault(const Level& level, const Span& span) {
    return std::ranges::any_of(level.vaults, [&](const Vault& vault) {
        return vault.kind != VaultKind::Beams && vault.crown == span.ceiling &&
               glm::clamp(span.cell, vault.from, vault.from + vault.size - 1) == span.cell;
    });
}

} // namespace

Exposure exposure_at(const Space& space, Vec3 eye) {
    const Layout& layout = space.layout();
    if (under_sky(layout, eye)) {
        return {1.0F, 1.0F};
    }
    float depth = SOUNDPROOF_DEPTH;
    for_each_span_near(layout, eye, SOUNDPROOF_DEPTH, [&](const Span& span) {
        if (span.under_sky()) {
            const Vec3 ground = layout.middle(span);
            depth = std::min(
                depth, glm::distance(eye, at_height(flat(ground), std::max(ground.y, eye.y))));
        }
    });
    Exposure exposure{.through = 1.0F - depth / SOUNDPROOF_DEPTH};
    for (int feeler = 0; feeler < FEELERS; ++feeler) {
        const Vec3 end = feeler_end(eye, feeler, DRAUGHT_REACH);
        if (under_sky(layout, end) && space.clear(eye, end)) {
            exposure.direct += 1.0F / FEELERS;
        }
    }
    return exposure;
}

Echo echo_at(const Level& level, Vec3 eye) {
    const Span* span = level.layout.span_at(eye);
    if (span == nullptr || span->under_sky()) {
        return {};
    }
    float radius = 0.0F;
    for (int feeler = 0; feeler < FEELERS; ++feeler) {
        const Vec3 end = feeler_end(eye, feeler, WIDEST_ROOM_RADIUS);
        radius += level.layout.first_rock(eye, end).value_or(1.0F) * WIDEST_ROOM_RADIUS / FEELERS;
    }
    const float height = span->ceiling - level.layout.floor_at(*span, flat(eye));
    // Of a drum with that radius and height.
    const float volume_over_area = radius * height / (2 * (radius + height));
    const Lining lining = under_stone_vault(level, *span) ? VAULTED : UNVAULTED;
    return {lining.wet, std::clamp(SABINE * volume_over_area / lining.absorption,
                                   SHORTEST_RING_SECONDS, LONGEST_RING_SECONDS)};
}

float darkness_at(Ticks now) {
    const auto past = [&](float hour) {
        return glm::smoothstep(hour - HALF_TWILIGHT_HOURS, hour + HALF_TWILIGHT_HOURS,
                               hour_of_day(now));
    };
    return 1.0F - past(SUNRISE_HOUR) + past(SUNSET_HOUR);
}

} // namespace blobber
