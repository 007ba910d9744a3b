// A frame, in order.
#include "app/main_loop.h"

#include "app/save_cards.h"
#include "app/stopwatch.h"
#include "base/overloaded.h"

#include <ostream>

namespace blobber {
namespace {

/// After a longer stall the picture goes on from where it was, as the game does.
constexpr float LONGEST_FRAME_SECONDS = FixedStep::MAX_STEPS_A_FRAME * TICK_SECONDS;
/// Ticks run flat out are shown to the picture and the log this many at a time.
constexpr Ticks TICKS_A_BATCH{15};
/// By then the last blow or the opening of a screen has played out.
constexpr float SECONDS_TO_IDLE = 2.0F;

} // namespace

Result<std::unique_ptr<MainLoop>> MainLoop::create(Content content, Launch launch, Hands hands,
                                                   Sound sound, std::ostream& messages) {
    Result<BlackBox> black_box = BlackBox::open(launch, messages);
    if (!black_box) {
        return failure(black_box.error());
    }
    auto own_content = std::make_shared<Content>(std::move(content));
    auto holds = std::make_unique<Holds>();
    auto interface = ui::Interface::create(*own_content, *holds, {assets_folder(), fonts_folder()},
                                           [&played = *own_content, folder = launch.user_folder] {
                                               return save_cards(played, folder);
                                           });
    if (!interface) {
        return failure(interface.error());
    }
    return std::unique_ptr<MainLoop>{new MainLoop{std::move(own_content), std::move(launch), hands,
                                                  sound, std::move(*black_box), std::move(holds),
                                                  std::move(*interface)}};
}

MainLoop::MainLoop(std::shared_ptr<Content> content, Launch launch, Hands hands, Sound sound,
                   BlackBox black_box, std::unique_ptr<Holds> holds, ui::Interface interface)
    : content_{std::move(content)}, black_box_{std::move(black_box)}, launch_{std::move(launch)},
      settings_file_{launch_.user_folder}, controls_{settings().bindings},
      devices_{controls_, hands}, steering_{controls_, settings()},
      speakers_{*content_, sound, black_box_.messages()}, holds_{std::move(holds)},
      interface_{std::move(interface)},
      host_{*content_, launch_, interface_, speakers_, black_box_},
      viewport_{launch_.size, launch_.size} {
    read_user_folder();
}

Result<> MainLoop::end(const Result<>& run) {
    const Result<> recorded = black_box_.close();
    return run ? recorded : run;
}

bool MainLoop::frame(std::int64_t nanoseconds, const StopAt& stop) {
    const float passed = static_cast<float>(nanoseconds) / FixedStep::NANOSECONDS_PER_SECOND;
    // An idle window draws seldom on purpose, and its screens must keep their pace.
    const float seconds = std::min(passed, idle() ? LONGEST_IDLE_SECONDS : LONGEST_FRAME_SECONDS);
    if (std::exchange(leaving_, false)) {
        editor_ ? return_to_editor() : host_.show_main_menu();
    }
    seconds_waiting_ = waits_for_player() ? seconds_waiting_ + seconds : 0.0F;
    if (editing()) {
        run_editor(seconds);
        return false;
    }
    host_.saving().report();
    controls_.pass(seconds);
    take_input();
    if (wheel_) {
        wheel_->choice.pass(seconds);
    }
    Stopwatch stopwatch;
    const Ticks before = host_.world().now;
    const bool reached = run_steps(fixed_step_.add(nanoseconds), stop);
    cost_.steps = stopwatch.lap();
    cost_.ticks = static_cast<int>((host_.world().now - before).count);
    const bool frozen = host_.game() != nullptr && stopped();
    blend_ = frozen ? 1.0F : fixed_step_.blend();
    const std::optional<Vec3> speaker = interface_.speaker();
    const bool stays_alive = speaker || host_.world().outcome == Outcome::Victory;
    host_.animate(frozen && !stays_alive ? 0.0F : seconds);
    framing_.follow(speaker, seconds);
    devices_.rumble(host_.take_jolt() * settings().controls.rumble);
    run_interface({.pointer_moved = std::exchange(pointer_moved_, false)}, seconds);
    speakers_.frame(host_.game(), view().aim.yaw, settings().audio);
    return reached;
}

bool MainLoop::waits_for_player() const {
    if (loading_ || leaving_ || quitting_ || host_.world().outcome == Outcome::Victory) {
        return false;
    }
    const Game* game = host_.played();
    const bool holds_a_turn = game != nullptr && game->held() &&
                              settings().gameplay.turn_timer == 0 && controls_.look() == Vec2{} &&
                              controls_.walk() == Vec2{};
    if (editing()) {
        return !Devices::any_key_down();
    }
    return stopped() || host_.game() == nullptr || holds_a_turn;
}

bool MainLoop::idle() const {
    return seconds_waiting_ >= SECONDS_TO_IDLE && waits_for_player();
}

bool MainLoop::run_steps(int steps, const StopAt& stop) {
    for (int step = 0; step < steps && host_.showing_replay() && !stopped(); ++step) {
        host_.step_replay();
    }
    Playthrough* playthrough = host_.playthrough();
    for (int step = 0; step < steps && playthrough != nullptr && !stopped(); ++step) {
        pilot_ ? pilot_(*playthrough)
               : playthrough->steer(steering_.after_step(*playthrough), steering_.stride());
        playthrough->step(stop.tick);
        host_.spread_events();
        if (stop.tick == host_.world().now || (stop.held && playthrough->held())) {
            return true;
        }
    }
    return false;
}

void MainLoop::run_ticks(Ticks count) {
    Playthrough& playthrough = *host_.playthrough();
    playthrough.steer(playthrough.aim(), steering_.stride());
    while (count > Ticks{} && host_.world().outcome == Outcome::Playing) {
        const Ticks batch = std::min(count, TICKS_A_BATCH);
        playthrough.run_ticks(batch);
        host_.spread_events();
        host_.animate(static_cast<float>(batch.seconds()));
        count = count - batch;
    }
}

void MainLoop::lay_out() {
    if (editing()) {
        run_editor(0.0F);
        return;
    }
    host_.obey(settings());
    blend_ = 1.0F;
    host_.animate(0.0F);
    run_interface({}, 0.0F);
}

void MainLoop::run_interface(MenuInput input, float seconds) {
    if (pointer_ && attention() != Attention::World) {
        input.pointer = *pointer_ * viewport_.pixels_per_unit();
    }
    input.click_held = controls_.held(Action::Click);
    if (wheel_) {
        input.wheel = {wheel_->choice.chosen()};
    }
    const ui::Requests requests = interface_.frame(
        {host_.game(), view(), hints(), std::move(input), seconds, settings(), loading_});
    for (const ui::Request& request : requests) {
        carry_out(request);
    }
    const auto changes_the_game = [](const ui::Request& request) {
        return std::holds_alternative<ui::request::Give>(request) ||
               std::holds_alternative<ui::request::Rewind>(request) ||
               std::holds_alternative<ui::request::ChooseSpell>(request);
    };
    if (std::ranges::any_of(requests, changes_the_game)) {
        run_interface({}, 0.0F); // The screen that asked shows the game as it was before.
    }
}

void MainLoop::change_settings(const Settings& changed) {
    if (const Result<> stored = settings_file_.replace(changed); !stored) {
        interface_.alert(stored.error());
    }
}

void MainLoop::enter(std::optional<Game> loaded) {
    if (loaded) {
        host_.enter(std::move(*loaded));
    }
}

void MainLoop::carry_out(const ui::Request& request) {
    using namespace ui::request;
    Saving& saving = host_.saving();
    std::visit(
        Overloaded{[&](const NewGame& game) {
                       host_.start_adventure(settings(), game.heroes, game.trial);
                   },
                   [&](const Give& give) { host_.give(give.command); },
                   [&](const Rewind&) { rewind(); },
                   [&](const ChooseSpell& choice) {
                       if (Playthrough* playthrough = host_.playthrough()) {
                           playthrough->choose_spell(choice.caster, choice.spell);
                       }
                   },
                   [&](const Save& save) {
                       saving.save(host_.played(),
                                   save.slot.empty() ? Saving::Destination{MENU_SAVES} : save.slot,
                                   save.name);
                   },
                   [&](const Load& load) {
                       enter(saving.load_or_alert(load.slot,
                                                  load.backup ? Edition::Backup : Edition::Latest));
                   },
                   [&](const DeleteSave& doomed) { saving.remove(doomed.slot); },
                   [&](const MainMenu&) { leaving_ = saving.save_before_leaving(host_.played()); },
                   [&](const Quit&) { quit(); },
                   [&](const ui::request::Sound& sound) { speakers_.play(sound.id); },
                   [&](const ChangeSettings& change) { change_settings(change.settings); },
                   [&](const RunLine& line) { lines_.push_back(line.text); },
                   [&](const ReportProblem&) { report_problem(); },
                   [&](const ShowMods&) {
                       interface_.show_mods(survey_mods(launch_, settings().mods, left_out_));
                   },
                   [&](const UseMods& chosen) { use_mods(chosen.ids); },
                   [&](const Tap& tap) {
                       if (Playthrough* playthrough = host_.playthrough()) {
                           playthrough->press(tap.press);
                           playthrough->release(tap.press);
                       }
                   }},
        request);
}

Hints MainLoop::hints() const {
    // In the order of PadStyleChoice.
    const std::array styles{devices_.pad_style(), PadStyle::Xbox, PadStyle::PlayStation,
                            PadStyle::Nintendo};
    return {&settings().bindings, controls_.device(),
            styles.at(static_cast<std::size_t>(settings().controls.pad_style))};
}

} // namespace blobber
