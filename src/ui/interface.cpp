// Joins the HUD, the screens and the painter.
#include "ui/interface.h"

#include "ui/curtain.h"
#include "ui/gauges.h"
#include "ui/hud/hud.h"
#include "ui/paint/painter.h"
#include "ui/screen_choice.h"
#include "ui/screens/screen_stack.h"
#include "ui/screens/screens.h"

#include <ranges>

namespace blobber::ui {

struct Interface::Parts {
    Parts(const Content& of, const Holds& stops, Typeface fonts, std::filesystem::path folder)
        : content(&of), holds(&stops), assets(std::move(folder)), typeface(std::move(fonts)),
          screens(stops) {}

    /// Answers whether the frame is out of date already.
    bool lay_out(const Situation& situation, const MenuInput& input);
    void follow_outcome(const World& world, const std::vector<std::string>& ending);
    /// The screen of the fixture that the party has used or been refused by; null for none.
    std::unique_ptr<Screen> screen_for(const World& world, const Event& event);

    const Content* content;
    const Holds* holds;
    std::filesystem::path assets;
    Typeface typeface;
    Canvas canvas{typeface};
    /// Made by the first paint().
    std::optional<Painter> painter;

    Hud hud;
    /// What was refused while a screen covers the HUD.
    Announcements refusals;
    PartyMemory party;
    ScreenStack screens;
    Saves saves;
    Transcript transcript;
    /// The application's, until a screen changes them.
    Settings settings;
    /// It waits for a click to end, so that its own slider does not move under the pointer.
    float zoom = 1;
    bool ended = false;
    std::optional<ReplayState> replay;
    bool signs_replay = true;
    Curtain curtain;
    Gauges gauges;
    /// Handed over by the next frame.
    Requests requests;
};

bool Interface::Parts::lay_out(const Situation& situation, const MenuInput& input) {
    if (!input.click_held) {
        zoom = settings.accessibility.ui_scale;
    }
    const Needs needs = screens.empty() ? Needs{} : screens.top().needs();
    canvas.begin(situation.view.size, situation.hints, {zoom, needs.area});
    const Game* game = situation.game;
    if (game != nullptr && situation.loading) {
        curtain.show_loading(canvas, level_of(game->world, *content), *situation.loading);
        return false;
    }
    curtain.show(canvas);
    std::optional<Tooltip> tooltip;
    if (game != nullptr && screens.empty() && !input.wheel) {
        hud.show({canvas, *content, *game, situation.view, input, requests, tooltip, assets},
                 {settings.accessibility.captions, settings.gameplay.minimap, party.followed});
        if (replay && signs_replay) {
            show_replay_sign(canvas, *replay);
        }
        if (holds->any()) { // By no screen and no wheel, so the window has lost the focus.
            const Rect sign = Rect::around(canvas.area().centre() - Vec2{0, 90}, {180, 56});
            canvas.fill(sign, tint::NIGHT.faded(0.7F));
            canvas.text(sign, "Paused", text::HEADING.sized(32));
        }
    } else if (game != nullptr && !ended && !needs.hides_party) {
        const MenuInput untouched;
        const HudFrame frame{canvas,    *content, *game,   situation.view,
                             untouched, requests, tooltip, assets};
        if (screens.empty()) {
            hud.show_with_wheel(frame, *input.wheel);
        } else {
            const auto hidden = canvas.unlisted();
            hud.show_party(frame);
        }
    }
    if (screens.empty()) {
        return false;
    }
    const bool stale = screens.build({canvas, input, requests, saves, settings, game, *content});
    Rect column = canvas.area().inset(40);
    refusals.show(canvas, column);
    return stale;
}

void Interface::Parts::follow_outcome(const World& world, const std::vector<std::string>& ending) {
    const bool over = world.outcome != Outcome::Playing;
    if (replay || std::exchange(ended, over) == over) {
        return;
    }
    screens.clear();
    if (over) {
        screens.open(world.outcome == Outcome::Victory ? victory_screen(ending) : defeat_screen());
    } else {
        hud.forget_the_fight();
    }
}

std::unique_ptr<Screen> Interface::Parts::screen_for(const World& world, const Event& event) {
    return event.kind == EventKind::Refused && screens.empty()
               ? shut_screen(world, *content, event)
               : fixture_screen(world, *content, event, party, hud);
}

Result<Interface> Interface::create(const Content& content, const Holds& holds,
                                    const Folders& folders, ListSaves list_saves) {
    auto typeface = Typeface::open(folders.fonts);
    if (!typeface) {
        return failure(typeface.error());
    }
    // The pictures that content names were checked as it was loaded.
    for (const std::string_view picture : OWN_PICTURES) {
        const std::filesystem::path file = picture_file(folders.assets, picture);
        if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
            return failure("The picture " + file.string() + " is missing.");
        }
    }
    Interface interface(
        std::make_unique<Parts>(content, holds, std::move(*typeface), folders.assets));
    interface.parts_->saves.list = std::move(list_saves);
    interface.enter_main_menu();
    return interface;
}

Interface::Interface(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Interface::Interface(Interface&& other) noexcept = default;
Interface& Interface::operator=(Interface&& other) noexcept = default;
Interface::~Interface() = default;

void Interface::enter_game(const Game& game) {
    parts_->screens.clear();
    parts_->hud = {};
    parts_->party = PartyMemory{game.world.party};
    parts_->saves.kept = game.world;
    parts_->ended = false;
    parts_->replay.reset();
}

void Interface::enter_main_menu() {
    parts_->screens.clear();
    parts_->screens.open(main_menu_screen(adventures_of(*parts_->content)));
}

void Interface::show_replay(const ReplayState& state) {
    parts_->replay = state;
}

void Interface::hide_replay_sign() {
    parts_->signs_replay = false;
}

void Interface::count_frame(const FrameCost& cost) {
    parts_->gauges.add(cost);
}

void Interface::show_mods(ModShelf shelf) {
    parts_->screens.open(mods_screen(std::move(shelf)));
}

void Interface::forget_pictures() {
    parts_->painter.reset();
}

void Interface::pause() {
    if (!screen_open()) {
        parts_->screens.open(parts_->replay ? replay_pause_screen() : pause_screen());
    }
}

void Interface::saved(const Game& game, bool automatic) {
    parts_->saves.kept = game.world;
    saves_changed();
    if (!automatic) {
        ++parts_->saves.made;
        parts_->requests.emplace_back(request::Sound{{"saved"}});
    }
    tell(automatic ? "Autosaved." : "Game saved.");
}

bool Interface::is_saved(const Game& game) const {
    return game.world == parts_->saves.kept;
}

void Interface::saves_changed() {
    ++parts_->saves.changes;
}

void Interface::save_deleted() {
    parts_->saves.kept = {};
    saves_changed();
}

void Interface::tell(std::string text) {
    parts_->hud.tell(std::move(text));
}

void Interface::alert(std::string text, std::string title, WaysOut ways_out) {
    parts_->screens.open(alert_screen(std::move(text), std::move(title), std::move(ways_out)));
}

void Interface::toggle_console() {
    if (screen() == CONSOLE_NAME) {
        parts_->screens.close();
    } else if (parts_->settings.gameplay.console) {
        parts_->screens.open(console_screen(parts_->transcript));
    }
}

void Interface::answer(std::string text, bool failed) {
    parts_->transcript.add(failed ? Transcript::Kind::Failed : Transcript::Kind::Answered,
                           std::move(text));
}

void Interface::hear(const Game& game, std::span<const Event> events) {
    if (game.world.outcome == Outcome::Playing) {
        parts_->follow_outcome(game.world, {});
    }
    const bool opens_screens = !parts_->replay && !carry_off(events);
    for (const Event& event : events) {
        if (event.kind == EventKind::Refused && screen_open()) {
            parts_->refusals.hear(event);
        }
        parts_->hud.hear(game.world, *parts_->content, event);
        if (auto opened = opens_screens ? parts_->screen_for(game.world, event) : nullptr) {
            parts_->screens.open(std::move(opened));
        }
        if (screen_open()) {
            parts_->screens.top().hear(game.world, *parts_->content, event);
        }
    }
    if (speaker()) {
        parts_->hud.forget_banners();
    }
    if (parts_->replay) {
        return;
    }
    // The last opened is on top, and the first written must be read first.
    const std::vector<std::string> notes = notes_in(events);
    for (const std::string& note : std::views::reverse(notes)) {
        parts_->screens.open(note_screen(note));
    }
    parts_->follow_outcome(game.world, ending_in(events));
}

Requests Interface::frame(const Situation& situation) {
    const MenuInput none{.pointer = situation.input.pointer,
                         .click_held = situation.input.click_held};
    parts_->settings = situation.settings;
    parts_->curtain.advance(situation.loading.has_value(), situation.seconds);
    bool input_used = false;
    if (situation.game != nullptr && !situation.loading) {
        // A game can be loaded that is over already.
        parts_->follow_outcome(situation.game->world, {});
        if (auto asked = screen_open() ? nullptr : asked_screen(situation.input, parts_->party)) {
            parts_->screens.open(std::move(asked));
            input_used = true;
        }
        parts_->hud.advance(*situation.game, *parts_->content,
                            screen_open() ? none : situation.input,
                            screen_open() || situation.input.wheel ? 0 : situation.seconds);
    }
    if (screen_open()) {
        parts_->screens.advance(situation.seconds);
    }
    parts_->refusals.advance(situation.seconds);
    // With no input only the focus can change, and only once.
    for (bool stale = parts_->lay_out(situation, input_used ? none : situation.input); stale;) {
        stale = parts_->lay_out(situation, none);
    }
    if (parts_->settings.video.gauges) {
        screen_open() ? parts_->gauges.show_briefly(parts_->canvas)
                      : parts_->gauges.show(parts_->canvas);
    }
    if (parts_->settings != situation.settings) {
        parts_->requests.emplace_back(request::ChangeSettings{parts_->settings});
    }
    return std::exchange(parts_->requests, {});
}

Result<> Interface::paint(Renderer& renderer) {
    if (!parts_->painter) {
        auto session = ImGuiSession::start();
        if (!session) {
            return failure(session.error());
        }
        parts_->painter.emplace(std::move(*session), parts_->typeface,
                                Assets{parts_->assets, *parts_->content});
    }
    return parts_->painter->paint(parts_->canvas, renderer);
}

std::string_view Interface::screen() const {
    return screen_open() ? parts_->screens.top().name() : "world";
}

bool Interface::screen_open() const {
    return !parts_->screens.empty();
}

Listening Interface::listening() const {
    return screen_open() ? parts_->screens.listening() : Listening::Actions;
}

std::optional<Vec3> Interface::speaker() const {
    return parts_->screens.speaker();
}

Context Interface::context() const {
    return screen_open() ? parts_->screens.top().needs().context : Context::World;
}

std::span<const Widget> Interface::widgets() const {
    return parts_->canvas.widgets();
}

} // namespace blobber::ui
