// The distance fields that lead to the party, shared by all monsters of a size.
#pragma once

#include "sim/space/distance_field.h"
#include "sim/space/space.h"

namespace blobber {

class Trails {
public:
    /// Forgets the fields if the level, the party's span or a door has changed since the last call.
    void follow(const Space& space, const Body& party);

    /// The field for a body of this size, built when first asked for.
    [[nodiscard]] const DistanceField& field_for(const Body& body);

private:
    struct Trail {
        DistanceField field;
        bool fresh = false;
    };

    const Layout* layout_{};
    std::vector<int> goals_;
    /// For each obstacle, whether it is a door that stands open.
    std::vector<bool> open_;
    /// By radius and height, rounded up to a few classes.
    std::map<std::pair<int, int>, Trail> trails_;
};

} // namespace blobber
