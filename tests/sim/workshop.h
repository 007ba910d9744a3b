// An Arena on the small mod in workshop/, whose numbers no change of balance touches.
#pragma once

#include "content/loading.h"
#include "sim/items/gear.h"
#include "sim/items/stacks.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber::test {

inline const Content& workshop_content() {
    static const Content workshop = [] {
        auto loaded =
            load_content({{content_folder(), content_folder() / "../tests/sim/workshop"}});
        if (!loaded) {
            throw std::runtime_error{loaded.error().front().text()};
        }
        loaded->rules.pack.clear();
        // Its rings roll its own enchantments, and its stall is the cheapest shop there is.
        std::erase_if(loaded->enchantments, [](const auto& entry) {
            return entry.first.text != "shiny" && entry.first.text != "of-note";
        });
        std::erase_if(loaded->stocks,
                      [](const auto& entry) { return entry.first.text != "stall"; });
        return std::move(*loaded);
    }();
    return workshop;
}

/// Four prentices with an empty pack, beside the box and the stall.
class Workshop : public testing::Test, public Arena {
protected:
    Workshop() : Arena{"yard", workshop_content()} {}

    /// The id of the last stack of that type in the pack.
    StackId give(const std::string& item, int count = 1) {
        must(command::Give{{item}, count});
        return last_of(world.party.pack, item);
    }
    [[nodiscard]] static StackId last_of(const Stacks& stacks, const std::string& item) {
        return std::find_if(stacks.rbegin(), stacks.rend(),
                            [&](const Stack& stack) { return stack.type.text == item; })
            ->id;
    }
    void dress(Slot slot, const std::string& item) {
        must(command::Equip{slot, give(item), *usual_place(content, member(slot), {item})});
    }
    void strike_dead(Slot slot) { must(command::Hurt{slot, 1000}); }

    [[nodiscard]] int carried(const std::string& item) const {
        return count_of(world.party.pack, {item});
    }
    [[nodiscard]] FixtureState& fixture(const std::string& name) {
        return world.here().fixtures.at(name);
    }
    /// Empty if it would be carried out.
    [[nodiscard]] std::string why_not(const Command& command) const {
        return check(world, content, command).value_or(Refusal{}).why;
    }
};

} // namespace blobber::test
