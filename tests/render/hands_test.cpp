// What the party sees in its own hands.
#include "render/art/arms.h"
#include "render/stage/held.h"
#include "render/staging.h"

namespace blobber::render {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::Gt;
using testing::IsEmpty;
using testing::Lt;

struct HandsTest : Staging {
    static Event attack_by(Slot member, const std::string& id) {
        return {.kind = EventKind::Attack, .actor = ActorId::of(member), .id = id};
    }
    void wait(float seconds) {
        for (int step = 0; static_cast<float>(step) * TICK_SECONDS < seconds; ++step) {
            scene.observe(world, {});
            scene.advance(world, TICK_SECONDS);
        }
    }
    /// In clip space, with its distance from the eye.
    [[nodiscard]] std::vector<std::pair<glm::vec4, float>> held_points() const {
        const glm::mat4 lens = view.matrix();
        std::vector<std::pair<glm::vec4, float>> points;
        for (const Puppet& puppet : frame(stage_hands).puppets) {
            for (const Vertex& vertex : puppet.model->mesh.vertices) {
                const Vec3 at = test::skinned(vertex, puppet.skin);
                points.emplace_back(lens * glm::vec4{at, 1.0F}, glm::distance(at, view.eye));
            }
        }
        return points;
    }
    void hold_ready(const ItemId& weapon, Slot member) {
        for (Member& other : world.party.members) {
            other.actor.recovery.ready_since = Ticks{&other == &arena.member(member) ? 0 : 1};
        }
        arena.member(member).gear = {};
        const bool shoots = content.items.at(weapon).kind == ItemKind::Bow;
        arena.member(member).gear[shoots ? GearPlace::Bow : GearPlace::MainHand] =
            Stack{.type = weapon};
        scene.forget();
        wait(0.3F);
    }
    [[nodiscard]] std::vector<ItemId> weapons() const {
        std::vector<ItemId> ids;
        for (const auto& [id, item] : content.items) {
            if (item.kind == ItemKind::Weapon || item.kind == ItemKind::Bow) {
                ids.push_back(id);
            }
        }
        return ids;
    }
};

TEST_F(HandsTest, EveryWeaponHasAModelAndAnArmThatCanSwingIt) {
    for (const ItemId& id : weapons()) {
        const Item& item = content.items.at(id);
        ASSERT_FALSE(item.model.empty()) << id.text;
        const Model& arm =
            test::art().model(arm_named_by(test::art().model(item.model)).value_or(item.model));
        EXPECT_GT(arm.seconds_of("ready"), 0.0F) << id.text;
        EXPECT_GT(arm.seconds_of(item.kind == ItemKind::Bow ? "attack" : "miss"), 0.0F) << id.text;
    }
}

TEST_F(HandsTest, TheNextMembersWeaponIsUpOnlyWhileThePartyIsHunted) {
    wait(0.5F);
    EXPECT_THAT(scene.hands(), IsEmpty());
    arena.spawn("ghoul", 40, 38);
    wait(0.5F);
    EXPECT_THAT(scene.hands(),
                ElementsAre(AllOf(Field(&Hand::member, 0), Field(&Hand::raised, 1))));
    arena.must(command::Attack{0});
    wait(0.5F);
    EXPECT_THAT(scene.hands(), ElementsAre(Field(&Hand::member, 1)));
    world.here().monsters.clear();
    wait(0.5F);
    EXPECT_THAT(scene.hands(), IsEmpty());
}

TEST_F(HandsTest, AHandComesFromTheSideOfItsMembersCard) {
    scene.observe(world, {attack_by(0, "arming-sword"), attack_by(3, "fire-bolt")});
    EXPECT_THAT(scene.hands(),
                ElementsAre(Field(&Hand::side, Lt(0)),
                            AllOf(Field(&Hand::side, Gt(0)),
                                  Field(&Hand::model, content.rules.casting_model))));
}

TEST_F(HandsTest, OnlyABlowThatMeetsNothingFollowsThrough) {
    const Event hit{.kind = EventKind::Hit, .actor = ActorId::of(1)};
    scene.observe(world, {attack_by(0, "arming-sword"), attack_by(1, "bearded-axe"), hit});
    EXPECT_EQ(scene.hands().at(0).swing.value_or(Swing{}).gesture, Gesture::Miss);
    EXPECT_EQ(scene.hands().at(1).swing.value_or(Swing{Gesture::Miss}).gesture, Gesture::Attack);
}

TEST_F(HandsTest, AWoundIsShownAsItsBlowLandsAndThoseOfOneSideLandOneByOne) {
    const ActorId ghoul = ActorId::of(arena.spawn("ghoul", 40, 38));
    const auto hit_by = [&](Slot member) {
        return Event{.kind = EventKind::Hit, .actor = ActorId::of(member), .target = ghoul};
    };
    scene.observe(
        world, {attack_by(0, "arming-sword"), hit_by(0), attack_by(1, "bearded-axe"), hit_by(1)});
    EXPECT_THAT(frame(stage_flourishes).sprites.vertices(), IsEmpty());
    scene.advance(world, CONTACT_SECONDS);
    EXPECT_THAT(scene.flourishes(),
                ElementsAre(Field(&Flourish::age, 0.0F), Field(&Flourish::age, Lt(-0.1F))));
}

TEST_F(HandsTest, OnlyABlowLeavesATrail) {
    const auto sprites_of = [&](Slot member, const char* weapon) {
        scene.forget();
        scene.observe(world, {attack_by(member, weapon)});
        scene.advance(world, CONTACT_SECONDS);
        return frame(stage_hands).sprites.vertices().size();
    };
    EXPECT_GT(sprites_of(0, "arming-sword"), 0);
    EXPECT_EQ(sprites_of(2, "hunting-bow"), 0);
}

TEST_F(HandsTest, AWeaponHeldReadyIsInViewAndLeavesTheMiddleClear) {
    arena.spawn("ghoul", 40, 30);
    for (const auto& [size, degrees] :
         {std::pair{glm::ivec2{1280, 720}, 60.0F}, {{1024, 768}, 45.0F}, {{2520, 1080}, 90.0F}}) {
        view.size = size;
        view.field_of_view = degrees;
        for (const ItemId& weapon : weapons()) {
            hold_ready(weapon, 2);
            int over_the_cards = 0;
            float nearest_the_middle = SKY;
            for (const auto& [clip, distance] : held_points()) {
                // In half heights of the picture.
                const Vec2 spot = Vec2{clip.x * share(size.x, size.y), clip.y} / clip.w;
                if (clip.w > 0.0F && spot.y > -0.65F && std::abs(clip.x) < clip.w) {
                    ++over_the_cards;
                    nearest_the_middle = std::min(nearest_the_middle, glm::length(spot));
                }
            }
            EXPECT_GT(over_the_cards, 200) << weapon.text << " at " << degrees;
            EXPECT_GT(nearest_the_middle, 0.2F) << weapon.text << " at " << degrees;
        }
    }
}

TEST_F(HandsTest, NothingSeenOfASwingLeavesThePartysOwnBody) {
    view.size = {2520, 1080};
    view.field_of_view = 90.0F;
    for (const ItemId& weapon : weapons()) {
        scene.forget();
        scene.observe(world, {attack_by(0, weapon.text)});
        float farthest = 0.0F;
        for (int moment = 0; moment < 6; ++moment) {
            scene.advance(world, 0.055F);
            for (const auto& [clip, distance] : held_points()) {
                const bool seen = std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w;
                farthest = std::max(farthest, seen ? distance : 0.0F);
            }
        }
        EXPECT_THAT(farthest, AllOf(Gt(0.0F), Lt(PARTY_RADIUS))) << weapon.text;
    }
}

TEST_F(HandsTest, TheWeaponThatIsHeldUpIsThatOfWhoeverThePlayerPicks) {
    arena.spawn("ghoul", ahead.x, ahead.z);
    scene.set_picked(2);
    scene.observe(world, {});
    ASSERT_THAT(scene.hands(), testing::SizeIs(1));
    EXPECT_EQ(scene.hands().front().member, 2);
}

} // namespace
} // namespace blobber::render
