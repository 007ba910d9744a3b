// A player that is a program: it reads the World and gives the Commands that a person could.
#pragma once

#include "bot/agenda.h"
#include "bot/tactics.h"
#include "bot/vicinity.h"
#include "play/playthrough.h"

namespace blobber {

class Bot {
public:
    explicit Bot(Style style = Style::Thoughtful, std::optional<Delving> delving = {})
        : style_{style}, agenda_{std::move(delving)} {}

    /// Gives its input for the next step.
    void think(Playthrough& playthrough);

    /// What it is trying to do, for the report of a run that stuck.
    [[nodiscard]] std::string_view purpose() const { return purpose_; }

private:
    /// Loots, disarms, talks, shops and does chores, one Command at a time; says whether it gave
    /// one.
    bool tidy(Playthrough& playthrough);
    /// The way that it walks this step, or zero; and whether that is a dash for safety.
    std::pair<Vec2, bool> choose_step(Playthrough& playthrough, const Monster* foe);
    /// Where it wants to go, if anywhere. It opens doors and uses fixtures on the way.
    std::optional<Vec2> travel(Playthrough& playthrough, const Monster* foe);
    void plan(const World& world, const Content& content, const Monster* foe);
    /// The way to walk, swung aside for a moment when walking has got nowhere.
    Vec2 unstuck(const World& world, Vec2 wanted);

    Style style_;
    LevelId level_;
    Vicinity vicinity_;
    Agenda agenda_;
    Navigator navigator_;
    std::optional<Ticks> planned_at_;
    /// The next chore, which may have to wait for a member to be ready, and the pack and
    /// experience that it was chosen for.
    std::optional<Command> chore_;
    std::pair<Stacks, std::vector<int>> settled_;
    /// Where it has yet to finish its dealing.
    std::optional<FixtureId> shop_;
    /// With whom it has yet to finish talking.
    std::optional<FixtureId> company_;
    std::string_view purpose_ = "starting";
    Vec3 mark_{};
    Ticks marked_at_;
    int swerves_{};
    Vec3 anchor_{};
    Ticks anchored_at_;
};

} // namespace blobber
