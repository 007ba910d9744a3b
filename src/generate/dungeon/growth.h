// Adds rooms and loops to a plan, where the rock has room for them.
#pragma once

#include "generate/dungeon/site.h"

namespace blobber::generate {

class Growth {
public:
    /// `rooms` is how many there will be. The rest must outlive it.
    Growth(int rooms, const Theme& theme, const Content& content, Dice& dice);

    [[nodiscard]] Plan& plan() { return plan_; }

    // Each of these answers whether it could.

    [[nodiscard]] bool add_entrance();
    /// In the zone of `parent`, through an open passage. Both go last in the plan.
    [[nodiscard]] bool add_room(int parent, RoomUse use);
    /// Joins two rooms that are far apart on foot: openly within a zone, and else by a shortcut.
    [[nodiscard]] bool add_loop();

    /// The plan, moved into the north-west corner of a level that just holds it.
    [[nodiscard]] Plan finish() &&;

private:
    struct Addition {
        Chamber chamber;
        Passage passage;
    };

    [[nodiscard]] std::optional<Addition> try_beside(int parent, Chamber chamber);
    [[nodiscard]] float storeys_for(const Passage& passage);
    [[nodiscard]] std::optional<Passage> best_link(int from, int to) const;
    void dig(Passage passage);

    const Theme& theme_;
    const Content& content_;
    Dice& dice_;
    /// A large dungeon has fewer heights and one finish of corridor, to spare the legend.
    bool thrifty_;
    /// Of the corridors of each zone, going round.
    std::vector<std::string> passages_;
    Site site_;
    Plan plan_;
};

} // namespace blobber::generate
