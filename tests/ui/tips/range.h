// A hall in which a deed can be done again and again, by blank heroes, to posts that only stand.
#pragma once

#include "support/arena.h"
#include "ui/tips/claims.h"

#include <set>

namespace blobber::ui {

/// Of a deed whose chances are to be measured.
inline constexpr int TRIES = 200;

/// What one try brought about, with no time passed since.
struct Try {
    World after;
    Events events;
    ActorId target;

    [[nodiscard]] Events on_target(EventKind kind) const;
};

class Range {
public:
    /// Members have this much health and mana, and begin with half.
    static constexpr int PLENTY = 5000;
    static constexpr Vec2 STAND{23, 71};

    Range();

    /// Back to `ready`, with new luck.
    void reset();
    /// Stands a post so far to the right and ahead of the party.
    ActorId post(Vec2 at);
    [[nodiscard]] Traits& post_traits() { return content.monsters.at({"post"}).traits; }
    [[nodiscard]] float post_radius() const { return post_.body.radius; }

    void afflict(ActorId actor, const AfflictionId& affliction, std::optional<Ticks> time = {});
    /// Carries out the Command, and lets its shots land.
    Try attempt(const Command& command, ActorId target);
    /// Whoever the Events so far say that something reached, whether or not it took.
    [[nodiscard]] std::set<ActorId> reached() const;

    /// Tests may change the post and the blank class.
    Content content;
    test::Arena arena;
    /// As each try begins; `blank` is how it first was.
    World ready;
    World blank;
    /// The shots that the last Command launched.
    std::size_t launched{};
    /// The afflictions whose own lines have been checked.
    std::set<AfflictionId> explained;

private:
    Monster post_;
    Caches caches_;
};

/// Sets the stage with `prepare`, which is given the target, and then makes one try.
using Deed = std::function<Try(const std::function<void(ActorId)>& prepare)>;

/// How a deed's hits differ from what its lines of damage say.
struct Edge {
    double critical{};
    double drain{};
    /// Its lines tell only of its last hits, which follow those of a weapon.
    bool partial = false;
};

// Each takes the claims that it knows, and checks them by doing the deed.

void check_effects(Range& range, Claims& claims, const Deed& deed, Edge edge = {});
/// `change` gives a blank hero in slot 0 whatever has the traits.
void check_traits(Range& range, Claims& claims, const std::function<void()>& change,
                  std::optional<GearPlace> hand = {});
/// A whole attack, spell, scroll or potion, used by slot 0 and meant for slot 1 if for a member.
void check_strike(Range& range, Claims& claims, const Command& command);

} // namespace blobber::ui
