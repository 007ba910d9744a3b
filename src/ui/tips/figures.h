// How numbers and lists are written for the player.
#pragma once

#include "base/ticks.h"
#include "sim/combat/force.h"
#include "sim/items/stack.h"

#include <span>
#include <string>

namespace blobber::ui {

/// To two places, without the zeros that end them.
[[nodiscard]] std::string decimal_text(double number);
/// "1.25 s", "40 s", and whole minutes from two on as "5 min".
[[nodiscard]] std::string time_text(Ticks time);
/// "2.5 m".
[[nodiscard]] std::string metres_text(float metres);
/// "+5" or "−5".
[[nodiscard]] std::string signed_text(int number);
/// "4–11", or "5" for a roll that cannot vary.
[[nodiscard]] std::string range_text(const Roll& roll, const Force& force = {});
/// "a, b and c".
[[nodiscard]] std::string list_text(std::span<const std::string> words,
                                    std::string_view last = "and");
/// "Main hand".
[[nodiscard]] std::string_view place_text(GearPlace place);

} // namespace blobber::ui
