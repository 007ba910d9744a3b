// What the script command `state` prints.
#pragma once

#include "app/main_loop.h"

namespace blobber::script {

[[nodiscard]] Value state_of(MainLoop& loop);

} // namespace blobber::script
