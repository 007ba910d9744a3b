// What holds for every monster that the game ships, and for what the party learns of them.
#include "sim/monster/danger.h"
#include "sim/monster/lore.h"
#include "sim/monster/spellcraft.h"
#include "support/arena.h"

#include <gmock/gmock.h>

#include <set>

namespace blobber {
namespace {

using test::Arena;

TEST(Bestiary, ItHasTwoDozenTypesAndFiveBossesWithPhasesAndTellsOnADozenModels) {
    const Content& content = test::content();
    std::set<ModelId> models;
    std::set<SoundId> voices;
    int common = 0;
    int bosses = 0;
    for (const auto& [id, type] : content.monsters) {
        if (type.family.empty() || !type.fights()) {
            continue;
        }
        ++(type.boss ? bosses : common);
        models.insert(type.model);
        voices.insert(type.sounds.death);
        EXPECT_FALSE(type.description.empty()) << id.text;
        EXPECT_LT(type.height.x, type.height.y) << id.text;
        const bool tells = std::ranges::any_of(type.spells, [&](const SpellId& spell) {
            return covers_ground(content.spells.at(spell)) &&
                   content.spells.at(spell).wind_up >= ONE_SECOND;
        });
        EXPECT_TRUE(!type.boss || (tells && !type.phases.empty())) << id.text;
    }
    EXPECT_GE(common, 24);
    EXPECT_GE(bosses, 5);
    EXPECT_GE(models.size(), 12);
    EXPECT_EQ(voices.size(), models.size());
}

TEST(Bestiary, EveryTypeThatFightsCanHurtTheParty) {
    for (const auto& [id, type] : test::content().monsters) {
        Arena arena;
        const int whole = arena.party_health();
        arena.spawn(id.text, 40, 30);
        for (int second = 0; second < 40 && arena.party_health() == whole; ++second) {
            // One that only supports others has to be walked up to.
            if (second >= 10 && !arena.world.here().monsters.empty()) {
                const Vec3 place = arena.world.here().monsters[0].body.position;
                arena.place(place.x, place.z + 1);
            }
            arena.run(second >= 10 ? 20 : 60);
        }
        EXPECT_EQ(arena.party_health() < whole, type.fights()) << id.text;
    }
}

TEST(Danger, ASpellStrikesJustThoseWhoStandOnTheGroundThatItMarks) {
    Dice dice{test::seed()};
    std::array<int, 2> outcomes{};
    for (const auto& [id, spell] : test::content().spells) {
        for (int trial = 0; spell.wind_up > Ticks{} && covers_ground(spell) && trial < 12;
             ++trial) {
            Arena arena;
            arena.must(command::God{true});
            Monster& caster = arena.monster(arena.spawn("sexton", 40, 36));
            caster.actor.recovery.charge(Ticks{1000});
            Scene scene{arena.world, arena.content, arena.events};
            begin_wind_up(scene, caster, id, ONE_TICK, caster.id);
            const Danger danger = *danger_of(arena.content, caster);
            const float yaw = dice.between(0, 360);
            const Vec2 place = Vec2{40, 40} + heading(yaw) * dice.between(0, 6);
            arena.place(place.x, place.y);
            const Body& party = arena.world.party.body;
            // A rush moves in strides, so it may graze the very edge and miss.
            if (danger.covers(party, 0.25F) != danger.covers(party, -0.25F)) {
                continue;
            }
            const std::vector<Monster>& monsters = arena.world.here().monsters;
            arena.run_until([&] { return monsters.empty() || !monsters[0].committed(); });
            const bool struck = std::ranges::any_of(arena.events, [](const Event& event) {
                return event.target.is_member() && event.kind != EventKind::Attack;
            });
            const bool harms = mean_amount<effect::Damage>(spell.strike.effects) > 0;
            EXPECT_EQ(struck, harms && danger.covers(party)) << id.text << " " << trial;
            ++outcomes.at(struck ? 1 : 0);
        }
    }
    EXPECT_THAT(outcomes, testing::Each(testing::Gt(30)));
}

TEST(Danger, AWalkToTheSideGetsOutOfEveryLongTellFromArmsLength) {
    constexpr double REACTION = 0.4;
    /// Only cover helps against what reaches further.
    constexpr float ROOM_FILLING = 25;
    const Content& content = test::content();
    for (const auto& [id, spell] : content.spells) {
        if (spell.wind_up < ONE_SECOND || !covers_ground(spell) ||
            (spell.strike.delivery == Delivery::Burst && spell.strike.reach > ROOM_FILLING)) {
            continue;
        }
        const Monster caster{.type = {"sexton"}, .wind_up = WindUp{.spell = id, .mark = {0, 0, 2}}};
        const auto walked =
            static_cast<float>(spell.wind_up.seconds() - REACTION) * content.rules.walk_speed;
        EXPECT_FALSE(danger_of(content, caster)->covers({{walked, 0, 2}, PARTY_RADIUS})) << id.text;
    }
}

class Learning : public testing::Test, public Arena {
protected:
    Learning() { must(command::God{true}); }
    [[nodiscard]] Knowledge known(const std::string& type) const {
        return {world, content, {type}};
    }
    void slay(const std::string& type) {
        monster(spawn(type, 40, 30)).actor.health = 0;
        run(1);
    }
};

TEST_F(Learning, FightingShowsOnlyWhatWasTriedOrSeen) {
    EXPECT_FALSE(known("troll").met());
    aim_at(spawn("troll", 40, 28));
    must(command::Cast{3, {"fire-bolt"}});
    run_until([&] { return !heard(EventKind::Lore).empty() && !heard(EventKind::WindUp).empty(); });
    const Knowledge troll = known("troll");
    EXPECT_TRUE(troll.resistance({"fire"}) && troll.spell({"hurl-stone"}));
    EXPECT_FALSE(troll.resistance({"cold"}) || troll.spell({"knit"}) || troll.health() ||
                 troll.attack());
    EXPECT_EQ(heard(EventKind::Lore)[0].amount,
              content.monsters.at({"troll"}).traits.resistance({"fire"}));
}

TEST_F(Learning, OneKillShowsItsHealthAndEnoughShowEverythingButOnlyOfThatType) {
    for (int kill = 0; kill < content.rules.kills_to_know; ++kill) {
        EXPECT_EQ(known("ghoul").health(), kill > 0);
        EXPECT_FALSE(known("ghoul").resistance({"holy"}));
        slay("ghoul");
    }
    EXPECT_TRUE(known("ghoul").complete() && known("ghoul").immunity({"diseased"}));
    EXPECT_THAT(heard(EventKind::Lore), testing::SizeIs(1));
    EXPECT_FALSE(known("ghast").met());
    slay("sexton");
    EXPECT_TRUE(known("sexton").complete());
}

TEST_F(Learning, StudyCostsATurnShowsEverythingAndWakesNobody) {
    EXPECT_EQ(check(world, content, command::StudyFoe{0})->why, "Look at a monster to study it.");
    const MonsterId sleeper = spawn("zealot", 40, 33);
    monster(sleeper).mood = Mood::Asleep;
    aim_at(sleeper);
    must(command::StudyFoe{0});
    EXPECT_EQ(member(0).actor.recovery.remaining(NORMAL_SPEED), content.rules.study_recovery);
    EXPECT_TRUE(known("zealot").complete());
    EXPECT_TRUE(check(world, content, command::StudyFoe{1}));
    run(30);
    EXPECT_EQ(monster(sleeper).mood, Mood::Asleep);
}

} // namespace
} // namespace blobber
