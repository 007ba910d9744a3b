// What the plan shows of a level, worked out once for each change.
#pragma once

#include "editor/level/wiring.h"
#include "editor/schema/catalogue.h"
#include "ui/kit/style.h"

#include <array>

namespace blobber::editor {

/// How one letter of the rows looks.
struct Swatch {
    /// Empty for a letter that is not in the legend, or a material that is not known.
    std::string picture;
    ui::Tint tint;
    float floor{};
    std::optional<float> ceiling;
    /// An arrow that points up its slope, or nothing.
    std::string_view slope;
};

struct Marker {
    enum class Look : std::uint8_t { Block, Lamp, Door, Fixture, Face, Trap, Spot, Zone };

    Path thing;
    Look look{};
    Footing footing;
    float yaw{};
    /// Across and along its heading, in metres.
    Vec2 size{};
    ui::Tint tint;
    std::string picture;
    /// What it is called; empty for one that has no name of its own.
    std::string name;
    std::string type;
    /// Where it walks or is shot from.
    std::vector<Vec2> route;
};

struct Sketch {
    Cell size{};
    float side{};
    std::array<Swatch, 256> swatches;
    std::vector<Marker> markers;
    std::vector<Wire> wires;

    [[nodiscard]] const Swatch& swatch(char letter) const {
        return swatches.at(static_cast<unsigned char>(letter));
    }
};

[[nodiscard]] Sketch sketch_of(const Value& level, const std::string& id,
                               const Catalogue& catalogue);
[[nodiscard]] Swatch swatch_of(const Value& tile, const Catalogue& catalogue);
/// Of a thing that is in that section, or is about to be.
[[nodiscard]] Marker marker_of(const std::string& section, const Value& thing, Footing footing,
                               const Catalogue& catalogue);

} // namespace blobber::editor
