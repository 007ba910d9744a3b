// What a frame is made of: plain data, so that laying one out needs no OpenGL.
#pragma once

#include "ui/kit/rect.h"
#include "ui/kit/style.h"

#include <filesystem>
#include <string>
#include <variant>

namespace blobber::ui {

namespace shape {

struct Sprite {
    /// Its path under assets/, without the extension.
    std::string picture;
    /// As in a Skin; zero stretches the whole picture.
    float border_pixels{};
    float border{};
};
/// A picture that is no asset. If it cannot be read, nothing is drawn.
struct Snapshot {
    /// A PNG file; empty for the scene behind the interface.
    std::filesystem::path file;
    /// Differs whenever the file has changed.
    std::int64_t edition{};
    auto operator<=>(const Snapshot&) const = default;
};
/// Runs from the mark's tint to `end`, downward or else to the right.
struct Wash {
    Tint end;
    bool across = false;
};
/// An ellipse that fades to nothing at its rim.
struct Glow {};
/// Drawn out into a bar with round ends, if it is wider than it is high.
struct Disc {};
struct Triangle {
    /// In units, from the corner of the rectangle, and clockwise.
    std::array<Vec2, 3> corners{};
};
/// One line, from the left of the rectangle and centred on its height.
struct Lettering {
    std::string text;
    /// Its tint and alignment are already in the Mark.
    TextStyle style;
};

} // namespace shape

using Shape = std::variant<shape::Sprite, shape::Snapshot, shape::Wash, shape::Glow, shape::Disc,
                           shape::Triangle, shape::Lettering>;

struct Mark {
    /// In layout units.
    Rect rect;
    Tint tint;
    Shape shape;
};

/// How a Sprite names a portrait or an icon.
template <class AssetId>
[[nodiscard]] std::string picture_of(const AssetId& id) {
    return id.empty() ? std::string{} : std::string(AssetId::KIND) + '/' + id.text;
}

[[nodiscard]] inline std::filesystem::path picture_file(const std::filesystem::path& assets,
                                                        std::string_view picture) {
    return assets / (std::string(picture) + ".png");
}

} // namespace blobber::ui
