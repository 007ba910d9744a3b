// Raises the weapon of whoever acts next, swings those that attack, and puts the rest away.
#include "render/scene/hands.h"

#include "render/numbers.h"
#include "sim/actor/order.h"
#include "sim/combat/prepared.h"
#include "sim/party/targeting.h"

#include <ranges>

namespace blobber::render {
namespace {

/// The seconds to come up for a swing, to come up to wait, and to go down.
constexpr float SNATCH_SECONDS = 0.06F;
constexpr float RAISE_SECONDS = 0.22F;
constexpr float LOWER_SECONDS = 0.18F;
/// The weapon of a member who has still to recover is held lower.
constexpr float RECOVERING_HEIGHT = 0.7F;
/// The ages at which a swing has been seen: when another presses on it, and when none does.
constexpr float HURRIED_SWING = CONTACT_SECONDS + 0.04F;
constexpr float WHOLE_SWING = 0.68F * SWING_SECONDS;
/// Four may attack in one tick. Swings on one side are shown this far apart, but no later than
/// this.
constexpr float SWINGS_APART = 0.17F;
constexpr float LATEST_SWING = 0.25F;

bool same_side(const Hand& one, const Hand& other) {
    return (one.side < 0.0F) == (other.side < 0.0F);
}

bool same_hand(const Hand& one, const Hand& other) {
    return one.member == other.member && one.model == other.model && one.side == other.side;
}

Hand holding(const Party& party, Slot member, const Item& item) {
    return {member, item.model, item.tint, side_of(party, member)};
}

std::optional<Slot> next_to_act(const World& world, std::optional<Slot> picked) {
    if (const std::vector<Slot> ready = ready_members(world); !ready.empty()) {
        return picked && std::ranges::count(ready, *picked) > 0 ? *picked : ready.front();
    }
    std::optional<Slot> next;
    const auto wait = [&](Slot slot) {
        const Actor& actor = world.party.members[slot].actor;
        return actor.recovery.remaining(actor.speed);
    };
    for (Slot slot = 0; slot < std::ssize(world.party.members); ++slot) {
        if (world.party.members[slot].actor.up() && (!next || wait(slot) < wait(*next))) {
            next = slot;
        }
    }
    return next;
}

bool meets_something(std::span<const Event> deed) {
    for (const Event& event : deed.subspan(1)) {
        if (event.kind == EventKind::Attack) {
            break;
        }
        if (event.actor == deed.front().actor &&
            (event.kind == EventKind::Hit || event.kind == EventKind::Block)) {
            return true;
        }
    }
    return false;
}

Swing swing_of(std::span<const Event> deed, const Strike& strike, bool blow,
               const Content& content) {
    const Event& attack = deed.front();
    const bool stopped = strike.delivery == Delivery::Blow && meets_something(deed);
    const Gesture gesture = blow && !stopped ? Gesture::Miss : Gesture::Attack;
    const bool glows = attack.colour == Colour{} && strike.delivery == Delivery::Shot &&
                       content.shots.contains(strike.shot);
    return {friendly(strike.delivery) ? Gesture::Blessing : gesture, blow,
            glows ? content.shots.at(strike.shot).glow : attack.colour, attack.look};
}

/// Nothing for an Attack that names neither a weapon nor a spell.
std::optional<Hand> hand_that_does(std::span<const Event> deed, const Party& party,
                                   const Content& content) {
    const Slot slot = deed.front().actor.number;
    const Member& member = party.members.at(slot);
    const auto spell = content.spells.find(SpellId{deed.front().id});
    const bool is_spell = spell != content.spells.end();
    if (is_spell && !spell->second.weapon) {
        return Hand{.member = slot,
                    .model = content.rules.casting_model,
                    .side = side_of(party, slot),
                    .swing = swing_of(deed, spell->second.strike, false, content)};
    }
    const ItemId& main = *weapon_in(content, member, GearPlace::MainHand);
    ItemId id{deed.front().id};
    if (is_spell) {
        const ItemId* bow = weapon_in(content, member, GearPlace::Bow);
        id = spell->second.weapon->bow && bow != nullptr ? *bow : main;
    }
    const auto item = content.items.find(id);
    if (item == content.items.end() || !item->second.strike) {
        return std::nullopt;
    }
    const bool blow = item->second.kind == ItemKind::Weapon;
    Hand hand = holding(party, slot, item->second);
    hand.swing =
        swing_of(deed, is_spell ? spell->second.strike : *item->second.strike, blow, content);
    if (blow && id != main) { // The off hand comes from the other side.
        hand.side = -hand.side;
    }
    return hand;
}

} // namespace

float side_of(const Party& party, Slot member) {
    const int last = static_cast<int>(party.members.size()) - 1;
    return last > 0 ? 2 * share(member, last) - 1 : 1.0F;
}

void Hands::begin(std::span<const Event> deed, const World& world, const Content& content) {
    std::optional<Hand> hand = hand_that_does(deed, world.party, content);
    if (!hand || hand->model.empty()) {
        return;
    }
    if (const auto held = std::ranges::find_if(
            hands_, [&](const Hand& other) { return same_hand(other, *hand); });
        held != hands_.end()) {
        hand->raised = held->raised;
        hands_.erase(held);
    }
    for (const Hand& other : hands_) {
        if (other.swing && same_side(other, *hand)) {
            hand->swing->age =
                std::clamp(other.swing->age - SWINGS_APART, -LATEST_SWING, hand->swing->age);
        }
    }
    hands_.push_back(*hand);
}

float Hands::since_contact(Slot member) const {
    for (const Hand& hand : hands_ | std::views::reverse) {
        if (hand.member == member && hand.swing) {
            return hand.swing->age - CONTACT_SECONDS;
        }
    }
    return SWING_SECONDS;
}

void Hands::observe(const World& world, const Content& content, std::optional<Slot> picked) {
    next_.reset();
    const std::optional<Slot> slot = hunted(world) ? next_to_act(world, picked) : std::nullopt;
    if (!slot) {
        return;
    }
    const Member& member = world.party.members[*slot];
    const ItemId* weapon =
        weapon_in(content, member, hand_for(world, content, *slot, world.party.aim));
    if (weapon == nullptr || content.items.at(*weapon).model.empty()) {
        return;
    }
    next_ = holding(world.party, *slot, content.items.at(*weapon));
    if (std::ranges::none_of(hands_, [&](const Hand& hand) { return same_hand(hand, *next_); })) {
        hands_.insert(hands_.begin(), *next_);
    }
    next_->raised = member.actor.ready() ? 1.0F : RECOVERING_HEIGHT;
}

float Hands::goal_of(const Hand& hand) const {
    const auto in_the_way = [&](const Hand& other) {
        return &other != &hand && other.swing && other.swing->age >= 0.0F &&
               (!hand.swing || same_side(hand, other)) &&
               other.swing->age < (hand.swing ? hand.swing->age : WHOLE_SWING);
    };
    const bool pressed = std::ranges::any_of(hands_, in_the_way);
    if (hand.swing && hand.swing->age < (pressed ? HURRIED_SWING : WHOLE_SWING)) {
        return hand.swing->age < -SNATCH_SECONDS / 2 ? 0.0F : 1.0F;
    }
    return !pressed && next_ && same_hand(hand, *next_) ? next_->raised : 0.0F;
}

void Hands::advance(float seconds) {
    for (Hand& hand : hands_) {
        if (hand.swing) {
            hand.swing->age += seconds;
        }
    }
    for (Hand& hand : hands_) {
        const float rise = seconds / (hand.swing ? SNATCH_SECONDS : RAISE_SECONDS);
        hand.raised =
            std::clamp(goal_of(hand), hand.raised - seconds / LOWER_SECONDS, hand.raised + rise);
        if (hand.swing && hand.swing->age >= SWING_SECONDS) {
            hand.swing.reset();
        }
    }
    std::erase_if(hands_, [&](const Hand& hand) {
        return hand.raised <= 0.0F && !hand.swing && !(next_ && same_hand(hand, *next_));
    });
}

} // namespace blobber::render
