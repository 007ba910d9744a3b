// What the party's screens lay themselves out on, and how they act.
#pragma once

#include "ui/screens/common.h"
#include "ui/screens/screens.h"
#include "ui/tips/tip.h"

namespace blobber::ui {

/// A line at the foot of the screen, which stays until the next press.
struct Notice {
    std::string text;
    bool refusal = false;
};

struct Page;
using PageAct = std::function<void(Page&)>;

struct Page {
    Stage& stage;
    const Content& content;
    const World& world;
    /// 1024 x 560 units beside the members, and 1204 x 560 without them.
    Rect room;
    /// The chosen member.
    Slot& hero;
    Notice& notice;
    /// What the controls do just now. They are shown at the foot, before the way back.
    std::vector<Prompt> prompts;
    /// Where each member's card is, by slot; empty if they are not shown.
    std::vector<Rect> cards;
    /// Where ask() leaves what the player has agreed to, for the screen to do in its next frame.
    /// Null on a screen that asks nothing.
    PageAct* agreed{};

    [[nodiscard]] const Member& member() const { return world.party.members.at(hero); }
    [[nodiscard]] Holder holder() const { return {content, world.party, hero}; }

    /// Asks for the Command and notes `done`, or else notes why it would be refused. The World
    /// changes after this frame.
    bool give(const Command& command, std::string done = {});
    /// The same for Commands that follow from each other: all of them, or none.
    bool give_all(std::initializer_list<Command> commands, std::string done);
    /// Puts the question over the screen.
    void ask(Question question, PageAct act);
};

} // namespace blobber::ui
