// Checks what a tooltip says of whom a strike reaches, what it costs, and what traits add.
#include "sim/actor/sheet.h"
#include "sim/party/casting.h"
#include "ui/tips/range.h"

#include <gmock/gmock.h>

namespace blobber::ui {
namespace {

using testing::ElementsAre;
using Actors = std::set<ActorId>;

/// Nearer than any reach, and outside the party's own body.
constexpr Vec2 NEAR{0, 1.2F};
/// In metres, by which a post stands inside or outside a claimed distance.
constexpr float MARGIN = 0.15F;

class Strikes {
public:
    Strikes(Range& range, Claims& claims, Command command)
        : range_(range), claims_(claims), command_(std::move(command)) {}

    void check_friendly(const std::string& target) {
        const Slot patient = target == "Self" ? 0 : 1;
        Actors touched;
        check_effects(range_, claims_, [&](const std::function<void(ActorId)>& prepare) {
            range_.reset();
            for (Slot slot = patient; slot < std::ssize(range_.ready.party.members); ++slot) {
                prepare(ActorId::of(slot));
            }
            range_.arena.events.clear();
            Try made = attempt(ActorId::of(patient));
            touched.merge(range_.reached());
            return made;
        });
        if (target == "The whole party") {
            EXPECT_THAT(touched,
                        testing::IsSupersetOf({ActorId::of(1), ActorId::of(2), ActorId::of(3)}));
        } else {
            EXPECT_THAT(target, testing::AnyOf("Self", "One member"));
            EXPECT_THAT(touched, testing::Each(ActorId::of(patient)));
        }
    }

    void check_hostile(const Claim& target, float reach) {
        range_.post_traits().stats.evasion = -1000;
        const Edge edge{claims_.take_number("Critical chance"), claims_.take_number("Life drain")};
        const Deed deed = [&](const std::function<void(ActorId)>& prepare) {
            range_.reset();
            const ActorId post = range_.post(NEAR);
            prepare(post);
            return attempt(post);
        };
        check_effects(range_, claims_, deed, edge);
        const Claim* blast = claims_.take("Blast");
        const float radius = blast != nullptr ? static_cast<float>(blast->number()) : 0;
        check_reach(reach, radius);
        if (blast != nullptr) {
            check_blast(target, radius);
        } else if (target.value.starts_with("One foe")) {
            check_single(target, reach);
        } else {
            check_arc(target.shape() == "All foes in a #° cone" ? target.number() : 360, reach);
            EXPECT_THAT(target.shape(), testing::AnyOf("All foes in a #° cone", "All foes around"));
        }
        check_piercing();
        check_accuracy();
        range_.post_traits() = {};
    }

    /// As the last try was charged.
    void check_costs() {
        const Member& member = last_.party.members[0];
        const Claim* recovery = claims_.take("Recovery");
        ASSERT_NE(recovery, nullptr);
        EXPECT_EQ(member.actor.recovery.remaining(NORMAL_SPEED), recovery->time());
        EXPECT_EQ(spent_, claims_.take_number("Mana cost"));
        const Claim* cooldown = claims_.take("Cooldown");
        const auto* cast = std::get_if<command::Cast>(&command_);
        EXPECT_EQ(cast != nullptr ? cooldown_left(last_, member, cast->spell) : Ticks{},
                  cooldown != nullptr ? cooldown->time() : Ticks{});
    }

private:
    Try attempt(ActorId target) {
        const int mana = range_.arena.member(0).mana;
        Try made = range_.attempt(command_, target);
        spent_ = mana - made.after.party.members[0].mana;
        for (const Event& event : test::of_kind(made.events, EventKind::Mana)) {
            spent_ += event.target == ActorId::of(0) ? event.amount : 0;
        }
        last_ = made.after;
        return made;
    }

    /// Which of the posts one try reaches, by their indices.
    std::vector<int> reached_among(const std::vector<Vec2>& places) {
        range_.reset();
        std::vector<ActorId> posts(places.size());
        std::ranges::transform(places, posts.begin(), [&](Vec2 at) { return range_.post(at); });
        static_cast<void>(attempt(posts.front()));
        std::vector<int> found;
        for (int index = 0; index < std::ssize(posts); ++index) {
            if (range_.reached().contains(posts[index])) {
                found.push_back(index);
            }
        }
        return found;
    }

    void check_reach(float reach, float blast) {
        EXPECT_THAT(reached_among({{0, reach - MARGIN}}), ElementsAre(0));
        // A shot flies in whole ticks, and has a width of its own.
        const float beyond = range_.launched > 0 ? 2.0F : MARGIN;
        EXPECT_THAT(reached_among({{0, reach + range_.post_radius() + beyond + blast}}),
                    ElementsAre());
    }

    void check_arc(double degrees, float reach) {
        const float far = std::min(reach - MARGIN, 8.0F);
        const auto at = [far](double yaw) {
            const Vec2 way = heading(static_cast<float>(yaw)) * far;
            return Vec2{way.x, -way.y};
        };
        const double inside = degrees / 2 - 1;
        const double outside = degrees / 2 + 1 + range_.post_radius() / far / RADIANS_PER_DEGREE;
        EXPECT_THAT(reached_among({at(0), at(inside), at(-inside)}), ElementsAre(0, 1, 2));
        if (degrees < 360) {
            EXPECT_THAT(reached_among({at(0), at(outside), at(-outside)}), ElementsAre(0));
        }
    }

    void check_blast(const Claim& target, float radius) {
        constexpr float FAR = 8;
        const float skin = radius + range_.post_radius();
        EXPECT_THAT(reached_among({{0, FAR}, {skin - 0.5F, FAR}, {-skin - MARGIN, FAR}}),
                    ElementsAre(0, 1));
        EXPECT_EQ(target.value, range_.launched > 0 ? "Where the shot lands" : "Where you aim");
        const Claim* lingers = claims_.take("Lingers");
        EXPECT_EQ(!range_.arena.world.here().patches.empty(), lingers != nullptr);
        if (lingers == nullptr) {
            return;
        }
        ASSERT_EQ(lingers->shape(), "# s, striking each second");
        range_.arena.run(static_cast<int>(lingers->time().count) + TICKS_PER_SECOND);
        std::set<Ticks> moments;
        for (const Event& event : range_.arena.events) {
            if (event.kind == EventKind::Afflicted ||
                (event.kind == EventKind::Hit && event.actor.is_member())) {
                moments.insert(event.tick);
            }
        }
        EXPECT_EQ(moments.size(), std::ceil(lingers->number()));
    }

    void check_single(const Claim& target, float reach) {
        const Claim* jumps = claims_.take("Jumps");
        const double cleave = claims_.take_number("Cleave");
        const std::vector<int> pair = reached_among({NEAR, {std::min(reach, 2.0F) - MARGIN, 0.3F}});
        EXPECT_EQ(pair.size(), jumps != nullptr || cleave > 0 ? 2 : 1);
        EXPECT_EQ(target.value == "One foe, by a shot", range_.launched > 0);
        if (cleave > 0) {
            std::array<double, 2> dealt{};
            for (int each = 0; each < TRIES; ++each) {
                reached_among({NEAR, {1.3F, 0.3F}});
                for (const Event& hit : range_.arena.heard(EventKind::Hit)) {
                    dealt.at(hit.position.x > Range::STAND.x + 1 ? 1 : 0) += hit.amount;
                }
            }
            EXPECT_NEAR(100 * dealt[1] / dealt[0], cleave, 0.3 * cleave + 5);
        }
        if (jumps != nullptr) {
            const auto apart = static_cast<float>(jumps->numbers().at(1));
            std::vector<Vec2> chain{NEAR};
            // To and fro, so that a long chain fits the hall.
            while (static_cast<double>(chain.size()) < jumps->number() + 3) {
                const float side = chain.size() % 2 == 0 ? -0.8F : 0.8F;
                chain.push_back(chain.back() + Vec2{side, 0.6F} * (apart - MARGIN));
            }
            EXPECT_EQ(reached_among(chain).size(), jumps->number() + 1);
            EXPECT_THAT(
                reached_among({NEAR, NEAR + Vec2{apart + range_.post_radius() + MARGIN, 0}}),
                ElementsAre(0));
        }
    }

    double damage_dealt(int tries) {
        double total = 0;
        for (int each = 0; each < tries; ++each) {
            reached_among({NEAR});
            for (const Event& hit : range_.arena.heard(EventKind::Hit)) {
                total += hit.amount;
            }
        }
        return total;
    }

    void check_piercing() {
        const double piercing = std::min(claims_.take_number("Piercing"), 100.0);
        const double bare = damage_dealt(piercing > 0 ? TRIES : 0);
        for (const auto& [element, type] : range_.content.elements) {
            range_.post_traits().resistances[element] = 100;
        }
        const double armoured = damage_dealt(piercing > 0 ? TRIES : 2);
        EXPECT_NEAR(piercing > 0 ? 100 * armoured / bare : armoured, piercing,
                    piercing > 0 ? 0.3 * piercing + 8 : 0);
        range_.post_traits().resistances.clear();
    }

    /// Against an evasion that should leave an even chance.
    void check_accuracy() {
        const Claim* accuracy = claims_.take("Accuracy");
        ASSERT_NE(accuracy, nullptr);
        const bool sure = accuracy->value == "Cannot be evaded";
        range_.post_traits().stats.evasion =
            sure ? 1000 : static_cast<int>(accuracy->number()) - 50;
        const int tries = sure ? 3 : TRIES;
        std::size_t misses = 0;
        for (int each = 0; each < tries; ++each) {
            reached_among({NEAR});
            misses += range_.arena.heard(EventKind::Miss).size();
        }
        expect_chance(misses, tries, sure ? 0 : 50);
    }

    Range& range_;
    Claims& claims_;
    Command command_;
    World last_;
    int spent_{};
};

/// The numbers that the claims name, with what their attributes bring.
Traits claimed_traits(const Content& content, Claims& claims) {
    const auto take = [&](std::string_view text) {
        return static_cast<int>(claims.take_number(text));
    };
    Traits traits;
    for (const StatRow& row : stat_table()) {
        traits.stats.*row.stat = take(row.label);
    }
    for (const auto& [id, element] : content.elements) {
        traits.resistances[id] = take(element.resistance);
    }
    for (const auto& [id, attribute] : content.attributes) {
        traits.attributes[id] = take(attribute.name);
        traits.add(attribute.per_point, traits.attributes[id]);
    }
    return traits;
}

} // namespace

void check_strike(Range& range, Claims& claims, const Command& command) {
    Strikes strikes(range, claims, command);
    const Claim* target = claims.take("Target");
    if (const Claim* reach = claims.take("Reach"); reach != nullptr && target != nullptr) {
        strikes.check_hostile(*target, static_cast<float>(reach->number()));
    } else {
        strikes.check_friendly(target != nullptr ? target->value : "One member");
    }
    strikes.check_costs();
}

void check_traits(Range& range, Claims& claims, const std::function<void()>& change,
                  std::optional<GearPlace> hand) {
    const Content& content = range.content;
    const World ready = std::exchange(range.ready, range.blank);
    range.reset();
    const Traits before = traits_of(content, range.arena.member(0), {hand});
    change();
    Traits added = traits_of(content, range.arena.member(0), {hand});
    added.add(before, -1);
    const Traits claimed = claimed_traits(content, claims);
    for (const StatRow& row : stat_table()) {
        EXPECT_EQ(added.stats.*row.stat, claimed.stats.*row.stat) << row.label;
    }
    for (const auto& [element, amount] : claimed.resistances) {
        EXPECT_EQ(added.resistance(element), amount) << element.text;
    }
    const Claim* immune = claims.take_starting("Cannot be ");
    for (const auto& [id, type] : content.afflictions) {
        const bool named =
            immune != nullptr && (immune->text + ' ').find(' ' + type.name) != std::string::npos;
        EXPECT_EQ(added.immune_to(id), named) << id.text;
    }

    const std::vector<Claim> hit_lines = claims.take_timed(" on a hit");
    EXPECT_EQ(hit_lines.size(), added.on_hit.size());
    // These lines give the effect's own size, which the wearer's damage would then raise.
    Stats& blank = range.content.classes.at({"blank"}).traits.stats;
    blank.damage -= added.stats.damage;
    range.post_traits().stats.evasion = -1000;
    range.ready = range.arena.world;
    Claims on_hit(hit_lines);
    check_effects(range, on_hit,
                  [&](const std::function<void(ActorId)>& /*prepare*/) {
                      range.reset();
                      return range.attempt(command::Attack{0}, range.post(NEAR));
                  },
                  {.partial = true});
    blank.damage += added.stats.damage;
    range.ready = ready;
}

} // namespace blobber::ui
