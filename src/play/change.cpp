#include "play/change.h"

namespace blobber {

std::optional<Refusal> make_change(World& world, const Content& content, Caches& caches,
                                   const Change& change, Events& events) {
    if (const auto* command = std::get_if<Command>(&change)) {
        return execute(world, content, *command, events);
    }
    if (std::holds_alternative<change::Tick>(change)) {
        tick(world, content, caches, events);
    } else {
        flush_tick(world, content, caches, events);
    }
    return std::nullopt;
}

} // namespace blobber
