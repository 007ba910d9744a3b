// Generates levels from text, and walks them by their own links.
#pragma once

#include "generate/generate.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blobber::generate {

/// The sketch may stamp the example's templates, and those of `rooms`.
tl::expected<Generated, Faults> attempt(std::string_view fields, std::string_view rooms = "{}");
/// Throws if there is a fault.
Generated made(std::string_view fields, std::string_view rooms = "{}");
/// A line for each, without the folder.
std::string faults_of(std::string_view fields, std::string_view rooms = "{}");

/// The fields of 150 m of rolling grass with the start at (75, 110), and then `more`.
std::string meadow(std::string_view more, std::string_view level = "");

const Span& lowest_at(const Level& level, Vec2 point);

/// Which spans can be reached from the start. `may_enter` can narrow the way.
std::vector<bool> reached(const Level& level,
                          const std::function<bool(const Span&)>& may_enter = {});
bool can_reach(const Level& level, Vec2 point);

} // namespace blobber::generate
