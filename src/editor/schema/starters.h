// What new things begin as. They are data, in assets/editor/starters.json.
#pragma once

#include "editor/schema/catalogue.h"

namespace blobber::editor {

/// The mod's start, or else its first level, or else the game's.
[[nodiscard]] std::string home_level(const Catalogue& catalogue);

class Starters {
public:
    [[nodiscard]] static Result<Starters> read(const std::filesystem::path& assets);

    /// Null if there is none. `group` is `definitions`, `parts`, or a section of a level, whose
    /// starters go by their type.
    [[nodiscard]] const Value& get(std::string_view group, std::string_view name) const {
        return member(member(all_, group), name);
    }
    [[nodiscard]] const Value::Object& tiles() const { return entries_of(member(all_, "tiles")); }

    /// Adds a definition of that name to the mod, from the starter of its kind or from `model`.
    Address create(Workspace& workspace, const Catalogue& catalogue, const std::string& kind,
                   const std::string& name, const Value* model = nullptr) const;
    /// Gives an empty mod a manifest and a first level, so that it can be played at once.
    void found_mod(Workspace& workspace, const Catalogue& catalogue) const;

private:
    Value all_;
};

} // namespace blobber::editor
