// The game in progress, or the scene behind the main menu, and all that follows it: the picture's
// state, the interface, the sound and the saves.
#pragma once

#include "app/black_box.h"
#include "app/launch.h"
#include "app/saving.h"
#include "app/speakers.h"
#include "app/viewing.h"
#include "play/playthrough.h"
#include "ui/interface.h"

namespace blobber {

/// Who watches a replay. A camera cannot dismiss an alert.
enum class Audience : std::uint8_t { Player, Camera };

class Host {
public:
    /// Sees every batch of Events, after the picture and the sound have.
    using Watcher = std::function<void(const Events&)>;

    /// Starts at the main menu. All that it is given by reference must outlive it.
    Host(const Content& content, const Launch& launch, ui::Interface& interface, Speakers& speakers,
         BlackBox& black_box);

    [[nodiscard]] const Content& content() const { return content_; }
    /// Null at the main menu, and in a replay.
    [[nodiscard]] Playthrough* playthrough() { return playthrough_ ? &*playthrough_ : nullptr; }
    [[nodiscard]] const Game* game() const;
    /// The game's World, or the one behind the main menu.
    [[nodiscard]] const World& world() const;
    [[nodiscard]] const render::Scene& scene() const { return scene_; }
    [[nodiscard]] Saving& saving() { return saving_; }
    /// What there is to save: null unless the player is playing.
    [[nodiscard]] const Game* played() const {
        return playthrough_ ? &playthrough_->game() : nullptr;
    }
    /// How many games have been begun or loaded.
    [[nodiscard]] int games_entered() const { return games_entered_; }
    void watch(Watcher watcher) { watcher_ = std::move(watcher); }

    /// Gives the game and the picture's state what the settings ask of them.
    void obey(const Settings& settings);
    /// The hardest jolt since the last call, from 0 to 1.
    [[nodiscard]] float take_jolt() { return std::exchange(jolt_, 0.0F); }

    void show_main_menu();
    void start(const LevelId& level, std::span<const Hero> heroes = {});
    /// A new game as the player begins one: in a trial or else the first level, and saved at once.
    void start_adventure(const Settings& settings, std::span<const Hero> heroes = {},
                         const LevelId& trial = {});
    void enter(Game game);
    void give(const Command& command);
    /// Answers whether an action was taken back.
    bool rewind();

    // In host_replay.cpp.

    /// In place of any game. The main menu follows it.
    [[nodiscard]] Result<> show_replay(const std::filesystem::path& file,
                                       Audience audience = Audience::Player);
    [[nodiscard]] bool showing_replay() const { return viewing_.has_value(); }
    /// One step of the main loop. For both of these there must be a replay.
    void step_replay();
    void hasten_replay() { viewing_->hasten(); }
    /// Why the last replay stopped before its end, if it did.
    [[nodiscard]] const std::string& replay_trouble() const { return replay_trouble_; }

    /// Carries a Command out at once. There must be a game.
    [[nodiscard]] Result<> cheat(const Command& command);
    /// Passes on what has happened in the game. Call it after every step.
    void spread_events();
    /// Lets `seconds` of wall time pass for the picture.
    void animate(float seconds);
    /// The camera: the party's eye, or behind the main menu and an ending the level's showcase.
    [[nodiscard]] View view(float blend) const;

private:
    void leave_game();
    /// Starts the picture, the interface and the sound afresh.
    void greet_game();
    void spread(const Events& events);
    void refuse(std::string why);
    void alert_audience(const std::string& text, const std::string& title);

    const Content& content_;
    const Launch& launch_;
    ui::Interface& interface_;
    Speakers& speakers_;
    BlackBox& black_box_;
    Saving saving_;
    render::Scene scene_;
    World backdrop_;
    float backdrop_seconds_{};
    std::optional<Playthrough> playthrough_;
    std::optional<Viewing> viewing_;
    Audience audience_{};
    std::string replay_trouble_;
    int games_entered_{};
    float jolt_{};
    Watcher watcher_;
};

} // namespace blobber
