// All that a party could have done so far, were it to miss nothing and lose nothing.
#pragma once

#include "bot/survey/reach.h"

namespace blobber::survey {

/// What asks that something has not happened is taken to hold, as is whatever a party can bring
/// about at will: an hour, a skill, or an item that is not vital.
class Progress {
public:
    explicit Progress(const Content& content) : content_{content} {}

    [[nodiscard]] bool could_hold(const Conditions& conditions) const;
    /// They take no vital item that has been used up already.
    [[nodiscard]] bool could_afford(const Effects& effects) const;

    /// From the books and scrolls that it has come by.
    [[nodiscard]] Powers powers() const;

    /// `level` is where they are written, if that is in one.
    void apply(const Effects& effects, const LevelId& level = {});
    void gain(const std::map<ItemId, int>& items);
    /// What the table gives for certain.
    void gain(const LootId& loot);
    void enter(const PlaceId& id);
    void work(const LevelId& level, const std::string& fixture);

    std::map<LevelId, Reach> levels;
    std::set<MonsterTypeId> slain;
    std::set<std::pair<LevelId, GroupId>> mustered;
    std::set<TopicId> said;
    /// Each stage that has come up, and each quest's furthest standing.
    std::set<StageId> stages;
    std::map<QuestId, condition::Quest::Is> quests;

private:
    const Content& content_;
    std::set<std::string> flags_;
    std::set<PlaceId> open_;
    std::map<ItemId, int> gained_;
    std::map<ItemId, int> spent_;
};

} // namespace blobber::survey
