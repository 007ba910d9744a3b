// What resting or waiting would do to the afflicted, in words.
#pragma once

#include "ui/screens/screen.h"

namespace blobber::ui {

/// "Poison would kill Asha and Wren."; empty for nobody.
[[nodiscard]] std::string warning_of(const Stage& stage, const Camp& camp);

} // namespace blobber::ui
