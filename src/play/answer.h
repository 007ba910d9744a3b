// What comes of a press: nothing more, a Command to give, or something to tell the player.
#pragma once

#include "sim/command.h"

namespace blobber {

using Answer = std::variant<std::monostate, Command, Event>;

[[nodiscard]] inline Event refuse(std::string why) {
    return {.kind = EventKind::Refused, .text = std::move(why)};
}

} // namespace blobber
