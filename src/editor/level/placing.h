// Puts a new thing down as it is most likely meant: a torch on the wall, a door across its passage.
#pragma once

#include "editor/level/things.h"
#include "editor/schema/starters.h"

namespace blobber::editor {

/// What a click will put down.
struct Stamp {
    /// Of the level: `props`, `monsters`, `start`, ...
    std::string section;
    /// Empty for a section whose things have none.
    std::string type;
    bool operator==(const Stamp&) const = default;
};

/// The palette's drawers, in order.
inline constexpr auto DRAWERS = std::to_array<std::string_view>(
    {"Monsters", "Doors", "Chests", "Fixtures", "People", "Lamps", "Scenery", "Traps", "Marks"});
/// The one that a type of prop is kept in.
[[nodiscard]] std::string_view drawer_of(const Value& prop);
[[nodiscard]] std::vector<std::pair<Stamp, Option>> stamps_in(std::string_view drawer,
                                                              Catalogue& catalogue);

struct Site {
    const Value& level;
    std::size_t layer{};
    const Floors& floors;
    const Catalogue& catalogue;
    const Starters& starters;
};

/// The thing that a click there would make; none in rock. Unless it is `free`, it snaps.
[[nodiscard]] std::optional<Value> thing_for(const Site& site, const Stamp& stamp, Vec2 point,
                                             bool free);
/// A trigger over these cells, or a vault.
[[nodiscard]] std::optional<Value> thing_over(const Site& site, const Stamp& stamp, Area area);

/// Moves each thing whose wall has been dug away to the nearest that stands. `level` is the site's,
/// and `before` has its floors from before the digging.
void rehang(Value& level, const Site& site, const Floors& before);

/// Lowers the ceiling over a door to its top, so that nothing shows above it.
[[nodiscard]] Result<> make_doorway(Value& level, std::size_t layer, const Value& door, Vec3 size);

} // namespace blobber::editor
