// What the fuzz targets share. Each defines `fuzz`, and `tools/fuzz` builds and runs them.
#pragma once

#include "play/playthrough.h"

#include <string_view>

namespace blobber::fuzzing {

/// A crash, a sanitizer's report or a failed `require` is a finding.
void fuzz(std::string_view bytes);

void require(bool holds, std::string_view rule);

/// Plays at random for a while, and then requires that the game can be saved and loaded.
void play_on(Playthrough& playthrough, int steps);

} // namespace blobber::fuzzing
