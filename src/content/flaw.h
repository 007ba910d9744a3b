// Something wrong with a definition as a whole, found after its fields have loaded.
#pragma once

#include <string>
#include <vector>

namespace blobber {

struct Flaw {
    /// Leads from the definition to the value at fault, such as `layers/0/12`.
    std::string path;
    std::string cause;
};
using Flaws = std::vector<Flaw>;

/// Of one definition. A wrong letter in a level could be a million.
inline constexpr std::size_t MOST_FLAWS_TOLD = 1000;

} // namespace blobber
