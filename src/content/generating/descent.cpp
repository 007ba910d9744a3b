#include "content/generating/descent.h"

#include "base/fields.h"

namespace blobber {

void describe(Fields& fields, Descent& descent) {
    constexpr Limits ROOMS{FEWEST_ROOMS, MOST_ROOMS};
    fields.required("name", descent.name, "What players see.");
    fields.required("description", descent.description, "Shown at its head.");
    fields.required("way_up", descent.way_up, "Where every floor leads back to.");
    fields.required("themes", descent.themes, "The seed puts them in an order, anew each round.");
    fields.optional("floors_a_theme", descent.floors_a_theme, "Before the next.", {1, 100});
    fields.optional("rooms", descent.rooms, "On the first floor. Each adds one.", ROOMS);
    fields.optional("most_rooms", descent.most_rooms, "Where that stops.", ROOMS);
    fields.optional("guardian_every", descent.guardian_every, "In floors; 3, if left out.",
                    {1, 100});
    fields.required("words", descent.words, "What the seeds that it suggests are made of.");
    if (descent.themes.empty() || descent.words.empty()) {
        fields.fault(R"(a descent needs something in "themes" and in "words")");
    }
}

} // namespace blobber
