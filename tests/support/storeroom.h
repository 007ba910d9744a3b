// A small room with a chest to the north of where the party starts, and a shop to the east.
#pragma once

#include <string_view>

namespace blobber::test {

inline constexpr std::string_view STOREROOM = R"({"storeroom": {
  "name": "Storeroom", "cell_size": 2, "start": {"at": [5, 0, 4], "yaw": 0},
  "legend": {".": {"floor": 0, "ceiling": 3, "floor_material": "brick", "wall_material": "brick"}},
  "layers": [["#####", "#...#", "#...#", "#...#", "#####"]],
  "fixtures": {
    "chest": {"type": "chest", "at": [5, 0, 2.6], "yaw": 180,
              "holds": {"boar-spear": 1, "dirk": 1, "gold": 40}},
    "shop": {"type": "crate", "at": [6.4, 0, 4], "stock": "pedlar"}}}})";

} // namespace blobber::test
