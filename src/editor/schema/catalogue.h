// All that an id can name: the mod's definitions as they are being edited, over the game's.
#pragma once

#include "content/assets.h"
#include "editor/documents/workspace.h"

namespace blobber::editor {

struct Option {
    std::string id;
    std::string name;
    /// A PNG file, or empty.
    std::string picture;
    /// The mod defines it.
    bool own = false;
    /// A line on it.
    std::string note;
};
using Options = std::vector<Option>;

class Catalogue {
public:
    /// `beneath` are the folders that the mod is laid over, the game's first. `workspace` must
    /// outlive it.
    Catalogue(const Workspace& workspace, const std::vector<std::filesystem::path>& beneath,
              const std::filesystem::path& assets);

    /// The definition in force, or null.
    [[nodiscard]] const Value* find(const Address& address) const;
    /// The mod's first. `level` is the one whose fixtures and groups are meant.
    [[nodiscard]] const Options& options(const std::string& kind, const std::string& level = {});
    /// One that nothing defines goes by its id.
    [[nodiscard]] Option option(const std::string& kind, const std::string& id) const;
    /// An id for a new definition, made from its name.
    [[nodiscard]] std::string new_id(const std::string& kind, std::string_view name) const;
    /// Calls `action(id, definition, own)` for each definition of a kind that is in force.
    void for_each(const std::string& kind,
                  const std::function<void(const std::string&, const Value&, bool)>& action) const;

private:
    [[nodiscard]] Options gather(const std::string& kind, const std::string& level) const;
    [[nodiscard]] Options assets_of(const std::string& kind, std::string_view ending) const;
    [[nodiscard]] Options flags() const;
    [[nodiscard]] std::string picture_for(const Value& definition) const;
    [[nodiscard]] std::string asset_file(std::string_view kind, const std::string& id) const;

    const Workspace& workspace_;
    /// The last laid first.
    std::vector<Documents> beneath_;
    std::vector<std::filesystem::path> asset_folders_;
    std::map<std::string, Options> lists_;
    int listed_at_ = -1;
};

} // namespace blobber::editor
