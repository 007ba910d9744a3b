// A room template: a small piece of level, in the level format's own terms.
#pragma once

#include "base/field_reader.h"
#include "content/content.h"
#include "content/flaw.h"

#include <filesystem>

namespace blobber::generate {

struct RoomTemplate {
    /// Its legend, layers and vaults are read from here.
    Level level;
    /// In cells.
    Cell size{};
    /// All its other fields, as they were written.
    Value things;

    /// A space beyond what is written.
    [[nodiscard]] char letter(std::size_t layer, Cell cell) const;
};

using RoomTemplates = std::map<std::string, RoomTemplate>;

/// Adds those of a file, which is an object keyed by id.
void read_templates(const std::filesystem::path& file, const Content& content,
                    RoomTemplates& templates, Faults& faults);

/// Reads fields of a level that need not be all of them, with places of two numbers or three.
/// `supplied` are keys that the generator makes itself, each of which is a fault.
[[nodiscard]] Level read_level_part(Value part, std::span<const std::string_view> supplied,
                                    const std::string& file, Findings& findings);

/// Turns flaws into faults at the values that their paths lead to.
void report_flaws(const Flaws& flaws, const Value& source, const std::string& file, Faults& faults);

} // namespace blobber::generate
