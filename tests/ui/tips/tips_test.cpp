// Every spell and item does what its tooltip says: each line is read as text, and then tried.
#include "sim/actor/sheet.h"
#include "sim/items/gear.h"
#include "sim/items/stacks.h"
#include "ui/tips/comparison.h"
#include "ui/tips/figures.h"
#include "ui/tips/range.h"

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

namespace blobber::ui {
namespace {

using testing::HasSubstr;

class Tooltip : public testing::Test {
protected:
    /// Slot 0 can use anything, with skills that change most figures, and carries nothing.
    Member& expert() {
        range.ready = range.blank;
        Member& member = range.ready.party.members[0];
        member.calling = {"expert"};
        Class& calling = content.classes[member.calling] = content.classes.at({"blank"});
        calling.traits.stats.potency = 30;
        calling.traits.stats.two_weapons = 1;
        for (const auto& [id, skill] : content.skills) {
            if (skill.kind <= SkillKind::School) {
                member.skills[id] = 10;
            }
        }
        for (const auto& [id, spell] : content.spells) {
            member.spells.push_back(id);
        }
        refresh(content, member);
        // A tip tells of the healing that is given, not of what its patient makes of it.
        calling.traits.stats.mending -= member.stats.mending;
        refresh(content, member);
        return member;
    }

    Stack give(const ItemId& item) {
        put_new(range.ready, content, range.ready.party.pack, item, 1);
        return range.ready.party.pack.back();
    }
    void put_on(Member& member, const Stack& stack, GearPlace place) const {
        wear(content, member, stack, place);
    }
    [[nodiscard]] Holder holder() const { return {content, range.ready.party, 0}; }

    [[nodiscard]] std::vector<ItemId> items(const std::function<bool(const Item&)>& wanted) const {
        std::vector<ItemId> ids;
        for (const auto& [id, item] : content.items) {
            if (wanted(item) && id != content.rules.fists) {
                ids.push_back(id);
            }
        }
        EXPECT_FALSE(ids.empty());
        return ids;
    }

    void check_worn(std::vector<Claim> lines, const Stack& stack) {
        const GearPlace place =
            usual_place(content, range.blank.party.members[0], stack.type).value();
        Claims claims(std::move(lines));
        const bool weapon = content.items.at(stack.type).strike.has_value();
        const auto change = [&] {
            put_on(range.arena.member(0), stack, place);
            range.arena.member(0).rank = place == GearPlace::Bow ? Rank::Back : Rank::Front;
            if (content.items.at(stack.type).grip == Grip::Either) {
                put_on(range.arena.member(0), {.type = {"bare-shield"}}, GearPlace::OffHand);
            }
        };
        content.items[{"bare-shield"}] = {.kind = ItemKind::Shield};
        check_traits(range, claims, change, weapon ? std::optional{place} : std::nullopt);
    }

    void check_grip(Claims& claims, const Stack& weapon) {
        const Claim* grip = claims.take("Grip");
        ASSERT_NE(grip, nullptr);
        Member member = holder().member();
        const bool off_hand = !unwearable(content, member, weapon.type, GearPlace::OffHand);
        EXPECT_EQ(off_hand, grip->value == "Either hand");
        const auto most_damage = [&] {
            const Party party{.members = {member}};
            return parts_of(stack_tip({content, party}, weapon).lines)[0][0].numbers().at(1);
        };
        const double free_handed = most_damage();
        const bool displaces =
            !wear(content, member, {.type = {"wooden-shield"}}, GearPlace::OffHand).empty();
        EXPECT_EQ(displaces, grip->value == "Both hands");
        if (grip->shape() == "Both hands, for +#%") {
            EXPECT_NEAR(free_handed, most_damage() * (1 + grip->number() / 100), 1.2);
        } else if (!displaces) {
            EXPECT_THAT(grip->value, testing::AnyOf("One hand", "Either hand"));
            EXPECT_EQ(free_handed, most_damage());
        }

        range.reset();
        range.arena.member(0).rank = Rank::Back;
        const ActorId post = range.post({0, 1.2F});
        range.attempt(command::Attack{0}, post);
        EXPECT_EQ(range.reached().contains(post),
                  claims.take("Reaches from the back rank") != nullptr);
    }

    Range range;
    Content& content = range.content;
};

TEST_F(Tooltip, OfEverySpellAndAbilityIsTrue) {
    for (const auto& [id, spell] : content.spells) {
        SCOPED_TRACE(id.text);
        Member& member = expert();
        put_on(member, give({spell.weapon ? "arming-sword" : "ash-staff"}), GearPlace::MainHand);
        put_on(member, give({"hunting-bow"}), GearPlace::Bow);
        Claims claims(parts_of(spell_tip(holder(), id).lines).at(0));
        check_strike(range, claims, command::Cast{0, id, 1});
    }
}

TEST_F(Tooltip, OfEveryWeaponIsTrue) {
    for (const ItemId& id : items([](const Item& item) { return item.strike.has_value(); })) {
        SCOPED_TRACE(id.text);
        Member& member = expert();
        const Stack weapon = give(id);
        // It is read in the pack, before it is put on.
        auto parts = parts_of(stack_tip(holder(), weapon).lines);
        const bool bow = content.items.at(id).kind == ItemKind::Bow;
        put_on(member, weapon, bow ? GearPlace::Bow : GearPlace::MainHand);
        member.rank = bow ? Rank::Back : Rank::Front;
        Claims claims(parts[0]);
        check_strike(range, claims, command::Attack{0});
        if (!bow) {
            check_grip(claims, weapon);
        }
        ASSERT_LE(parts.size(), 2);
        parts.resize(2);
        // What the attack's figures name has been tried above, and is not said again.
        for (const StatRow& row : stat_table()) {
            const int amount = content.items.at(id).traits.stats.*row.stat;
            if (amount != 0 && row.scope == StatScope::Weapon &&
                std::ranges::count(parts[0], row.label, &Claim::text) > 0) {
                EXPECT_EQ(std::ranges::count(parts[1], row.label, &Claim::text), 0);
                parts[1].push_back(
                    {std::string(row.label), signed_text(amount) + std::string(row.unit)});
            }
        }
        check_worn(parts[1], weapon);
    }
}

TEST_F(Tooltip, OfAllOtherGearAndOfEveryEnchantmentIsTrue) {
    expert();
    for (const ItemId& id : items([](const Item& item) { return item.gear() && !item.strike; })) {
        SCOPED_TRACE(id.text);
        if (const SkillId& skill = content.items.at(id).skill; !skill.empty()) {
            range.ready.party.members[0].skills[skill] = 10;
        }
        const auto parts = parts_of(stack_tip(holder(), {.type = id}).lines);
        ASSERT_EQ(parts.size(), 1);
        check_worn(parts[0], {.type = id});
    }
    content.items[{"bare-ring"}] = {.kind = ItemKind::Ring};
    for (const auto& [id, enchantment] : content.enchantments) {
        SCOPED_TRACE(id.text);
        const Stack ring{.type = {"bare-ring"}, .enchantments = {{id, 3}}};
        const auto parts = parts_of(stack_tip(holder(), ring).lines);
        ASSERT_EQ(parts.size(), 2);
        check_worn(parts[1], ring);
    }
}

TEST_F(Tooltip, OfEveryPotionAndScrollIsTrue) {
    for (const ItemId& id : items([](const Item& item) {
             return item.kind == ItemKind::Potion || item.kind == ItemKind::Scroll;
         })) {
        SCOPED_TRACE(id.text);
        expert();
        Claims claims(parts_of(stack_tip(holder(), give(id)).lines).at(0));
        check_strike(range, claims,
                     content.items.at(id).kind == ItemKind::Potion
                         ? Command{command::Drink{0, id, 1}}
                         : Command{command::Read{0, id, 1}});
    }
}

TEST_F(Tooltip, OfEveryBookTellsOfTheSpellThatItTeaches) {
    for (const ItemId& id : items([](const Item& item) { return item.kind == ItemKind::Book; })) {
        expert().spells.clear();
        const Tip tip = stack_tip(holder(), give(id));
        range.reset();
        range.arena.must(command::Study{0, id});
        const Tip learned = spell_tip(holder(), range.arena.member(0).spells.at(0));
        EXPECT_EQ(text_of(tip.lines), "Teaches: " + learned.title + '\n' + text_of(learned.lines));
    }
}

TEST_F(Tooltip, ThatIsFalseOrCannotBeCheckedFailsTheseTests) {
    const auto failures_with = [&](const std::string& text, const std::string& value) {
        expert();
        TipLines lines = spell_tip(holder(), {"fireball"}).lines;
        const auto found = std::ranges::find(lines, text, &TipLine::text);
        (found != lines.end() ? *found : lines.emplace_back()) = {text, value};
        testing::TestPartResultArray failures;
        const testing::ScopedFakeTestPartResultReporter catcher(&failures);
        {
            Claims claims(parts_of(lines).at(0));
            check_strike(range, claims, command::Cast{0, {"fireball"}, 1});
        }
        return failures.size();
    };
    EXPECT_EQ(failures_with("Accuracy", "Cannot be evaded"), 0);
    for (const auto& [text, value] :
         std::map<std::string, std::string>{{"Damage", "1–200 fire"},
                                            {"Blast", "All foes within 9 m"},
                                            {"Reach", "10 m"},
                                            {"Mana cost", "1"},
                                            {"Recovery", "0.1 s"},
                                            {"Burning", "3 s"},
                                            {"Smells of", "sulphur"}}) {
        EXPECT_GT(failures_with(text, value), 0) << text;
    }
}

class Comparison : public testing::Test {
protected:
    Comparison() {
        content.items[{"plate"}] = {.name = "Plate", .kind = ItemKind::Armour};
        content.items[{"plate"}].traits = content.items.at({"mail-shirt"}).traits;
    }
    [[nodiscard]] std::string tip(const std::string& item, Slot slot = 0) const {
        return text_of(stack_tip({content, arena.world.party, slot}, {.type = {item}}).lines);
    }

    Content content = test::content();
    test::Arena arena{"proving-ground", content};
};

TEST_F(Comparison, MarksBetterAndWorseBySign) {
    Item& plate = content.items.at({"plate"});
    plate.skill = content.items.at({"mail-shirt"}).skill;
    EXPECT_THAT(tip("plate"), HasSubstr("Instead of Mail shirt\nNo figure changes\n"));
    plate.traits.resistances[{"physical"}] += 7;
    plate.traits.stats.evasion -= 3;
    EXPECT_THAT(tip("plate"),
                testing::EndsWith("Instead of Mail shirt\nArmour: +7% ▲\nEvasion: −3 ▼\n"));
}

TEST_F(Comparison, CountsAShorterRecoveryAsBetter) {
    Item& sword = content.items[{"quick"}] = content.items.at({"arming-sword"});
    sword.recovery = sword.recovery - Ticks{30};
    EXPECT_THAT(tip("quick"),
                testing::ContainsRegex("Instead of Arming sword\nRecovery: −0.[0-9]+ s ▲\n"));
}

TEST_F(Comparison, NamesAllThatWouldComeOffAndTellsOfALoosenedGrip) {
    EXPECT_THAT(tip("ash-staff"), HasSubstr("Instead of Arming sword and Wooden shield\n"));
    EXPECT_THAT(tip("boar-spear"), HasSubstr("Grip: One hand; +25% in both\n"));
    arena.member(0).gear[GearPlace::OffHand].reset();
    wear(content, arena.member(0), {{999}, {"boar-spear"}}, GearPlace::MainHand);
    EXPECT_THAT(tip("wooden-shield"),
                testing::ContainsRegex("If worn\nAverage damage: −[0-9.]+ ▼\n"));
}

TEST_F(Comparison, SaysWhatNeedIsUnmet) {
    content.items.at({"plate"}).skill = {"heavy-armour"};
    content.items.at({"plate"}).rank = 6;
    EXPECT_THAT(tip("plate"), testing::StartsWith("Asha needs Heavy Armour at rank 6.\n"));
    EXPECT_THAT(tip("book-fire-bolt", 3), HasSubstr("Oswin knows it already\n"));
}

} // namespace
} // namespace blobber::ui
