// A card for each thing that the party has just found.
#pragma once

#include "sim/event.h"
#include "ui/hud/hud_frame.h"

#include <deque>

namespace blobber::ui {

class LootCards {
public:
    /// Those that there is no room for wait their turn.
    void hear(const Event& event);
    void advance(float seconds);
    void show(const HudFrame& frame) const;

private:
    struct Find {
        ItemId item;
        int count{};
        /// Who took it in hand, if anyone.
        ActorId holder;
        /// In seconds.
        float age{};
    };

    static void show_find(const HudFrame& frame, Rect& room, const Find& find);

    std::deque<Find> finds_;
};

} // namespace blobber::ui
