// A small room with a chest to the north of where the party starts, and a shop to the east.
#pragma once

#include "support/fixtures.h"

namespace blobber::test {

/// The shipped content, with the level `storeroom`.
[[nodiscard]] inline const Content& storeroom_content() {
    static const Content with_room = content_with("levels/storeroom.json", R"({"storeroom": {
  "name": "Storeroom", "cell_size": 2, "start": {"at": [5, 0, 4], "yaw": 0},
  "legend": {".": {"floor": 0, "ceiling": 3, "floor_material": "brick", "wall_material": "brick"}},
  "layers": [["#####", "#...#", "#...#", "#...#", "#####"]],
  "fixtures": {
    "chest": {"type": "chest", "at": [5, 0, 2.6], "yaw": 180,
              "holds": {"boar-spear": 1, "dirk": 1, "gold": 40}},
    "shop": {"type": "crate", "at": [6.4, 0, 4], "stock": "pedlar"}}}})");
    return with_room;
}

} // namespace blobber::test
