// The refusals that many Commands share.
#pragma once

#include "sim/command.h"

namespace blobber {

[[nodiscard]] std::optional<Refusal> no_such_member(const World& world, Slot slot);
/// Also refuses a slot that does not exist, as the next does.
[[nodiscard]] std::optional<Refusal> not_up(const World& world, Slot slot);
[[nodiscard]] std::optional<Refusal> not_ready(const World& world, Slot slot);
[[nodiscard]] std::optional<Refusal> not_at_peace(const World& world);

/// Why the member cannot turn their mind to anything now.
[[nodiscard]] std::optional<Refusal> not_at_leisure(const World& world, Slot slot);

template <class Key, class Definition>
[[nodiscard]] std::optional<Refusal> no_such_entry(const std::map<Key, Definition>& table,
                                                   const Key& id) {
    if (table.contains(id)) {
        return std::nullopt;
    }
    return Refusal{"There is no \"" + id.text + "\" among the " + std::string{Key::KIND} + "."};
}

} // namespace blobber
