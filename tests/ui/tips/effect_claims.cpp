// Checks what a tooltip says of each effect.
#include "ui/hud/wording.h"
#include "ui/tips/range.h"

#include <gmock/gmock.h>

#include <numeric>

namespace blobber::ui {
namespace {

void as_it_is(ActorId /*target*/) {}

/// Tries of a deed that did not miss. They are made when first wanted.
class Sample {
public:
    explicit Sample(const Deed& deed) : deed_(&deed) {}

    const std::vector<Try>& tries() {
        for (int made = 0; tries_.size() < TRIES && made < 2 * TRIES; ++made) {
            if (Try each = (*deed_)(as_it_is); each.on_target(EventKind::Miss).empty()) {
                tries_.push_back(std::move(each));
            }
        }
        return tries_;
    }

private:
    const Deed* deed_;
    std::vector<Try> tries_;
};

std::pair<double, double> range_of(const Claim& claim) {
    return {claim.number(), claim.numbers().at(claim.shape().starts_with("#–#") ? 1 : 0)};
}

/// All lie in the range, and their mean is near enough to its middle that it is not too wide.
void expect_range(const std::vector<int>& amounts, const Claim& claim) {
    const auto [least, most] = range_of(claim);
    EXPECT_THAT(amounts, testing::Each(testing::AllOf(testing::Ge(least), testing::Le(most))))
        << claim.text << ": " << claim.value;
    if (const auto count = static_cast<double>(amounts.size()); count > 0) {
        EXPECT_NEAR(std::accumulate(amounts.begin(), amounts.end(), 0.0) / count,
                    (least + most) / 2, 2.5 * (most - least) / std::sqrt(count) + 0.5);
    }
}

void check_drain(const Try& each, const Events& hits, std::span<const Claim* const> lines,
                 double drain) {
    double due = 0;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const Claim& line = *lines[index];
        const bool drains = line.shape().ends_with("draining #%");
        due += hits[index].amount * (drain + (drains ? line.numbers().back() : 0)) / 100;
    }
    EXPECT_NEAR(each.after.party.members[0].actor.health - Range::PLENTY / 2.0, due,
                0.51 * static_cast<double>(hits.size()));
}

void check_damage(const Content& content, Claims& claims, Sample& sample, Edge edge) {
    std::vector<const Claim*> lines;
    while (const Claim* line = claims.take("Damage")) {
        lines.push_back(line);
    }
    if (lines.empty()) {
        return;
    }
    std::vector<std::vector<int>> amounts(lines.size());
    std::size_t criticals = 0;
    for (const Try& each : sample.tries()) {
        Events hits = each.on_target(EventKind::Hit);
        ASSERT_TRUE(edge.partial ? hits.size() > lines.size() : hits.size() == lines.size());
        hits.erase(hits.begin(), hits.end() - std::ssize(lines));
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const Event& hit = hits[index];
            ASSERT_THAT(lines[index]->value,
                        testing::HasSubstr(content.elements.at({hit.id}).name));
            criticals += hit.critical ? 1 : 0;
            if (!hit.critical) {
                amounts[index].push_back(hit.amount);
            }
        }
        if (!edge.partial && each.target.is_monster()) {
            check_drain(each, hits, lines, edge.drain);
        }
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        expect_range(amounts[index], *lines[index]);
    }
    if (!edge.partial) {
        expect_chance(criticals, lines.size() * sample.tries().size(), edge.critical);
    }
}

void check_amount(Claims& claims, Sample& sample, std::string_view text, EventKind kind) {
    if (const Claim* claim = claims.take(text)) {
        std::vector<int> amounts;
        for (const Try& each : sample.tries()) {
            const Events events = each.on_target(kind);
            ASSERT_EQ(events.size(), 1) << text;
            amounts.push_back(events.front().amount);
        }
        expect_range(amounts, *claim);
    }
}

/// Its effects at each beat and as it ends, on a blank hero.
void check_course(Range& range, Claims& claims, const AfflictionId& id,
                  const std::vector<Claim>& details) {
    const auto after = [&](Ticks lasts, Ticks beat) {
        return [&range, id, lasts, beat](const std::function<void(ActorId)>& prepare) {
            range.reset();
            prepare(ActorId::of(0));
            range.afflict(ActorId::of(0), id, lasts);
            range.arena.world.now += beat - ONE_TICK;
            range.arena.run(1);
            return Try{range.arena.world, range.arena.events, ActorId::of(0)};
        };
    };
    Ticks every = ONE_SECOND;
    for (const Claim& detail : details) {
        if (const std::size_t at = detail.text.find(" every "); at != std::string::npos) {
            every = Claim{.value = detail.text.substr(at)}.time();
        }
    }
    Claims beats(claims.take_timed(every == ONE_SECOND ? " each second" : " every "));
    check_effects(range, beats, after(every + every, every));
    after(every + every, every - ONE_TICK)(as_it_is);
    EXPECT_THAT(range.reached(), testing::IsEmpty());
    Claims ending(claims.take_timed(" afterwards"));
    check_effects(range, ending, after(every + ONE_TICK, every + ONE_TICK));
}

void check_affliction_details(Range& range, const AfflictionId& id,
                              const std::vector<Claim>& details) {
    SCOPED_TRACE(id.text);
    const World ready = std::exchange(range.ready, range.blank);
    Claims claims(details);
    const auto suffer = [&] { range.afflict(ActorId::of(0), id); };
    check_course(range, claims, id, details);
    check_traits(range, claims, suffer);

    range.reset();
    suffer();
    const Actor& actor = range.arena.member(0).actor;
    const double speed =
        claims.take("Cannot act") != nullptr ? 0 : 100 + claims.take_number("Speed");
    EXPECT_EQ(actor.speed.percent, speed);
    EXPECT_EQ(actor.frightened, claims.take("Dares strike no blow; a foe flees") != nullptr);
    range.arena.must(command::Hurt{0, 10});
    EXPECT_EQ(!actor.suffers(id), claims.take("Ends when hurt") != nullptr);
    range.ready = ready;
}

void check_affliction(Range& range, const Claim& claim, const AfflictionId& id, Sample& sample) {
    std::size_t held = 0;
    for (const Try& each : sample.tries()) {
        const std::vector<Affliction>& all = each.after.find(each.target)->afflictions;
        if (const auto found = std::ranges::find(all, id, &Affliction::type); found != all.end()) {
            ++held;
            ASSERT_EQ(found->until, claim.value.ends_with("until cured")
                                        ? std::nullopt
                                        : std::optional{each.after.now + claim.time()})
                << claim.text << ": " << claim.value;
        }
    }
    expect_chance(held, sample.tries().size(), claim.chance());
    // What one affliction's lines say is the same wherever they stand.
    if (!claim.details.empty() && range.explained.insert(id).second) {
        check_affliction_details(range, id, claim.details);
    }
}

void check_cure(Range& range, const Claim& claim, const Deed& deed) {
    const Content& content = range.content;
    const bool all = claim.text == "Cures all ills, but raises nobody";
    const auto named = [&](const AfflictionId& id) {
        const AfflictionType& type = content.afflictions.at(id);
        const std::string text = claim.text + ',';
        return all ? !type.helpful
                   : text.find(' ' + type.name + ',') != std::string::npos ||
                         text.find(' ' + type.name + " or ") != std::string::npos;
    };
    std::map<ActorId, std::vector<AfflictionId>> laid;
    const Try cured = deed([&](ActorId target) {
        for (const auto& [id, type] : content.afflictions) {
            const bool hinders = target == ActorId::of(0) && type.speed == 0;
            if (!hinders && id != content.rules.dead && id != content.rules.unconscious) {
                range.afflict(target, id, ONE_TICK);
                laid[target].push_back(id);
            }
        }
    });
    const std::vector<AfflictionId>& given = laid[cured.target];
    EXPECT_TRUE(std::ranges::any_of(given, named)) << claim.text;
    for (const AfflictionId& id : given) {
        EXPECT_NE(cured.after.find(cured.target)->suffers(id), named(id)) << id.text;
    }
}

void check_remedies(Range& range, Claims& claims, const Deed& deed) {
    if (const Claim* claim = claims.take_starting("Cures ")) {
        check_cure(range, *claim, deed);
    }
    if (const Claim* claim = claims.take("Raises the fallen")) {
        const Try raised = deed([&](ActorId target) {
            range.arena.must(command::Hurt{target.number, 2 * Range::PLENTY});
            EXPECT_TRUE(range.arena.world.find(target)->suffers(range.content.rules.dead));
        });
        EXPECT_TRUE(raised.after.find(raised.target)->up());
        EXPECT_EQ(raised.after.find(raised.target)->health, Range::PLENTY * claim->number() / 100);
    }
    if (const Claim* claim = claims.take("Experience")) {
        const Try each = deed(as_it_is);
        EXPECT_EQ(each.after.party.members.at(each.target.number).experience, claim->number());
    }
}

void check_blows(Range& range, Claims& claims, const Deed& deed, Sample& sample) {
    std::vector<const Claim*> staggers;
    while (const Claim* claim = claims.take("Staggers")) {
        staggers.push_back(claim);
    }
    // Several add up, so it is the time lost on average that is checked.
    double lost = 0;
    double due = 0;
    double variance = 0;
    for (const Claim* claim : staggers) {
        const double part = claim->chance() / 100;
        due += part * claim->time().seconds();
        variance += part * (1 - part) * std::pow(claim->time().seconds(), 2);
    }
    if (!staggers.empty()) {
        for (const Try& each : sample.tries()) {
            lost += each.after.find(each.target)->recovery.remaining(NORMAL_SPEED).seconds();
        }
        const auto count = static_cast<double>(sample.tries().size());
        EXPECT_NEAR(lost / count, due, 5.5 * std::sqrt(variance / count) + 0.01);
    }
    if (const Claim* claim = claims.take("Throws back")) {
        Try each = deed(as_it_is);
        for (int more = 0; more < TRIES && !each.on_target(EventKind::Miss).empty(); ++more) {
            each = deed(as_it_is);
        }
        range.arena.run(TICKS_PER_SECOND);
        EXPECT_NEAR(glm::distance(each.after.creature(each.target)->body.position,
                                  range.arena.world.creature(each.target)->body.position),
                    claim->number(), 0.05);
    }
}

/// Of "2 × Ghoul" or "Ghoul", that many of that name.
template <class Creature>
void expect_creatures(const Content& content, const std::vector<Creature>& all,
                      const Claim& claim) {
    EXPECT_EQ(all.size(), claim.shape().starts_with("# × ") ? claim.number() : 1);
    for (const Creature& each : all) {
        EXPECT_THAT(claim.value, testing::HasSubstr(content.monsters.at(each.type).name));
    }
}

void check_wonders(Range& range, Claims& claims, const Deed& deed) {
    test::Arena& arena = range.arena;
    if (const Claim* claim = claims.take("Leap")) {
        const int health = deed(as_it_is).after.party.members[1].actor.health;
        float top = 0;
        arena.run(1);
        arena.run_until([&] {
            top = std::max(top, arena.position().y);
            return arena.world.party.body.grounded;
        });
        EXPECT_NEAR(top, claim->number(), 0.2);
        EXPECT_EQ(arena.member(1).actor.health, health);
    }
    if (claims.take("Returns the party to its shrine") != nullptr) {
        const Party party = deed(as_it_is).after.party;
        EXPECT_LT(glm::distance(party.body.position, party.shrine.position), 0.5F);
        EXPECT_GT(glm::distance(flat(party.shrine.position), Range::STAND), 10);
    }
    if (const Claim* claim = claims.take("Conjures")) {
        const World after = deed(as_it_is).after;
        expect_creatures(range.content, after.here().servants, *claim);
        EXPECT_THAT(after.here().servants,
                    testing::Each(testing::Field(&Servant::until, after.now + claim->time())));
    }
    if (const Claim* claim = claims.take("Raises a foe")) {
        expect_creatures(range.content, deed(as_it_is).after.here().monsters, *claim);
    }
}

} // namespace

void check_effects(Range& range, Claims& claims, const Deed& deed, Edge edge) {
    Sample sample(deed);
    check_damage(range.content, claims, sample, edge);
    check_amount(claims, sample, "Healing", EventKind::Heal);
    check_amount(claims, sample, "Mana restored", EventKind::Mana);
    for (const auto& [id, type] : range.content.afflictions) {
        if (const Claim* claim = claims.take(capitalised(type.name))) {
            check_affliction(range, *claim, id, sample);
        }
    }
    check_remedies(range, claims, deed);
    check_blows(range, claims, deed, sample);
    check_wonders(range, claims, deed);
}

} // namespace blobber::ui
