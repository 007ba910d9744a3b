// A player that presses things at random.
#pragma once

#include "app/soak/fingers.h"

namespace blobber::soak {

class Monkey {
public:
    /// The rig and the fingers must outlive this.
    Monkey(Rig& rig, Fingers& fingers, Dice dice) : rig_{rig}, fingers_{fingers}, dice_{dice} {}

    /// Makes so many moves in the world, and more on each screen that opens. It ends early if it
    /// is left with no game to play, and answers whether there is one.
    bool play(int moves);

private:
    struct Move {
        int weight{};
        void (Monkey::*make)(){};
    };

    void move_in_the_world();
    /// Answers whether there is a game to go back to.
    bool browse();
    void spend_the_camp();

    // In monkey_moves.cpp.

    void use(Action action);
    [[nodiscard]] Action any_action(std::initializer_list<Context> contexts);

    void idle();
    void walk();
    void fight();
    void tap_in_the_world();
    void tap_in_a_menu();
    void open_a_screen();
    void toggle_turns() { use(Action::TurnMode); }
    void rewind() { use(Action::Rewind); }
    void use_a_fixture();
    void pick_a_fight();
    void press_a_widget();
    void press_anything();
    void let_go() { fingers_.let_go(); }
    void move_mouse();
    void tilt_a_stick();
    void type();
    void toggle_the_pad() { fingers_.set_plugged(!fingers_.plugged()); }
    void lose_focus();
    void resize();
    void change_a_setting();
    void change_the_frame_rate();

    Rig& rig_;
    Fingers& fingers_;
    Dice dice_;
};

} // namespace blobber::soak
