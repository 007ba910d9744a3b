// Turns the camera to whoever the party talks to, so that they stand clear above the words.
#pragma once

#include "render/view.h"

namespace blobber {

/// It changes only the picture: the party's own aim stays, and the camera returns to it.
class Framing {
public:
    /// Once a frame, with the speaker's face while there is a talk.
    void follow(std::optional<Vec3> face, float seconds);
    [[nodiscard]] View applied_to(View view) const;

private:
    Vec3 face_{};
    /// From 0, the party's own view, to 1.
    float turned_{};
};

} // namespace blobber
