#include "editor/checks/checker.h"

#include "base/files.h"
#include "content/assets.h"
#include "content/content_files.h"
#include "content/loading.h"

namespace blobber::editor {
namespace {

constexpr float QUIET_SECONDS = 0.4F;

Result<> write_draft(const std::filesystem::path& draft, const Documents& changed) {
    for (const auto& [file, document] : changed) {
        if (const std::optional<std::string> text = document.text()) {
            if (Result<> written = write_file_safely(draft / file, *text); !written) {
                return written;
            }
        } else {
            std::error_code ignored;
            std::filesystem::remove(draft / file, ignored);
        }
    }
    return {};
}

/// The draft has no copy of a file that is misnamed or cannot be read.
Problems files_left_out(const Workspace& workspace) {
    Faults faults;
    if (std::error_code ignored; std::filesystem::exists(workspace.folder(), ignored)) {
        std::ignore = content_files(workspace.folder(), faults);
    }
    Problems problems;
    for (const Fault& fault : faults) {
        problems.push_back({.where = fault.file, .cause = fault.cause});
    }
    for (const auto& [file, document] : workspace.documents()) {
        if (!document.stored.bytes && !document.stored.trouble.empty()) {
            problems.push_back({.where = file, .cause = document.stored.trouble});
        }
    }
    return problems;
}

} // namespace

Checker::Checker(const Workspace& workspace, const Scratch& scratch, Checks checks,
                 std::shared_ptr<const Content> beneath)
    : workspace_{workspace}, draft_{scratch.folder() / "draft" / mod_id(workspace.folder())},
      checks_{std::move(checks)}, content_{std::move(beneath)} {
    std::error_code ignored; // Loading names whatever is then missing.
    std::filesystem::create_directories(draft_, ignored);
}

void Checker::start_loading() {
    Documents changed;
    for (const auto& [file, document] : workspace_.documents()) {
        const auto [drafted, is_new] = drafted_.try_emplace(file);
        if (std::exchange(drafted->second, document.revision) != document.revision || is_new) {
            changed[file] = {.stored = {document.stored.bytes, {}, document.stored.comments},
                             .value = document.unsaved ? document.value : Value{},
                             .unsaved = document.unsaved};
        }
    }
    if (std::error_code ignored;
        std::filesystem::exists(workspace_.folder() / MOD_ASSETS, ignored)) {
        std::filesystem::create_directory_symlink(workspace_.folder() / MOD_ASSETS,
                                                  draft_ / MOD_ASSETS, ignored);
    }
    loading_.start([this, revision = workspace_.revision(), files = std::move(changed),
                    unread = files_left_out(workspace_)] {
        if (const Result<> written = write_draft(draft_, files); !written) {
            drafted_.clear(); // Nothing else looks at it until this is over.
            return Loaded{revision, {}, {{.where = "The check", .cause = written.error()}}};
        }
        if (!unread.empty()) {
            return Loaded{revision, {}, unread};
        }
        auto content = checks_.load(draft_);
        return content ? Loaded{revision, std::make_shared<const Content>(std::move(*content))}
                       : Loaded{revision, {}, locate_faults(content.error(), draft_)};
    });
}

void Checker::take_loaded(bool wait) {
    std::optional<Loaded> loaded = loading_.take(wait);
    if (!loaded) {
        return;
    }
    loaded_at_ = loaded->revision;
    const bool loaded_before = std::exchange(loads_, loaded->content != nullptr);
    if (!loads_ || !loaded_before) { // Else the dead ends stay listed until they are looked for.
        problems_ = std::move(loaded->problems);
    }
    if (loads_) {
        content_ = std::move(loaded->content);
    } else {
        searched_at_ = loaded_at_;
    }
}

void Checker::search(bool wait) {
    if (auto searched = searching_.take(wait); searched && searched->revision == loaded_at_) {
        searched_at_ = loaded_at_;
        problems_ = std::move(searched->problems);
    }
    if (!searching_.busy() && searched_at_ != loaded_at_ && loaded_at_ == workspace_.revision()) {
        searching_.start([this, revision = loaded_at_, content = content_] {
            Searched searched{revision};
            for (const std::string& line : checks_.dead_ends(*content)) {
                searched.problems.push_back(locate_dead_end(line));
            }
            return searched;
        });
    }
}

void Checker::pass(float seconds) {
    const bool changed = std::exchange(seen_, workspace_.revision()) != workspace_.revision();
    quiet_seconds_ = changed ? 0 : quiet_seconds_ + seconds;
    take_loaded(false);
    if (quiet_seconds_ < QUIET_SECONDS) {
        return;
    }
    if (!loading_.busy() && loaded_at_ != seen_) {
        start_loading();
    }
    search(false);
}

void Checker::catch_up(bool wholly) {
    take_loaded(true);
    if (loaded_at_ != workspace_.revision()) {
        start_loading();
        take_loaded(true);
    }
    while (wholly && !up_to_date()) {
        search(true);
    }
}

} // namespace blobber::editor
