// What the message log says, and how it folds, fades and scrolls.
#include "ui/hud/wording.h"
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;
using enum EventKind;

const ActorId ASHA = ActorId::of(0);
const ActorId OSWIN = ActorId::of(3);

class Log : public Rig {
protected:
    Log() { start(); }

    [[nodiscard]] std::string words(const Event& event) const {
        return worded(event, game->world, test::content()).value_or(Message{}).text;
    }
    void say(const std::string& text) { hear({.kind = Say, .text = text}); }
};

TEST_F(Log, ABlowNamesAttackerAndVictim) {
    const ActorId ghoul = spawn("ghoul", 4);
    EXPECT_EQ(words({.kind = Hit, .actor = ghoul, .target = ASHA, .amount = 4}),
              "Ghoul hits Asha for 4.");
    EXPECT_EQ(words({.kind = Miss, .actor = ASHA, .target = ghoul}), "Asha misses Ghoul.");
    EXPECT_EQ(words({.kind = Miss, .actor = ASHA, .target = spawn("sexton", 8)}),
              "Asha misses the Sexton.");
    EXPECT_EQ(words({.kind = Miss, .actor = ASHA}), "The party swings at the air.");
    EXPECT_EQ(words({.kind = Death, .actor = ghoul}), "Ghoul is slain.");
    EXPECT_EQ(words({.kind = Down, .actor = ASHA}), "Asha falls!");
}

TEST_F(Log, HarmFromNoActorNamesItsCause) {
    EXPECT_EQ(words({.kind = Hit, .target = ASHA, .amount = 2, .text = "the fall"}),
              "The fall hurts Asha for 2.");
    EXPECT_EQ(words({.kind = Hit, .target = ASHA, .amount = 2}), "Asha takes 2 damage.");
}

TEST_F(Log, SpellsItemsAndAfflictionsGoByTheirNames) {
    EXPECT_EQ(words({.kind = Attack, .actor = OSWIN, .id = "fire-bolt"}), "Oswin casts Fire Bolt.");
    EXPECT_EQ(words({.kind = WindUp, .actor = spawn("cultist", 6), .id = "shadow-bolt"}),
              "Cultist prepares Shadow Bolt.");
    EXPECT_EQ(words({.kind = Afflicted, .target = ASHA, .id = "poisoned"}), "Asha is poisoned.");
    EXPECT_EQ(words({.kind = Drink, .actor = OSWIN, .target = ASHA, .id = "healing-potion"}),
              "Oswin gives Asha a drink: Healing potion.");
    EXPECT_EQ(words({.kind = Gain, .amount = 2, .id = "mana-potion"}), "Found: Mana potion (2).");
}

TEST_F(Log, WhatIsSeenOrShownElsewhereIsLeftOut) {
    EXPECT_EQ(words({.kind = Attack, .actor = ASHA, .id = "arming-sword"}), "");
    EXPECT_EQ(words({.kind = Noise}), "");
    EXPECT_EQ(words({.kind = Say, .text = "The Crypt", .voice = Voice::Title}), "");
}

TEST_F(Log, NamesAreNeverReadAsFormats) {
    game->world.party.members[0].name = "{} %s ##Жанна";
    EXPECT_EQ(words({.kind = Wait, .actor = ASHA}), "{} %s ##Жанна waits.");
}

TEST_F(Log, ARepeatIsCountedOnTheLastLine) {
    for (const char* text : {"Drip.", "Drip.", "Drip.", "Drop.", "Drip."}) {
        say(text);
    }
    EXPECT_THAT(labels(), IsSupersetOf({"Drip. ×3", "Drop.", "Drip."}));
}

TEST_F(Log, SwingsAtTheAirTakeOneLineForTheWholeParty) {
    hear({.kind = Miss, .actor = ASHA});
    say("Between.");
    hear({.kind = Miss, .actor = OSWIN});
    EXPECT_THAT(labels(), Contains("The party swings at the air. ×2"));
}

TEST_F(Log, RefusalsAmongBlowsTakeOneLineAndAlsoShowAboveTheParty) {
    for (const char* text : {"One.", "Two.", "Three.", "Four.", "Five."}) {
        say(text);
        hear({.kind = Refused, .text = "Nobody is ready."});
    }
    EXPECT_THAT(labels(), IsSupersetOf({"One.", "Nobody is ready. ×5", "Nobody is ready."}));
}

TEST_F(Log, FadedLinesComeBackWhenScrolledTo) {
    for (int line = 0; line < 30; ++line) {
        say("Line " + std::to_string(line));
    }
    pass(20);
    EXPECT_THAT(labels(), Not(Contains("Line 29")));
    press(Action::ScrollLogUp);
    EXPECT_THAT(labels(), Contains("Line 29"));
    frame({.pressed = std::vector(20, Action::ScrollLogUp)});
    EXPECT_THAT(labels(), Contains("Line 0"));
    EXPECT_THAT(labels(), Not(Contains("Line 29")));
}

} // namespace
} // namespace blobber::ui
