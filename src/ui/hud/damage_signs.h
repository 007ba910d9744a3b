// Numbers that rise from whoever is hit or healed, and the signs of where a blow came from.
#pragma once

#include "sim/event.h"
#include "ui/hud/hud_frame.h"

#include <array>

namespace blobber::ui {

/// How strongly each edge of the view shows a source: top (ahead), right, bottom (behind), left.
using Edges = std::array<float, 4>;

/// For a source that lies `toward` from the party. One with no direction lights all four.
[[nodiscard]] Edges edges_toward(Vec2 toward, float yaw);

/// The way on the screen from the sights to the mark for that source: up is ahead, down behind.
[[nodiscard]] Vec2 bearing_on_screen(Vec2 toward, float yaw);

class DamageSigns {
public:
    void hear(const World& world, const Content& content, const Event& event);
    void advance(float seconds);

    /// The red edge on each blow's side, and the barbs about the sights that point to it.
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
        /// The harm that it adds up, over a member.
        std::int64_t harm{};
    };
    struct Blow {
        /// Nobody, for a trap or a poison.
        ActorId from;
        /// As it lay when the blow fell.
        Vec2 toward{};
        float strength{};
        float age{};
    };

    /// A striker that is still there is followed, as it and the party move.
    [[nodiscard]] static Vec2 toward_now(const World& world, const Blow& blow);

    void hear_hit(const World& world, const Content& content, const Event& event);
    void add_number(const Event& event, std::string text, Tint tint, float size);

    std::vector<Number> numbers_;
    std::vector<Blow> blows_;
    std::size_t numbers_made_{};
};

} // namespace blobber::ui
