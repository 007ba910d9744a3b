// A mod with a ferryman, a shop that keeps hours, two waystones, a door and two quests.
#pragma once

#include "support/fixtures.h"

namespace blobber::test {

/// From (5, 5) the ferryman is to the north, a waystone to the west and the shut shop to the east.
inline constexpr std::string_view LANDING_LEVELS = R"({
"landing": {
  "name": "The Landing", "cell_size": 2, "start": {"at": [5, 0, 5], "yaw": 0},
  "legend": {".": {"floor": 0, "ceiling": 3, "floor_material": "brick", "wall_material": "brick"}},
  "layers": [["#####", "#...#", "#...#", "#...#", "#...#", "#####"]],
  "fixtures": {
    "osk": {"type": "plaque", "at": [5, 0, 3.6], "person": "osk", "stock": "pedlar",
            "when": [{"kind": "flag", "flag": "osk-left", "is": false}]},
    "stone": {"type": "crate", "at": [3.6, 0, 5], "yaw": -90, "name": "Near stone", "waystone": true},
    "stall": {"type": "crate", "at": [6.4, 0, 5], "stock": "pedlar", "opens": "nightfall",
              "needs": [{"kind": "hour", "from": 21, "to": 3}], "refusal": "Back at dusk."},
    "door": {"type": "plaque", "at": [5, 0, 10],
             "effects": [{"kind": "travel", "to": "far-bank"}]}}},
"far-bank": {
  "name": "The Far Bank", "cell_size": 2, "start": {"at": [5, 0, 5], "yaw": 0},
  "legend": {".": {"floor": 0, "ceiling": 3, "floor_material": "brick", "wall_material": "brick"}},
  "layers": [["#####", "#...#", "#...#", "#...#", "#####"]],
  "places": {"reeds": {"at": [7, 0, 5]}},
  "fixtures": {
    "stone": {"type": "crate", "at": [3.6, 0, 5], "yaw": -90, "name": "Far stone", "waystone": true}}}
})";

inline constexpr std::string_view LANDING_PEOPLE = R"({"osk": {
  "name": "Osk", "calling": "Ferryman", "portrait": "dorran",
  "greetings": [{"text": "Going over?"}],
  "topics": [
    {"id": "river", "ask": "Is it deep?", "answer": "Deep enough."},
    {"id": "fare", "ask": "How much?", "answer": "A fortune, or a good story."},
    {"id": "pay", "after": "fare", "ask": "Here is a fortune.", "answer": "So it is.",
     "needs": [{"kind": "carrying", "item": "gold", "count": 9999}], "refusal": "You have none."},
    {"id": "tell", "after": "fare", "ask": "We died last week.", "answer": "That will do.",
     "effects": [{"kind": "give", "item": "dirk"}, {"kind": "give-experience", "amount": 5}]},
    {"id": "dirk", "after": "tell", "ask": "Whose dirk was it?", "answer": "Mine."},
    {"id": "cross", "ask": "Take us over.", "answer": "Mind the seat.",
     "effects": [{"kind": "travel", "to": "far-bank"}]},
    {"id": "go", "ask": "Go away.", "answer": "Gladly.",
     "effects": [{"kind": "set-flag", "flag": "osk-left"}]}]}})";

inline constexpr std::string_view LANDING_QUESTS = R"({
"the-ferry": {
  "name": "The Ferry", "main": true, "begins": [{"kind": "said", "topic": "osk/fare"}],
  "stages": [{"id": "pay", "text": "Settle with Osk.", "where": "landing/osk",
              "until": [{"kind": "said", "topic": "osk/tell"}]},
             {"id": "cross", "text": "Cross the river.", "where": "far-bank/reeds",
              "until": [{"kind": "in", "level": "far-bank"}]}],
  "ending": "You are over."},
"soundings": {
  "name": "Soundings", "begins": [{"kind": "said", "topic": "osk/river"}],
  "stages": [{"id": "look", "text": "Look in the reeds.", "where": "far-bank/reeds",
              "until": [{"kind": "said", "topic": "osk/go"}]}],
  "ending": "It is deep."}
})";

inline void write_landing(const Folder& mod) {
    mod.write("levels/landing.json", LANDING_LEVELS);
    mod.write("people/landing.json", LANDING_PEOPLE);
    mod.write("quests/landing.json", LANDING_QUESTS);
}

} // namespace blobber::test
