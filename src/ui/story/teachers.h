// Finds whom to ask for something that the story withholds.
#pragma once

#include "content/content.h"

namespace blobber::ui {

/// "Ask Osk, in Hamlet.", for the person whose talk sets a flag that `needs` wants; with nobody,
/// `otherwise`.
[[nodiscard]] std::string whom_to_ask(const Content& content, const Conditions& needs,
                                      std::string otherwise);

} // namespace blobber::ui
