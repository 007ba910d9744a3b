// Every screen there is.
#pragma once

#include "ui/screens/screen.h"

namespace blobber::ui {

[[nodiscard]] std::unique_ptr<Screen> main_menu_screen(const Saves& saves);
[[nodiscard]] std::unique_ptr<Screen> pause_screen(const Saves& saves);
[[nodiscard]] std::unique_ptr<Screen> load_screen(const Saves& saves);
[[nodiscard]] std::unique_ptr<Screen> controls_screen();
[[nodiscard]] std::unique_ptr<Screen> credits_screen();

/// Something written, on parchment.
[[nodiscard]] std::unique_ptr<Screen> note_screen(std::string text);
[[nodiscard]] std::unique_ptr<Screen> alert_screen(std::string text);
/// Asks before `request` loses progress. `verb` labels the button that goes ahead.
[[nodiscard]] std::unique_ptr<Screen> confirm_screen(std::string verb, Request request);

[[nodiscard]] std::unique_ptr<Screen> victory_screen(std::string ending);
[[nodiscard]] std::unique_ptr<Screen> defeat_screen(const Saves& saves);

} // namespace blobber::ui
