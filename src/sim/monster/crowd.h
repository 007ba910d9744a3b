// A spatial index of a level's monsters, so that nothing scans them all to test a move.
#pragma once

#include "content/layout.h"
#include "sim/world.h"

#include <tuple>

namespace blobber {

/// No body moves further than this in a tick, however fast it is.
inline constexpr float LONGEST_STEP = 0.25F;

/// Two bodies overlap when their circles and their heights both do.
[[nodiscard]] inline bool overlap(const Body& a, const Body& b) {
    const Vec2 apart = flat(a.position) - flat(b.position);
    const float touching = a.radius + b.radius;
    return glm::dot(apart, apart) < touching * touching && a.position.y < b.position.y + b.height &&
           b.position.y < a.position.y + a.height;
}

/// Built at the start of a tick, and good until its end.
class Crowd {
public:
    void rebuild(const Layout& layout, const std::vector<Monster>& monsters);

    /// The first monster for which `wanted(monster)` is true, among at least all those that touch
    /// the circle; null if there is none. The order is a function of the World alone.
    template <class Wanted>
    [[nodiscard]] const Monster* find_near(Vec2 centre, float radius, Wanted wanted) const {
        const Cell low = bucket_at(centre - (radius + margin_));
        const Cell high = bucket_at(centre + (radius + margin_));
        for (int row = low.y; row <= high.y; ++row) {
            for (int column = low.x; column <= high.x; ++column) {
                for (int index = first_[row * size_.x + column]; index >= 0; index = next_[index]) {
                    if (const Monster& monster = (*monsters_)[index]; wanted(monster)) {
                        return &monster;
                    }
                }
            }
        }
        return nullptr;
    }

    template <class Action>
    void for_each_near(Vec2 centre, float radius, Action action) const {
        std::ignore = find_near(centre, radius, [&](const Monster& monster) {
            action(monster);
            return false;
        });
    }

    /// A living monster that `body` would overlap, other than `self`.
    [[nodiscard]] const Monster* in_the_way(const Body& body, MonsterId self = {}) const {
        return find_near(flat(body.position), body.radius, [&](const Monster& other) {
            return overlap(body, other.body) && other.id != self && other.actor.health > 0;
        });
    }

private:
    static constexpr float BUCKET_SIZE = 2.0F;

    [[nodiscard]] Cell bucket_at(Vec2 point) const {
        return glm::clamp(Cell{point / BUCKET_SIZE}, Cell{}, size_ - 1);
    }

    const std::vector<Monster>* monsters_{};
    Cell size_{};
    /// The widest monster, plus the most that one can move in a tick.
    float margin_{};
    /// Linked lists of indexes of monsters, one a bucket; -1 ends each.
    std::vector<int> first_;
    std::vector<int> next_;
    std::vector<int> filled_;
};

} // namespace blobber
