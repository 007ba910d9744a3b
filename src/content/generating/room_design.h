// A designed room, in no theme: its shape, its doorways, and marks for what is to stand in it.
#pragma once

#include "content/level.h"

namespace blobber {

/// What a room can be in a dungeon.
enum class RoomUse : std::uint8_t {
    Entrance,
    /// On the way to others.
    Hall,
    /// Off the way, with a key, a lever or a chest.
    Side,
    /// With a shrine and a font, before the goal.
    Refuge,
    Goal,
    Secret,
};
std::span<const std::string_view> names_of(RoomUse);

/// Which of a finish's materials is underfoot.
enum class Paving : std::uint8_t { Floor, Accent, Pool };
std::span<const std::string_view> names_of(Paving);

struct RoomTile {
    float floor{};
    /// Without one, the room's.
    std::optional<float> ceiling;
    float rise{};
    Compass toward = Compass::North;
    Paving paving = Paving::Floor;
    bool railed = false;
};

/// Its trim is left to the finish.
struct RoomVault : Vault {};

/// The characters of `rows` and `marks` that mean the same in every room.
namespace room_sign {
inline constexpr char ROCK = '#';
inline constexpr char FLOOR = '.';
inline constexpr char DOORWAY = '+';
inline constexpr char FOCUS = '!';
inline constexpr char NOOK = '$';
inline constexpr char PERCH = '@';
inline constexpr char TRAP = '^';
} // namespace room_sign

/// Two cells of a room's outer wall that may be opened.
struct Doorway {
    /// The northern or western one.
    Cell cell{};
    Compass out{};
    float floor{};

    [[nodiscard]] Cell outward() const;
    /// From `cell` to the other.
    [[nodiscard]] Cell along() const { return {std::abs(outward().y), std::abs(outward().x)}; }
    bool operator==(const Doorway&) const = default;
};

struct RoomDesign {
    std::vector<RoomUse> uses;
    std::vector<std::string> finishes;
    int weight = 10;
    float ceiling{};
    std::map<std::string, RoomTile> legend;
    std::vector<std::string> rows;
    std::vector<std::string> marks;
    /// From a letter of `marks` to a theme's set of props.
    std::map<std::string, std::string> dressing;
    std::vector<RoomVault> vaults;

    /// With its outer wall.
    [[nodiscard]] Cell size() const;
    /// Nothing for rock and doorways.
    [[nodiscard]] std::optional<RoomTile> tile(Cell cell) const;
    /// A space where there is none.
    [[nodiscard]] char mark(Cell cell) const;
    [[nodiscard]] std::vector<Doorway> doorways() const;
};

void describe(Fields& fields, RoomDesign& room);

} // namespace blobber
