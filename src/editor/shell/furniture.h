// What surrounds every tool: the list of problems, the line of news, dialogs and the help.
#pragma once

#include "editor/tools/desk.h"

namespace blobber::editor {

/// Takes its room from the foot of `area`.
void show_foot(Desk& desk, Rect& area);
/// The first that is waiting, if any.
void show_dialog(Desk& desk);
[[nodiscard]] Dialog keys_dialog(Kit& kit);

} // namespace blobber::editor
