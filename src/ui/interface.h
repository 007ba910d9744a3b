// The HUD and every screen, behind one door. Only paint() needs a window or OpenGL.
#pragma once

#include "input/hints.h"
#include "input/menu_input.h"
#include "play/game.h"
#include "play/holds.h"
#include "render/view.h"
#include "sim/event.h"
#include "ui/frame_cost.h"
#include "ui/hud/replay_sign.h"
#include "ui/kit/widget.h"
#include "ui/mod_shelf.h"
#include "ui/request.h"
#include "ui/save_card.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

namespace blobber {
class Renderer;
}

namespace blobber::ui {

struct Folders {
    std::filesystem::path assets;
    /// Holds serif.otf and fallback.ttf.
    std::filesystem::path fonts;
};

/// All that one frame is built from.
struct Situation {
    /// Null at the main menu.
    const Game* game{};
    /// The live camera, and the size of the picture.
    View view;
    Hints hints;
    MenuInput input;
    /// Wall time since the last frame.
    float seconds{};
    const Settings& settings;
    /// From 0 to 1 while the level is being made ready to draw.
    std::optional<float> loading;
};

class Interface {
public:
    /// Starts at the main menu. It fails, naming the file, when a font or a picture is missing.
    /// `content` and `holds` must outlive the result.
    [[nodiscard]] static Result<Interface> create(const Content& content, const Holds& holds,
                                                  const Folders& folders, ListSaves list_saves);
    Interface(Interface&& other) noexcept;
    Interface& operator=(Interface&& other) noexcept;
    /// Once it has painted, it must go before the OpenGL context does.
    ~Interface();

    /// A new or loaded game begins: every screen closes and the HUD forgets the last game.
    void enter_game(const Game& game);
    /// There is no game any more.
    void enter_main_menu();
    /// Until the next of those two, the game is a replay: it has a sign, and opens no screens.
    void show_replay(const ReplayState& state);
    /// For a film, which has no keys to offer.
    void hide_replay_sign();
    /// For the overlay that the setting `video/gauges` shows.
    void count_frame(const FrameCost& cost);
    void show_mods(ModShelf shelf);
    /// The content has changed, and the next paint() is given another Renderer.
    void forget_pictures();
    /// Opens the pause menu, unless a screen is open.
    void pause();
    /// The game was saved. An autosave makes no sound.
    void saved(const Game& game, bool automatic = false);
    /// Whether its World is as it was when last begun, loaded or saved.
    [[nodiscard]] bool is_saved(const Game& game) const;
    /// The list of saves is out of date.
    void saves_changed();
    /// It may have been the only one of the game in progress.
    void save_deleted();
    /// A line for the message log.
    void tell(std::string text);
    /// A failure that the player must see: it holds the game until dismissed.
    void alert(std::string text, std::string title = "That did not work", WaysOut ways_out = {});
    /// Opens the console if the settings allow it, or closes it if it is open.
    void toggle_console();
    /// What a RunLine printed, or why it failed.
    void answer(std::string text, bool failed);

    /// Call it after each step. Notes, fixtures and the endings open their screens at once.
    void hear(const Game& game, std::span<const Event> events);

    /// Acts on the input and lays out what is on screen. With no input and no seconds it only
    /// brings widgets() and the picture up to date.
    [[nodiscard]] Requests frame(const Situation& situation);

    /// Draws the last frame over the bound framebuffer. Always pass the same Renderer.
    [[nodiscard]] Result<> paint(Renderer& renderer);

    /// "world" when none is open; else "main-menu", "pause", "load", "note", ...
    [[nodiscard]] std::string_view screen() const;
    /// While one is, it holds the game and takes the menu actions.
    [[nodiscard]] bool screen_open() const;
    /// How the devices are to be read for the next frame.
    [[nodiscard]] Listening listening() const;
    /// The face of whoever the party is talking to.
    [[nodiscard]] std::optional<Vec3> speaker() const;
    /// That of the open screen.
    [[nodiscard]] Context context() const;
    /// What the last frame showed, of the top screen or else of the HUD.
    [[nodiscard]] std::span<const Widget> widgets() const;

private:
    struct Parts;
    explicit Interface(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace blobber::ui
