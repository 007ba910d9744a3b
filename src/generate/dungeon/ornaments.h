// Picks props from a theme's sets, and mounts them.
#pragma once

#include "generate/dungeon/works.h"

namespace blobber::generate {

/// Dresses one room or corridor. It keeps to one choice from each set, unless that is strewn.
class Dresser {
public:
    Dresser(Works& works, const Finish& finish) : works_{works}, finish_{finish} {}

    /// Null if the theme has no such set.
    [[nodiscard]] const Ornament* pick(const std::string& set);

    /// One prop of the set in the middle of some cells. If it backs onto no wall, it lies along
    /// them, and otherwise looks toward `heart`, which is in cells. Answers whether it fitted.
    bool put(const std::string& set, Cell low, Cell high, Vec2 heart);

private:
    Works& works_;
    const Finish& finish_;
    std::map<std::string, const Ornament*> chosen_;
};

} // namespace blobber::generate
