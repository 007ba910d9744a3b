#include "play/hourglass.h"

namespace blobber {

void Hourglass::keep(const World& world, Aim camera, const Command& command) {
    if (world.party.camp) {
        return; // To go back into a rest would be to fill the hourglass again.
    }
    if (const std::optional<Slot> member = turn_taken_by(command)) {
        moments.push_back({std::make_shared<const World>(world), camera, *member});
    }
    if (std::ssize(moments) > charges) {
        moments.erase(moments.begin());
    }
}

void Hourglass::forget_before(Ticks time) {
    std::erase_if(moments, [time](const Moment& moment) { return moment.world->now < time; });
}

Moment Hourglass::turn() {
    Moment latest = std::move(moments.back());
    moments.pop_back();
    --charges;
    return latest;
}

} // namespace blobber
