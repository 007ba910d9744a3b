// The action table, bindings as text, rebinding and hints.
#include "input/hints.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Pair;

Binding binding(std::string_view text) {
    return Binding::parse(text).value();
}

TEST(ActionTable, IdsAreUniqueAndNoDefaultsClash) {
    std::set<std::string_view> ids;
    for (const ActionRow& row : action_table()) {
        EXPECT_TRUE(ids.insert(row.id).second) << row.id;
        const Bindings defaults;
        for (const Binding& own : defaults.of(row.action)) {
            EXPECT_THAT(Bindings{}.add(row.action, own).value(), IsEmpty()) << own.text();
        }
    }
}

TEST(ActionTable, EveryActionCanBeReachedByPad) {
    // By a full stick, by next_member, through a menu, or only of use with a mouse or keyboard.
    using enum Action;
    const std::set otherwise{Run,       Member1,    Member2,    Member3,     Member4,
                             QuickLoad, Fullscreen, Screenshot, FreePointer, Click,
                             Console,   Help,       Gauges};
    const Bindings defaults;
    for (const ActionRow& row : action_table()) {
        EXPECT_NE((Hints{&defaults, Device::Pad}.bound(row.action)), otherwise.contains(row.action))
            << row.id;
        EXPECT_NE((Hints{&defaults, Device::Keyboard}.bound(row.action)), row.action == Wheel)
            << row.id;
    }
}

TEST(BindingText, ReadsBackAsItIsWritten) {
    for (const char* text :
         {"key:W", "key:Shift+C", "key:Ctrl+Alt+Shift+F5", "key:Shift", "mouse:2", "mouse:Ctrl+1",
          "wheel:Down", "pad:A", "pad:LX-", "pad:RY+", "pad:RT"}) {
        EXPECT_EQ(binding(text).text(), text);
    }
    EXPECT_EQ(binding("key:shift+ctrl+c").text(), "key:Ctrl+Shift+C");
}

TEST(BindingText, AMistakeIsNamed) {
    EXPECT_THAT(Binding::parse("W").error(), HasSubstr("'W' is not a binding"));
    EXPECT_THAT(Binding::parse("key:Wibble").error(), HasSubstr("'Wibble'"));
    EXPECT_THAT(Binding::parse("key:A+B").error(), HasSubstr("'A' is not Ctrl, Alt or Shift"));
    for (const char* text : {"", "key:", "key:Shift+", "key:+", "mouse:0", "pad:LX", "foot:1"}) {
        EXPECT_FALSE(Binding::parse(text)) << text;
    }
}

TEST(Rebinding, TakesABindingOnlyFromActionsThatAreLiveTogether) {
    Bindings bindings;
    EXPECT_THAT(*bindings.add(Action::Jump, binding("key:Enter")), ElementsAre(Action::TurnMode));
    EXPECT_THAT(*bindings.add(Action::Fullscreen, binding("key:E")),
                ElementsAre(Action::Interact, Action::MenuAccept));
    EXPECT_THAT(*bindings.add(Action::Jump, binding("key:Shift+G")), IsEmpty());
}

TEST(Rebinding, OnlyChangesAreStoredAndTheyRestoreTheSameBindings) {
    Bindings bindings;
    EXPECT_THAT(bindings.changes(), IsEmpty());
    ASSERT_TRUE(bindings.add(Action::Member1, binding("key:2")));
    EXPECT_THAT(bindings.changes(), ElementsAre(Pair("member_1", ElementsAre("key:1", "key:2")),
                                                Pair("member_2", IsEmpty())));
    Bindings restored;
    EXPECT_THAT(restored.apply(bindings.changes()), IsEmpty());
    EXPECT_EQ(restored, bindings);
}

TEST(Rebinding, ThePauseMenuAlwaysKeepsAKey) {
    Bindings bindings;
    EXPECT_THAT(bindings.add(Action::Jump, binding("key:Escape")).error(), HasSubstr("pause"));
    EXPECT_EQ(bindings, Bindings{});
    EXPECT_THAT(bindings.apply({{"pause", {"pad:Start"}}}), ElementsAre(HasSubstr("key:Escape")));
    EXPECT_THAT(bindings.of(Action::Pause), testing::Contains(binding("key:Escape")));
}

TEST(Rebinding, EveryClashIsResolvedAndNotOnlyTheNewest) {
    Bindings bindings;
    EXPECT_THAT(bindings.add(Action::QuickLoad, binding("key:PageUp")).value(),
                ElementsAre(Action::ScrollLogUp, Action::ScrollUp));
    ASSERT_TRUE(bindings.add(Action::Wait, binding("key:Space")));
    ASSERT_TRUE(bindings.add(Action::Cast, binding("key:X")));
    ASSERT_TRUE(bindings.add(Action::Cast, binding("pad:Y")));
    EXPECT_THAT(bindings.of(Action::Jump), IsEmpty());
    EXPECT_THAT(bindings.reset(Action::Jump).value(), ElementsAre(Action::Cast, Action::Wait));
    EXPECT_THAT(bindings.changes(),
                ElementsAre(Key("quick_load"), Key("scroll_log_up"), Key("scroll_up")));
}

TEST(Rebinding, ResetIsCompleteWhetherOneByOneOrAllAtOnce) {
    Bindings muddled;
    for (const ActionRow& row : action_table()) {
        muddled.clear(row.action, Device::Keyboard);
        muddled.clear(row.action, Device::Pad);
        ASSERT_TRUE(muddled.add(row.action, binding("key:Shift+F12")));
    }
    Bindings one_by_one = muddled;
    for (const ActionRow& row : action_table()) {
        EXPECT_TRUE(one_by_one.reset(row.action)) << row.id;
    }
    EXPECT_EQ(one_by_one, Bindings{});
    muddled.reset_all();
    EXPECT_THAT(muddled.changes(), IsEmpty());
}

TEST(Rebinding, TheMenusCanAlwaysBeWorkedByKeysAndByPad) {
    Bindings bindings;
    bindings.clear(Action::MenuAccept, Device::Keyboard);
    bindings.clear(Action::MenuAccept, Device::Pad);
    EXPECT_THAT(bindings.of(Action::MenuAccept),
                ElementsAre(binding("key:Enter"), binding("pad:A")));
    EXPECT_THAT(bindings.remove(Action::MenuAccept, binding("pad:A")).error(), HasSubstr("pad"));
    EXPECT_THAT(bindings.add(Action::Jump, binding("pad:Start")).error(), HasSubstr("pause"));
    EXPECT_FALSE(bindings.remove(Action::MenuAccept, binding("key:Enter")));
    EXPECT_THAT(bindings.add(Action::MenuBack, binding("key:Enter")).error(), HasSubstr("Choose"));
    EXPECT_THAT(bindings.apply({{"menu_down", {}}}),
                ElementsAre(HasSubstr("key:Down"), HasSubstr("pad:Down")));
}

TEST(Rebinding, ClickNeverShadowsTheWayOutOfAFreedPointer) {
    Bindings bindings;
    EXPECT_THAT(*bindings.add(Action::Click, binding("mouse:3")), ElementsAre(Action::FreePointer));
    EXPECT_THAT(*bindings.add(Action::Pause, binding("mouse:1")),
                ElementsAre(Action::Attack, Action::Click));
}

TEST(Rebinding, AnUnreadableEntryIsNamedAndTheRestApply) {
    Bindings bindings;
    EXPECT_THAT(bindings.apply({{"fly", {}}, {"jump", {"key:J", "key:Nope"}}, {"wait", {"q"}}}),
                ElementsAre(HasSubstr("fly"), HasSubstr("Nope"), HasSubstr("wait")));
    EXPECT_THAT(bindings.changes(), ElementsAre(Pair("jump", ElementsAre("key:J"))));
}

TEST(HintTemplates, FollowTheDeviceAndTheBindings) {
    Bindings bindings;
    const Hints keyboard{&bindings, Device::Keyboard};
    const Hints pad{&bindings, Device::Pad};
    EXPECT_EQ(keyboard.expand("[{interact}] Open"), "[E] Open");
    EXPECT_EQ(pad.expand("[{interact}] Open"), "[A] Open");
    EXPECT_EQ(pad.expand("{quick_load} loads"), "F9 loads");
    EXPECT_EQ(pad.expand("[{heal_potion}] Drink"), "[LB ↑] Drink");
    EXPECT_EQ(pad.expand("[{guard}] Guard"), "[LB + RB] Guard");
    EXPECT_EQ((Hints{&bindings, Device::Pad, PadStyle::Nintendo}.expand("{interact} {attack}")),
              "B ZR");
    ASSERT_TRUE(bindings.add(Action::Jump, binding("key:F5")));
    EXPECT_EQ(keyboard.expand("{quick_save}, {next_caster}"), "unbound, Shift+C");
}

TEST(HintTemplates, MarkKeyCapsAndLeaveOtherBracesAlone) {
    const Bindings bindings;
    EXPECT_THAT((Hints{&bindings, Device::Keyboard}.parts("{x} [{wait}] [{jump} {")),
                ElementsAre(HintPart{"{x} "}, HintPart{"Q", true}, HintPart{" [Space {"}));
}

} // namespace
} // namespace blobber
