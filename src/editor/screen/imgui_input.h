// Tells the current Dear ImGui context of input. All that differs between its versions is in here.
#pragma once

#include "base/geometry.h"

namespace blobber::editor::imgui_input {

/// For a new context.
void introduce();

/// By SDL's scancode. Answers whether it is one that edits text: Dear ImGui hears of no other.
bool tell_key(int scancode, bool down);
void tell_modifiers(bool ctrl, bool shift);
/// By SDL's number. Answers whether Dear ImGui has such a button.
bool tell_button(int button, bool down);
void tell_wheel(float notches);
void tell_pointer(Vec2 at);

} // namespace blobber::editor::imgui_input
