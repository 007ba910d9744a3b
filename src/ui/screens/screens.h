// Every screen there is.
#pragma once

#include "content/adventures.h"
#include "ui/mod_shelf.h"
#include "ui/screens/screen.h"

#include <deque>

namespace blobber::ui {

[[nodiscard]] std::unique_ptr<Screen> main_menu_screen(std::vector<Adventure> adventures);
/// The campaign, and after it these.
[[nodiscard]] std::unique_ptr<Screen> adventures_screen(const Rules& rules,
                                                        std::vector<Adventure> adventures);
/// The party begins in `trial`, or with none in the campaign.
[[nodiscard]] std::unique_ptr<Screen> creation_screen(const Content& content, LevelId trial = {});
/// The levels that are offered as adventures of their own.
[[nodiscard]] std::vector<LevelId> trials_of(const Content& content);
[[nodiscard]] std::unique_ptr<Screen> trials_screen(const Content& content);
[[nodiscard]] std::unique_ptr<Screen> pause_screen();
/// Resting, waiting, and what is coming. There must be a game.
[[nodiscard]] std::unique_ptr<Screen> rest_screen();
/// The offer to wait for a shop to open. Null unless that is what the Event `Refused` is about.
[[nodiscard]] std::unique_ptr<Screen> shut_screen(const World& world, const Content& content,
                                                  const Event& refused);
[[nodiscard]] std::unique_ptr<Screen> load_screen();
/// There must be a game.
[[nodiscard]] std::unique_ptr<Screen> save_screen(const Stage& stage);
[[nodiscard]] std::unique_ptr<Screen> settings_screen();
/// Every action with its bindings.
[[nodiscard]] std::unique_ptr<Screen> controls_screen();
/// Adds to, replaces and removes the bindings of one action.
[[nodiscard]] std::unique_ptr<Screen> binding_screen(Action action);
[[nodiscard]] std::unique_ptr<Screen> credits_screen();
/// The credits after the story's ending, which lead on to the main menu.
[[nodiscard]] std::unique_ptr<Screen> roll_screen();
[[nodiscard]] std::unique_ptr<Screen> help_screen();
/// Closing it asks for the mods that are then enabled.
[[nodiscard]] std::unique_ptr<Screen> mods_screen(ModShelf shelf);
[[nodiscard]] std::unique_ptr<Screen> replay_pause_screen();

/// Something written, on parchment.
[[nodiscard]] std::unique_ptr<Screen> note_screen(std::string text);
[[nodiscard]] std::unique_ptr<Screen> alert_screen(std::string text, std::string title,
                                                   WaysOut ways_out = {});

struct Question {
    std::string title;
    std::string warning;
    /// Labels the button that goes ahead.
    std::string verb;
};
/// Asks before doing what loses something. `go_ahead` gets the Stage as it is at the answer.
[[nodiscard]] std::unique_ptr<Screen> confirm_screen(Question question,
                                                     std::function<void(Stage&)> go_ahead);

/// Letters for a pad. `text` belongs to the screen beneath, and changes only on Done.
[[nodiscard]] std::unique_ptr<Screen> keyboard_screen(const TextField& field, std::string& text);

/// What the console keeps while it is closed, the oldest first.
struct Transcript {
    enum class Kind : std::uint8_t { Asked, Answered, Failed };
    struct Line {
        Kind kind{};
        std::string text;
    };
    std::deque<Line> lines;

    void add(Kind kind, std::string text);
};
inline constexpr std::string_view CONSOLE_NAME = "console";
/// `transcript` must outlive the result.
[[nodiscard]] std::unique_ptr<Screen> console_screen(Transcript& transcript);

[[nodiscard]] std::unique_ptr<Screen> victory_screen(std::vector<std::string> pages);
[[nodiscard]] std::unique_ptr<Screen> defeat_screen();

} // namespace blobber::ui
