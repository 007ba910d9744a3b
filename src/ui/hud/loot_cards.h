// A card for each thing that the party has just found.
#pragma once

#include "sim/event.h"
#include "ui/hud/hud_frame.h"

namespace blobber::ui {

class LootCards {
public:
    void hear(const Content& content, const Event& event);
    void advance(float seconds);
    [[nodiscard]] bool empty() const { return finds_.empty(); }
    /// One or two finds are described, if `room` allows. Otherwise the most notable get a line each
    /// and the rest a count.
    void show(const HudFrame& frame, Rect room) const;

private:
    struct Find {
        ItemId item;
        /// With its enchantments.
        std::string name;
        Rarity rarity{};
        int count{};
        /// In seconds.
        float age{};
    };

    static void show_find(const HudFrame& frame, Rect& room, const Find& find, bool described);

    /// The most notable first.
    std::vector<Find> finds_;
};

} // namespace blobber::ui
