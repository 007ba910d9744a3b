// Derives a level's Layout from its rows, vaults and props.
#pragma once

#include "content/content.h"
#include "content/flaw.h"

#include <tl/expected.hpp>

namespace blobber {

[[nodiscard]] tl::expected<Layout, Flaws> build_layout(const Level& level, const Content& content);

/// The room that a placed prop takes up when shut, whether or not it blocks.
[[nodiscard]] Solid solid_of(const Prop& prop, const PropType& type);

} // namespace blobber
