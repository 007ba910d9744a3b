// The list of one kind's definitions, and what can be done to a definition as a whole.
#pragma once

#include "editor/schema/wording.h"
#include "editor/tools/desk.h"

namespace blobber::editor {

inline constexpr float SHELF_WIDTH = 236;
inline constexpr float INSPECTOR_WIDTH = 410;

/// Asks for a name, and makes `chosen` the new definition. `chosen` must outlive the dialog.
void ask_for_new(Desk& desk, Address& chosen, const Value* model = nullptr);
/// Its name, whose it is, and buttons to copy it, change its id and remove it.
void show_title(Desk& desk, Address& chosen);
/// If it is not there, turns to the first that is.
void keep_chosen(Desk& desk, Address& chosen);

class Shelf {
public:
    /// In the present panel. Answers whether another was chosen.
    bool show(Desk& desk, Address& chosen);

private:
    std::string search_;
};

} // namespace blobber::editor
