// The table of Styles.
#include "render/looks/style.h"

#include <array>

namespace blobber::render {

const Style& style_of(Look look) {
    // In the order of Look.
    static constexpr std::array STYLES{&PLAIN_STYLE,     &FLAME_STYLE,    &FROST_STYLE,
                                       &LIGHTNING_STYLE, &RADIANCE_STYLE, &SHADOW_STYLE};
    return *STYLES.at(static_cast<std::size_t>(look));
}

} // namespace blobber::render
