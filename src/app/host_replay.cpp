// Showing a replay in place of a game.
#include "app/host.h"

namespace blobber {

Result<> Host::show_replay(const std::filesystem::path& file, Audience audience) {
    return replay::Playback::open(file, content_, provenance_of(content_))
        .map([&](replay::Playback playback) {
            leave_game();
            viewing_.emplace(std::move(playback));
            audience_ = audience;
            replay_trouble_.clear();
            greet_game();
            interface_.show_replay(viewing_->state());
            if (const std::string& warning = viewing_->playback().warning(); !warning.empty()) {
                black_box_.messages() << warning << '\n';
                alert_audience(warning, "It may play differently");
            }
        });
}

void Host::alert_audience(const std::string& text, const std::string& title) {
    if (audience_ == Audience::Player) {
        interface_.alert(text, title);
    }
}

void Host::step_replay() {
    const replay::Playback& playback = viewing_->playback();
    const int games_before = playback.games();
    const Events events = viewing_->step();
    if (playback.games() != games_before) {
        greet_game();
    }
    interface_.show_replay(viewing_->state());
    spread(events);
    if (playback.trouble() != replay_trouble_) {
        replay_trouble_ = playback.trouble();
        alert_audience(replay_trouble_, "The replay stops here");
    } else if (viewing_->finished()) {
        show_main_menu();
    }
}

} // namespace blobber
