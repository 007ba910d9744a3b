// The controls that make one hero: name, portrait, attribute points and class.
#pragma once

#include "ui/screens/screen.h"

namespace blobber::ui {

/// Three columns in `room`. `hero` must belong to the screen, since a pad's keyboard keeps its
/// name. `first_class` is how far the list of classes is scrolled.
void hero_form(Stage& stage, Rect room, Hero& hero, int& first_class);

} // namespace blobber::ui
