// The files of one mod, with one history of changes over all of them.
#pragma once

#include "base/result.h"
#include "editor/documents/document.h"
#include "editor/documents/splices.h"
#include "editor/documents/values.h"

#include <set>

namespace blobber::editor {

/// A definition, or a value inside one.
struct Address {
    std::string kind;
    std::string id;
    Path path;

    [[nodiscard]] Address whole() const { return {kind, id}; }
    bool operator==(const Address&) const = default;
};

/// Null if none of the documents defines it.
[[nodiscard]] const Value* find_in(const Documents& documents, const Address& address);

/// Why a save did not go through. Nothing has been lost.
struct Objection {
    enum class Kind : std::uint8_t {
        /// Writing would drop a comment.
        Comment,
        /// Somebody else has changed the same value.
        Clash,
        /// Undo has taken back what somebody else saved.
        Reversal,
        Failure,
    };
    Kind kind{};
    std::string file;
    std::string words;
};

/// A tool changes a value in place and then says so. All such changes up to the next settle() are
/// one step of the history, so a whole drag or a whole word is undone at once.
class Workspace {
public:
    explicit Workspace(std::filesystem::path folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const Documents& documents() const { return documents_; }
    /// Goes up at each change.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] bool unsaved() const;

    /// Null unless the mod defines it. Call changed() after changing it.
    [[nodiscard]] Value* find(const Address& address);
    void changed(const Address& address);
    /// Adds a definition to the file in which its kind belongs.
    void add(const Address& address, Value definition);
    void remove(const Address& address);
    /// Only the id itself: not what refers to it.
    void rename(const Address& address, const std::string& id);

    void settle();
    [[nodiscard]] bool can_undo() const { return !done_.empty() || !touched_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty() && touched_.empty(); }
    /// Each answers the definition that it changed, if it can tell.
    std::optional<Address> undo();
    std::optional<Address> redo();

    // In workspace_files.cpp.

    /// Writes each file that differs, joined with whatever others have done to it meanwhile.
    [[nodiscard]] std::optional<Objection> save();
    /// Lets the next save drop that file's comments.
    void give_up_comments(const std::string& file);
    /// Lets the next save take back what somebody else saved.
    void give_up_theirs(const std::string& file);
    /// Ends a clash. The version that is not kept is one Undo away.
    void keep_mine(const std::string& file);
    void take_theirs(const std::string& file);
    /// Takes in what has changed on the disk, unless it clashes. Answers a line of news for each.
    [[nodiscard]] std::vector<std::string> follow_disk();
    /// Makes again the changes that turned `base` into `edited`. Answers whether they
    /// replaced later ones.
    bool restore(const std::string& file, const Value& base, const Value& edited);

private:
    struct Step {
        std::map<std::string, Splices> files;
        std::optional<Address> about;
        bool from_disk = false;
    };

    [[nodiscard]] Document& document(const std::string& file);
    [[nodiscard]] std::string file_of(const Address& address) const;
    void touch(const std::string& file);
    void note_change(Document& document);
    std::optional<Address> travel(std::vector<Step>& from, std::vector<Step>& to,
                                  void (*play)(Value&, const Splices&));
    /// As a step of its own.
    void replace(const std::string& file, Value value);
    /// The same, for somebody else's change.
    void take_in(const std::string& file, Value value);
    [[nodiscard]] std::optional<Objection> catch_up(const std::string& file);
    [[nodiscard]] Result<> write(const std::string& file);

    std::filesystem::path folder_;
    /// None is ever taken out, since the history names them.
    Documents documents_;
    std::set<std::string> touched_;
    std::optional<Address> about_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    int revision_{};
};

} // namespace blobber::editor
