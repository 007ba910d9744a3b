// An item as it exists in the world, and the places where one is worn.
#pragma once

#include "content/ids.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace blobber {

/// From a counter that is saved, so never used twice in a game.
struct StackId {
    int number{};
    auto operator<=>(const StackId&) const = default;
};

struct Enchanting {
    EnchantmentId type;
    int grade = 1;
    bool operator==(const Enchanting&) const = default;
};

/// One piece of gear, or any number of a thing that stacks. It keeps its id wherever it goes,
/// until it joins another stack.
struct Stack {
    StackId id;
    ItemId type;
    int count = 1;
    std::vector<Enchanting> enchantments;
    bool operator==(const Stack&) const = default;
};
/// In the order in which they came.
using Stacks = std::vector<Stack>;

enum class GearPlace : std::uint8_t {
    MainHand,
    OffHand,
    Bow,
    Head,
    Body,
    Hands,
    Feet,
    Back,
    Neck,
    LeftRing,
    RightRing,
};
inline constexpr std::array GEAR_PLACES{GearPlace::MainHand, GearPlace::OffHand,  GearPlace::Bow,
                                        GearPlace::Head,     GearPlace::Body,     GearPlace::Hands,
                                        GearPlace::Feet,     GearPlace::Back,     GearPlace::Neck,
                                        GearPlace::LeftRing, GearPlace::RightRing};
std::span<const std::string_view> names_of(GearPlace place);

struct Gear {
    std::array<std::optional<Stack>, GEAR_PLACES.size()> worn;

    [[nodiscard]] std::optional<Stack>& operator[](GearPlace place) {
        return worn.at(static_cast<std::size_t>(place));
    }
    [[nodiscard]] const std::optional<Stack>& operator[](GearPlace place) const {
        return worn.at(static_cast<std::size_t>(place));
    }
    bool operator==(const Gear&) const = default;
};

} // namespace blobber
