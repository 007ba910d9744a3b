// What is worth marking on a map of the present level.
#pragma once

#include "ui/story/following.h"

namespace blobber::ui {

/// In the order of the legend. The earlier is drawn over the later.
enum class LandmarkKind : std::uint8_t {
    Quest,
    Remains,
    Note,
    WayOut,
    Waystone,
    Shop,
    Person,
    Shrine,
    Loot,
    Trap,
};

struct Landmark {
    LandmarkKind kind{};
    Vec2 point{};
    /// Plain text. Empty where the legend's line says all that there is.
    std::string name;
    /// Of a person.
    PortraitId portrait;

    /// It is kept at the edge of a map when it lies beyond.
    [[nodiscard]] bool sought() const { return kind <= LandmarkKind::Remains; }
};

/// By kind. What stands in the level is among them once its cell has been seen.
[[nodiscard]] std::vector<Landmark> landmarks_of(const Content& content, const World& world,
                                                 const std::optional<Goal>& goal);

} // namespace blobber::ui
