// Beginning games, and passing their Events on.
#include "app/host.h"

#include "app/rumble.h"
#include "sim/new_world.h"

#include <algorithm>
#include <random>

namespace blobber {
namespace {

/// The view behind the main menu sways this far to each side, there and back in this time.
constexpr float SWAY_DEGREES = 5.0F;
constexpr float SWAY_SECONDS = 40.0F;

std::uint64_t fresh_seed() {
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>{}(source);
}

} // namespace

Host::Host(const Content& content, const Launch& launch, ui::Interface& interface,
           Speakers& speakers, BlackBox& black_box)
    : content_{content}, launch_{launch}, interface_{interface}, speakers_{speakers},
      black_box_{black_box}, saving_{content, launch.user_folder, interface}, scene_{content} {
    show_main_menu();
}

const Game* Host::game() const {
    if (viewing_) {
        return &viewing_->playback().game();
    }
    return playthrough_ ? &playthrough_->game() : nullptr;
}

const World& Host::world() const {
    return game() != nullptr ? game()->world : backdrop_;
}

void Host::obey(const Settings& settings) {
    scene_.set_head_bob(settings.accessibility.head_bob);
    scene_.set_shake(settings.accessibility.shake);
    if (!playthrough_) {
        return;
    }
    const GameplaySettings& chosen = settings.gameplay;
    playthrough_->set_playback_rate(Rate::of(chosen.playback_rate));
    playthrough_->set_assists(
        {chosen.auto_turns, static_cast<double>(chosen.turn_timer), chosen.ease_tells});
    if (world().outcome == Outcome::Playing && world().difficulty != chosen.difficulty) {
        playthrough_->execute_now(command::SetDifficulty{chosen.difficulty});
    }
}

void Host::leave_game() {
    black_box_.stop();
    playthrough_.reset();
    viewing_.reset();
}

void Host::show_main_menu() {
    leave_game();
    backdrop_ = new_world(content_, content_.rules.first_level, Launch::DEFAULT_SEED);
    scene_.forget();
    scene_.observe(backdrop_, {});
    interface_.enter_main_menu();
    speakers_.enter(game());
}

void Host::enter(Game entered) {
    leave_game();
    black_box_.record(playthrough_.emplace(content_, std::move(entered)));
    greet_game();
    saving_.begin(*game());
}

void Host::greet_game() {
    ++games_entered_;
    scene_.forget();
    scene_.observe(world(), {});
    interface_.enter_game(*game());
    speakers_.enter(game());
}

void Host::start(const LevelId& level, std::span<const Hero> heroes) {
    enter(new_game(content_, level, launch_.seed ? *launch_.seed : fresh_seed(), heroes));
}

void Host::start_adventure(const Settings& settings, std::span<const Hero> heroes,
                           const LevelId& trial) {
    start(trial.empty() ? content_.rules.first_level : trial, heroes);
    obey(settings);
    saving_.save(game(), std::string{OPENING_SLOT});
}

Result<> Host::cheat(const Command& command) {
    const Vec3 before = world().party.body.position;
    if (const std::optional<Refusal> refusal = playthrough_->execute_now(command)) {
        return failure(refusal->why);
    }
    if (world().party.body.position != before) {
        scene_.forget();
    }
    spread_events();
    return {};
}

void Host::give(const Command& command) {
    if (!playthrough_) {
        return;
    }
    if (const Result<> done = cheat(command); !done) {
        refuse(done.error());
    }
}

bool Host::rewind() {
    if (!playthrough_) {
        return false;
    }
    spread_events();
    if (const std::optional<Refusal> refusal = playthrough_->rewind()) {
        refuse(refusal->why);
        return false;
    }
    scene_.forget();
    spread_events();
    return true;
}

void Host::refuse(std::string why) {
    const Events refused{{.kind = EventKind::Refused, .text = std::move(why)}};
    interface_.hear(*game(), refused);
    speakers_.hear(*game(), refused);
}

void Host::spread_events() {
    spread(playthrough_->take_events());
}

void Host::spread(const Events& events) {
    scene_.set_picked(game() != nullptr ? game()->acting() : std::nullopt);
    scene_.observe(world(), events);
    interface_.hear(*game(), events);
    speakers_.hear(*game(), events);
    for (const Event& event : events) {
        jolt_ = std::max(jolt_, jolt_of(event));
    }
    if (playthrough_) {
        saving_.follow(*game(), events);
    }
    if (watcher_) {
        watcher_(events);
    }
}

void Host::animate(float seconds) {
    backdrop_seconds_ = std::fmod(backdrop_seconds_ + seconds, SWAY_SECONDS);
    scene_.set_chill(game() != nullptr && game()->held());
    scene_.advance(world(), seconds);
    if (viewing_) {
        viewing_->animate(seconds);
    }
}

View Host::view(float blend) const {
    const std::optional<Viewpoint>& showcase = level_of(world(), content_).showcase;
    if (game() != nullptr && (world().outcome != Outcome::Victory || !showcase)) {
        const Aim aim = viewing_ ? viewing_->camera() : game()->choices.aim;
        return {.eye = scene_.eye(world(), blend), .aim = aim, .blend = blend};
    }
    const Viewpoint spot =
        showcase.value_or(Viewpoint{backdrop_.party.eye(), backdrop_.party.aim.yaw});
    const float phase = 2 * std::numbers::pi_v<float> * backdrop_seconds_ / SWAY_SECONDS;
    return {.eye = spot.at, .aim = {spot.yaw + SWAY_DEGREES * std::sin(phase)}};
}

} // namespace blobber
