// Saving a Workspace, and keeping up with what others do to its files.
#include "base/rewriting.h"
#include "content/content_files.h"
#include "editor/documents/file_lock.h"
#include "editor/documents/merging.h"
#include "editor/documents/workspace.h"

#include <fmt/core.h>

namespace blobber::editor {

void Workspace::take_in(const std::string& file, Value value) {
    settle();
    const std::size_t steps = done_.size();
    replace(file, std::move(value));
    if (done_.size() > steps) {
        done_.back().from_disk = true;
    }
}

std::optional<Objection> Workspace::catch_up(const std::string& file) {
    Document& mine = document(file);
    mine.stamp = stamp_of(folder_ / file);
    Stored theirs = Stored::read(folder_ / file, file);
    if (!theirs.trouble.empty() && mine.unsaved) {
        return Objection{Objection::Kind::Failure, file,
                         theirs.trouble + "\n\nMend that file in a text editor, and save again."};
    }
    if (theirs.bytes == mine.stored.bytes && theirs.trouble == mine.stored.trouble) {
        return std::nullopt;
    }
    if (!theirs.trouble.empty()) { // What it last held stays, until it has been mended.
        mine.stored.bytes = std::move(theirs.bytes);
        mine.stored.trouble = std::move(theirs.trouble);
        note_change(mine);
        return std::nullopt;
    }
    Merged merged = merge(mine.stored.value, mine.value, theirs.value);
    if (merged.clashed) {
        return Objection{Objection::Kind::Clash, file,
                         file + " has been changed on the disk, in a place that you changed too."};
    }
    mine.stored = std::move(theirs);
    take_in(file, std::move(merged.value));
    return std::nullopt;
}

Result<> Workspace::write(const std::string& file) {
    Document& edited = document(file);
    std::optional<std::string> text = edited.text();
    std::error_code error;
    if (text) {
        if (Result<> written = rewrite_file(folder_ / file, *text); !written) {
            return written;
        }
    } else if (std::filesystem::remove(folder_ / file, error); error) {
        return failure(fmt::format("{} cannot be removed: {}", file, error.message()));
    }
    edited.stored = {std::move(text), edited.value, {edited.stored.comments.heading}};
    edited.stamp = stamp_of(folder_ / file);
    edited.unsaved = false;
    return {};
}

std::optional<Objection> Workspace::save() {
    settle();
    if (!unsaved()) {
        return std::nullopt;
    }
    // Held from reading to writing, so that no other editor saves in between.
    const Result<FileLock> turn = FileLock::wait_for_turn(folder_);
    if (!turn) {
        return Objection{Objection::Kind::Failure, {}, turn.error()};
    }
    for (const auto& [file, edited] : documents_) {
        if (auto objection = edited.unsaved ? catch_up(file) : std::nullopt) {
            return objection;
        }
        if (edited.unsaved && edited.theirs_undone > 0) {
            return Objection{Objection::Kind::Reversal, file,
                             "Undo has taken back a change that was made to " + file +
                                 " outside this editor."};
        }
        if (const auto line = edited.stored.comments.first_inner_line; line && edited.unsaved) {
            return Objection{Objection::Kind::Comment, file,
                             fmt::format("{} has a comment on line {}. Saving keeps only the "
                                         "comments at the very top of a file.",
                                         file, *line)};
        }
    }
    for (const auto& [file, edited] : documents_) {
        if (const Result<> written = edited.unsaved ? write(file) : Result<>{}; !written) {
            return Objection{Objection::Kind::Failure, file, written.error()};
        }
    }
    return std::nullopt;
}

void Workspace::give_up_comments(const std::string& file) {
    document(file).stored.comments.first_inner_line.reset();
}

void Workspace::give_up_theirs(const std::string& file) {
    document(file).theirs_undone = 0;
}

void Workspace::keep_mine(const std::string& file) {
    const Value base = document(file).stored.value;
    const Value mine = document(file).value;
    take_theirs(file);
    restore(file, base, mine);
}

void Workspace::take_theirs(const std::string& file) {
    Document& edited = document(file);
    Stored theirs = Stored::read(folder_ / file, file);
    if (theirs.trouble.empty()) {
        Value joined = merge(edited.stored.value, theirs.value, edited.value).value;
        edited.stored = std::move(theirs);
        take_in(file, std::move(joined));
    }
}

bool Workspace::restore(const std::string& file, const Value& base, const Value& edited) {
    const Document& present = document(file);
    Merged merged = present.stored.trouble.empty() ? merge(base, edited, present.value)
                                                   : Merged{.value = edited};
    replace(file, std::move(merged.value));
    return merged.clashed;
}

std::vector<std::string> Workspace::follow_disk() {
    Faults ignored;
    for (const ContentFile& found : content_files(folder_, ignored)) {
        std::ignore = document(found.path.lexically_relative(folder_).generic_string());
    }
    std::vector<std::string> news;
    for (const auto& [file, known] : documents_) {
        if (known.stamp == stamp_of(folder_ / file)) {
            continue;
        }
        const int before = revision_;
        if (catch_up(file)) {
            news.push_back(file + " has changed on the disk, and clashes with your changes.");
        } else if (revision_ != before) {
            news.push_back(file + " has changed on the disk, and has been read again.");
        }
    }
    return news;
}

} // namespace blobber::editor
