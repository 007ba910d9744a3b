// All that is laid over the view during play. It is a value: a new game gets a new one.
#pragma once

#include "ui/hud/announcements.h"
#include "ui/hud/captions.h"
#include "ui/hud/damage_signs.h"
#include "ui/hud/discretion.h"
#include "ui/hud/loot_cards.h"
#include "ui/hud/message_log.h"
#include "ui/hud/party_cards.h"
#include "ui/hud/purse.h"
#include "ui/hud/quest_banners.h"
#include "ui/hud/speeches.h"
#include "ui/hud/turn_display.h"

namespace blobber::ui {

/// What the player has chosen to be shown.
struct HudChoices {
    bool captions = false;
    bool minimap = true;
    /// The quest that they picked to follow, if any.
    QuestId followed;
};

class Hud {
public:
    void hear(const World& world, const Content& content, const Event& event);
    void tell(std::string text) { log_.add({std::move(text), Tone::Story}); }
    /// The words of somebody who is not of the party.
    void overhear(Speech speech);
    /// For news that a talk has shown already.
    void forget_banners() { banners_ = {}; }

    /// As the party wakes after a wipe, or the hourglass is turned. The log is kept.
    void forget_the_fight();

    /// Once before each frame. `seconds` is wall time.
    void advance(const Game& game, const Content& content, const MenuInput& input, float seconds);
    void show(const HudFrame& frame, const HudChoices& choices) const;
    /// The wheel, and what its actions change: the party and the log.
    void show_with_wheel(const HudFrame& frame, const WheelState& wheel) const;
    /// Only the bottom row, which stays in sight under a screen.
    void show_party(const HudFrame& frame) const;

private:
    /// As the party is carried off: what pointed at things in the place that it left.
    void forget_the_place();
    void show_news(const HudFrame& frame, const HudChoices& choices) const;
    void teach_spending(const World& world, const Content& content);
    void teach_bestiary(const World& world, const Content& content, const Event& event);
    /// All that concerns the monsters. Each column is cut to make room for it.
    void show_fight(const HudFrame& frame, Rect& middle, Rect& side) const;

    Discretion discretion_;
    PartyCards cards_;
    TurnDisplay turns_;
    MessageLog log_;
    Announcements announcements_;
    QuestBanners banners_;
    Speeches speeches_;
    DamageSigns signs_;
    LootCards loot_;
    Purse purse_;
    ServantNames servants_;
    Captions captions_;
    /// Seconds left of the glow that follows a rewind.
    float rewound_{};
    /// The hint on spending experience comes once, after a fight that earned enough for something.
    enum class Lesson : std::uint8_t { NotYet, Due, Given } spending_ = Lesson::NotYet;
};

} // namespace blobber::ui
