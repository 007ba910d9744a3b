// Looting and equipping in the whole program, by the events of real devices.
#include "app/loop.h"
#include "sim/items/stacks.h"
#include "support/storeroom.h"

#include <fmt/format.h>

namespace blobber {
namespace {

class Handling : public LoopTest {
protected:
    Handling() : LoopTest(test::storeroom_content()) { run({"new storeroom", "frames 2"}); }

    [[nodiscard]] std::string mouse_to(std::string_view name) const {
        for (const ui::Widget& widget : loop->interface().widgets()) {
            if (widget.pressable && (widget.label == name || widget.id == name)) {
                return fmt::format("mouse to {:.0f} {:.0f}", widget.rect.centre().x,
                                   widget.rect.centre().y);
            }
        }
        return fmt::format("# {} is not on the screen", name);
    }
    void drag(std::string_view from, std::string_view to) {
        run({mouse_to(from), "frames 1", "mouse down 1", "frames 1", mouse_to(to), "frames 1",
             "mouse up 1", "frames 2"});
    }
    void pad_to(std::string_view label, const std::string& way) {
        for (int presses = 0; presses < 12 && focused() != label; ++presses) {
            run({"pad tap " + way});
        }
        ASSERT_EQ(focused(), label);
    }

    [[nodiscard]] std::string focused() const {
        const auto widgets = loop->interface().widgets();
        const auto found = std::ranges::find_if(widgets, &ui::Widget::focused);
        return found != widgets.end() ? found->label : "";
    }
    [[nodiscard]] std::string_view screen() const { return loop->interface().screen(); }
    [[nodiscard]] const World& world() const { return loop->host().game()->world; }
    [[nodiscard]] int carried(const std::string& item) const {
        return count_of(world().party.pack, {item});
    }
    [[nodiscard]] std::string worn(Slot slot, GearPlace place) const {
        return world().party.members.at(slot).gear[place].value_or(Stack{}).type.text;
    }
};

TEST_F(Handling, AMouseLootsAChestAndEquipsByDragAndDrop) {
    run({"key down E", "frames 90"});
    EXPECT_EQ(screen(), "chest");
    EXPECT_EQ(carried("boar-spear"), 0) << "the press that opened it also looted it";
    run({"key up E", "click Take all", "frames 2"});
    EXPECT_EQ(screen(), "world");

    run({"key tap I"});
    drag("Boar spear", "worn main-hand");
    EXPECT_EQ(worn(0, GearPlace::MainHand), "boar-spear");
    drag("Wooden shield", "Arming sword");
    EXPECT_EQ(worn(0, GearPlace::OffHand), "");
    drag("Arming sword", "Wren");
    EXPECT_EQ(worn(2, GearPlace::MainHand), "arming-sword");
    EXPECT_EQ(carried("wooden-shield"), 1);
    run({"key tap I"});
    EXPECT_EQ(screen(), "world");
}

TEST_F(Handling, APadAloneLootsEquipsTheOffHandTakesOffAndDrops) {
    run({"pad plug", "pad tap A", "frames 2"});
    EXPECT_EQ(focused(), "Take all");
    run({"pad tap A", "frames 2", "pad tap Up", "pad tap RT"});
    EXPECT_EQ(screen(), "inventory");
    pad_to("Dirk", "Right");
    run({"pad tap Y"});
    pad_to("In the off hand", "Down");
    run({"pad tap A"});
    EXPECT_EQ(worn(1, GearPlace::OffHand), "dirk");

    pad_to("Hatchet", "Right");
    run({"pad tap Y"});
    pad_to("Drop", "Down");
    run({"pad tap A"});
    EXPECT_EQ(world().here().piles.at(0).items.at(0).type.text, "hatchet");

    pad_to("Neck", "Left");
    pad_to("Dirk", "Down");
    run({"pad tap A", "pad tap B"});
    EXPECT_EQ(worn(1, GearPlace::OffHand), "");
    EXPECT_EQ(screen(), "world");
}

} // namespace
} // namespace blobber
