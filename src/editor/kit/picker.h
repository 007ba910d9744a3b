// Choosing from a list that can be searched, in place of typing an id.
#pragma once

#include "editor/kit/kit.h"
#include "editor/schema/catalogue.h"

namespace blobber::editor {

struct Choosing {
    /// Is asked only while the list is open.
    std::function<Options()> options;
    /// What is typed may itself be the answer.
    bool open_ended = false;
};

/// A button that shows what is chosen, and opens the list. Answers the id of a new choice.
[[nodiscard]] std::optional<std::string> picker(Kit& kit, const Tag& tag, const Option& chosen,
                                                const Choosing& choosing);
/// The same from a plain button, such as one that adds to a list.
[[nodiscard]] std::optional<std::string> menu_button(Kit& kit, const Tag& tag,
                                                     const Choosing& choosing);

/// Whether what has been typed is in its name or its id, in any case.
[[nodiscard]] bool matches(const Option& option, std::string_view search);

} // namespace blobber::editor
