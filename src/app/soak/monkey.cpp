// How often each move is made, and how the monkey keeps from being stuck.
#include "app/soak/monkey.h"

#include "app/soak/chance.h"
#include "app/soak/way_back.h"

namespace blobber::soak {
namespace {

constexpr int LONGEST_VISIT = 30;
/// A camp is slept out only while there have been this many ticks of play to each in a camp.
constexpr int PLAY_TO_REST = 8;

} // namespace

bool Monkey::play(int moves) {
    for (int move = 0; move < moves; ++move) {
        if (rig_.loop().interface().screen_open() && !browse()) {
            return false;
        }
        rig_.game()->world.party.camp ? spend_the_camp() : move_in_the_world();
    }
    // Leaving for the main menu waits for a frame.
    rig_.frame();
    return return_to_the_world(rig_, fingers_);
}

void Monkey::move_in_the_world() {
    using Self = Monkey;
    static constexpr auto MOVES = std::to_array<Move>({
        {120, &Self::idle},
        {130, &Self::walk},
        {180, &Self::fight},
        {140, &Self::tap_in_the_world},
        {20, &Self::open_a_screen},
        {25, &Self::toggle_turns},
        {20, &Self::rewind},
        {35, &Self::use_a_fixture},
        {10, &Self::pick_a_fight},
        {10, &Self::press_a_widget},
        {30, &Self::press_anything},
        {60, &Self::let_go},
        {90, &Self::move_mouse},
        {50, &Self::tilt_a_stick},
        {5, &Self::type},
        {8, &Self::toggle_the_pad},
        {10, &Self::lose_focus},
        {8, &Self::resize},
        {10, &Self::change_a_setting},
        {15, &Self::change_the_frame_rate},
    });
    (this->*weighted(dice_, MOVES).make)();
}

bool Monkey::browse() {
    using Self = Monkey;
    static constexpr auto MOVES = std::to_array<Move>({
        {420, &Self::press_a_widget},
        {330, &Self::tap_in_a_menu},
        {30, &Self::idle},
        {20, &Self::tap_in_the_world},
        {30, &Self::press_anything},
        {60, &Self::let_go},
        {20, &Self::move_mouse},
        {15, &Self::tilt_a_stick},
        {45, &Self::type},
        {8, &Self::toggle_the_pad},
        {8, &Self::lose_focus},
        {14, &Self::resize},
    });
    const ui::Interface& interface = rig_.loop().interface();
    for (int left = 1 + dice_.below(LONGEST_VISIT); left > 0 && interface.screen_open(); --left) {
        (this->*weighted(dice_, MOVES).make)();
    }
    rig_.frame();
    // The main menu's screens are a long way in, and its own buttons begin a game soon enough.
    for (int left = LONGEST_VISIT; left > 0 && rig_.game() == nullptr; --left) {
        (this->*weighted(dice_, MOVES).make)();
    }
    return return_to_the_world(rig_, fingers_);
}

void Monkey::spend_the_camp() {
    fingers_.let_go();
    const Tally& tally = rig_.tally();
    if (tally.in_camp.count * PLAY_TO_REST > tally.played().count) {
        fingers_.tap(Action::Pause); // In a camp it gets the party up.
        return;
    }
    while (rig_.game() != nullptr && rig_.game()->world.party.camp && !rig_.loop().stopped()) {
        rig_.frame();
    }
}

} // namespace blobber::soak
