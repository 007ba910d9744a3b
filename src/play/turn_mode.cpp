#include "play/turn_mode.h"

#include "sim/actor/order.h"

namespace blobber {
namespace {

/// After this many steps a flush hurries, so that a stray arrow never holds the game up.
constexpr int PATIENT_STEPS = 30;
constexpr int HURRY = 4;

} // namespace

Rate TurnMode::rate(const World& world, bool moving, Rate playback_rate) const {
    if (flush) {
        return {};
    }
    if (world.party.camp) {
        return REST_RATE;
    }
    if (moving || !world.party.body.grounded) {
        return MOVE_RATE;
    }
    return ready_members(world).empty() ? playback_rate : Rate{};
}

Rate TurnMode::flush_rate(Rate playback_rate) const {
    const bool late = flush && flush->steps >= PATIENT_STEPS;
    return {playback_rate.thousandths * (late ? HURRY : 1)};
}

} // namespace blobber
