// Keeps a copy of the mod as it is being edited in the scratch folder, and has that checked.
#pragma once

#include "content/content.h"
#include "editor/checks/job.h"
#include "editor/checks/problems.h"
#include "editor/documents/scratch.h"

namespace blobber::editor {

/// The two halves of `blobber check`. Both are called on other threads.
struct Checks {
    /// The game, with this folder in the mod's place.
    std::function<tl::expected<Content, Faults>(const std::filesystem::path& draft)> load;
    std::function<std::vector<std::string>(const Content&)> dead_ends;
};

class Checker {
public:
    /// The first two must outlive it. `beneath` is the content without the mod.
    Checker(const Workspace& workspace, const Scratch& scratch, Checks checks,
            std::shared_ptr<const Content> beneath);

    /// Takes in what has been found, and looks again once the mod has been left alone for a moment.
    void pass(float seconds);
    /// Waits until the mod as it is now has been loaded, or with `wholly` searched as well.
    void catch_up(bool wholly);

    [[nodiscard]] bool up_to_date() const { return searched_at_ == workspace_.revision(); }
    [[nodiscard]] const Problems& problems() const { return problems_; }
    /// The last that loaded without a fault, or before then what lies beneath.
    [[nodiscard]] const std::shared_ptr<const Content>& last_sound() const { return content_; }
    /// The latest that was loaded had no fault.
    [[nodiscard]] bool loads() const { return loads_; }

private:
    struct Loaded {
        int revision{};
        std::shared_ptr<const Content> content;
        Problems problems;
    };
    struct Searched {
        int revision{};
        Problems problems;
    };

    void start_loading();
    void take_loaded(bool wait);
    void search(bool wait);

    const Workspace& workspace_;
    std::filesystem::path draft_;
    Checks checks_;
    /// The revision of each document that is in the draft.
    std::map<std::string, int> drafted_;
    int seen_ = -1;
    float quiet_seconds_{};
    int loaded_at_ = -1;
    int searched_at_ = -1;
    bool loads_ = false;
    std::shared_ptr<const Content> content_;
    Problems problems_;
    Job<Loaded> loading_;
    Job<Searched> searching_;
};

} // namespace blobber::editor
