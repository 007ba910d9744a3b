// What the message log says, and how it folds, fades and scrolls.
#include "ui/hud/wording.h"
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

const ActorId ASHA = ActorId::of(0);
const ActorId OSWIN = ActorId::of(3);

class Log : public Rig {
protected:
    Log() { start(); }

    [[nodiscard]] std::string words(const Event& event) const {
        return worded(event, game->world, test::content()).value_or(Message{}).text;
    }
    void say(const std::string& text) { hear({.kind = EventKind::Say, .text = text}); }
};

TEST_F(Log, ABlowNamesAttackerAndVictim) {
    const ActorId ghoul = spawn("ghoul", 4);
    EXPECT_EQ(words({.kind = EventKind::Hit, .actor = ghoul, .target = ASHA, .amount = 4}),
              "Ghoul hits Asha for 4.");
    EXPECT_EQ(words({.kind = EventKind::Miss, .actor = ASHA, .target = ghoul}),
              "Asha misses Ghoul.");
    EXPECT_EQ(words({.kind = EventKind::Miss, .actor = ASHA, .target = spawn("sexton", 8)}),
              "Asha misses the Sexton.");
    EXPECT_EQ(words({.kind = EventKind::Miss, .actor = ASHA}), "The party swings at the air.");
    EXPECT_EQ(words({.kind = EventKind::Death, .actor = ghoul}), "Ghoul is slain.");
    EXPECT_EQ(words({.kind = EventKind::Down, .actor = ASHA}), "Asha falls!");
}

TEST_F(Log, HarmFromNoActorNamesItsCause) {
    EXPECT_EQ(words({.kind = EventKind::Hit, .target = ASHA, .amount = 2, .text = "the fall"}),
              "The fall hurts Asha for 2.");
    EXPECT_EQ(words({.kind = EventKind::Hit, .target = ASHA, .amount = 2}), "Asha takes 2 damage.");
}

TEST_F(Log, SpellsItemsAndAfflictionsGoByTheirNames) {
    EXPECT_EQ(words({.kind = EventKind::Attack, .actor = OSWIN, .id = "fire-bolt"}),
              "Oswin casts Fire Bolt.");
    EXPECT_EQ(words({.kind = EventKind::WindUp, .actor = spawn("cultist", 6), .id = "shadow-bolt"}),
              "Cultist prepares Shadow Bolt.");
    EXPECT_EQ(words({.kind = EventKind::Afflicted, .target = ASHA, .id = "poisoned"}),
              "Asha is poisoned.");
    EXPECT_EQ(
        words({.kind = EventKind::Drink, .actor = OSWIN, .target = ASHA, .id = "healing-potion"}),
        "Oswin gives Asha a drink: Healing potion.");
    EXPECT_EQ(words({.kind = EventKind::Gain, .amount = 2, .id = "mana-potion"}),
              "Gained: Mana potion (2).");
}

TEST_F(Log, TacticsAndGrowthHaveTheirWords) {
    const ActorId ghoul = spawn("ghoul", 4);
    const std::vector<std::pair<Event, std::string>> cases{
        {{.kind = EventKind::Attack, .actor = ASHA, .id = "bash"}, "Asha uses Bash."},
        {{.kind = EventKind::Hit, .actor = ASHA, .target = ghoul, .amount = 9, .critical = true},
         "Asha hits Ghoul critically for 9!"},
        {{.kind = EventKind::Block, .target = ASHA, .text = "A dart"}, "Asha blocks a dart."},
        {{.kind = EventKind::Resisted, .target = ghoul, .id = "asleep"},
         "Ghoul resists, and is not asleep."},
        {{.kind = EventKind::Staggered, .target = ghoul, .id = "shadow-bolt"},
         "Ghoul's Shadow Bolt is broken!"},
        {{.kind = EventKind::Cured, .target = ASHA, .id = "poisoned"},
         "Asha is no longer poisoned."},
        {{.kind = EventKind::Revived, .target = ASHA}, "Asha lives again."},
        {{.kind = EventKind::Spotted, .actor = ASHA, .text = "A spike trap"},
         "Asha spots a spike trap."},
        {{.kind = EventKind::Disarmed, .actor = ASHA}, "Asha disarms the trap."},
        {{.kind = EventKind::Parted, .amount = 1, .id = "dirk", .text = "Keen dirk"},
         "Parted with: Keen dirk."},
        {{.kind = EventKind::Improved, .actor = ASHA, .amount = 2, .text = "Sword"},
         "Asha raises Sword to 2."},
        {{.kind = EventKind::Improved, .actor = ASHA, .text = "Paladin"},
         "Asha is promoted to Paladin!"},
        {{.kind = EventKind::Learned, .actor = OSWIN, .id = "mend"}, "Oswin learns Mend."}};
    for (const auto& [event, expected] : cases) {
        EXPECT_EQ(words(event), expected);
    }
}

TEST_F(Log, ABlessingOnManyTakesOneLine) {
    hear({.kind = EventKind::Afflicted, .target = ASHA, .id = "blessed"});
    hear({.kind = EventKind::Afflicted, .target = OSWIN, .id = "blessed"});
    pass(0.1F);
    hear({.kind = EventKind::Afflicted, .target = ActorId::of(1), .id = "blessed"});
    EXPECT_THAT(labels(), IsSupersetOf({"Asha and Oswin are blessed.", "Dorran is blessed."}));
}

TEST_F(Log, AServantGoesByItsMastersNameEvenOnceItIsGone) {
    const ActorId servant{ActorId::Side::Servant, 77};
    game->world.here().servants.push_back({{.id = {77}, .type = {"ghoul"}}, 3});
    hear({.kind = EventKind::Summoned, .actor = servant});
    game->world.here().servants.clear();
    hear({.kind = EventKind::Death, .actor = servant});
    EXPECT_THAT(labels(), Contains("Oswin's Ghoul fades away."));
}

TEST_F(Log, WhatIsSeenOrShownElsewhereIsLeftOut) {
    EXPECT_EQ(words({.kind = EventKind::Attack, .actor = ASHA, .id = "arming-sword"}), "");
    EXPECT_EQ(words({.kind = EventKind::Noise}), "");
    EXPECT_EQ(words({.kind = EventKind::Say, .text = "The Crypt", .voice = Voice::Title}), "");
}

TEST_F(Log, NamesAreNeverReadAsFormats) {
    game->world.party.members[0].name = "{} %s ##Жанна";
    EXPECT_EQ(words({.kind = EventKind::Wait, .actor = ASHA}), "{} %s ##Жанна waits.");
}

TEST_F(Log, ARepeatIsCountedOnTheLastLine) {
    for (const char* text : {"Drip.", "Drip.", "Drip.", "Drop.", "Drip."}) {
        say(text);
    }
    EXPECT_THAT(labels(), IsSupersetOf({"Drip. ×3", "Drop.", "Drip."}));
}

TEST_F(Log, SwingsAtTheAirTakeOneLineForTheWholeParty) {
    hear({.kind = EventKind::Miss, .actor = ASHA});
    say("Between.");
    hear({.kind = EventKind::Miss, .actor = OSWIN});
    EXPECT_THAT(labels(), Contains("The party swings at the air. ×2"));
}

TEST_F(Log, RefusalsAmongBlowsTakeOneLineAndAlsoShowAboveTheParty) {
    for (const char* text : {"One.", "Two.", "Three.", "Four.", "Five."}) {
        say(text);
        hear({.kind = EventKind::Refused, .text = "Nobody is ready."});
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
