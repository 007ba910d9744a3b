// Numbers that rise from whoever is hit or healed, and the red edge on the side a blow came from.
#pragma once

#include "sim/event.h"
#include "ui/hud/hud_frame.h"

#include <array>

namespace blobber::ui {

/// How strongly each edge of the view shows a source: top (ahead), right, bottom (behind), left.
using Edges = std::array<float, 4>;

/// For a source that lies `toward` from the party. One with no direction lights all four.
[[nodiscard]] Edges edges_toward(Vec2 toward, float yaw);

class DamageSigns {
public:
    void hear(const World& world, const Content& content, const Event& event);
    void advance(float seconds);

    void show_edges(const HudFrame& frame) const;
    void show_numbers(const HudFrame& frame) const;

private:
    struct Number {
        std::string text;
        TextStyle style;
        /// A member's number rises from their portrait, and any other from `position`.
        ActorId over;
        Vec3 position{};
        /// In units, so that numbers that come together do not cover one another.
        Vec2 aside{};
        float age{};
    };
    struct Blow {
        Vec2 toward{};
        float strength{};
        float age{};
    };

    void hear_hit(const World& world, const Content& content, const Event& event);
    void add_number(const Event& event, std::string text, Tint tint, float size);

    std::vector<Number> numbers_;
    std::vector<Blow> blows_;
    std::size_t numbers_made_{};
};

} // namespace blobber::ui
