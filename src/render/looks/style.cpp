// The table of Styles.
#include "render/looks/style.h"

#include <array>

namespace blobber::render {

const Style& style_of(Look look) {
    // In the order of Look.
    static const std::array styles{plain::style(),     flame::style(),    frost::style(),
                                   lightning::style(), radiance::style(), shadow::style()};
    return styles.at(static_cast<std::size_t>(look));
}

} // namespace blobber::render
