#include "content/generating/countryside.h"

#include "base/fields.h"

namespace blobber {

void describe(Fields& fields, Countryside& country) {
    constexpr Limits OFTEN{1, 1000};
    fields.required("names", country.names, "For its levels; one is picked.");
    fields.optional("atmosphere", country.atmosphere, "Light, weather and sound.");
    fields.required("ground", country.ground, "Underfoot.");
    fields.required("rock", country.rock, "Of cliffs and steep slopes.");
    fields.required("road", country.road, "Of roads.");
    fields.optional("bridge", country.bridge, "Of bridges. Without it, roads ford.");
    fields.required("water", country.water, "What fills rivers and lakes.");
    fields.required("shore", country.shore, "Of their beds.");
    fields.optional("woods", country.woods, "Close together, in a few places.", OFTEN);
    fields.optional("wilds", country.wilds, "Far apart, everywhere.", OFTEN);
    fields.optional("meadows", country.meadows, "Round the clearings.", OFTEN);
    fields.optional("landmarks", country.landmarks, "One stands in each clearing.");
    if (country.names.empty()) {
        fields.fault(R"(a countryside needs something in "names")");
    }
}

} // namespace blobber
