#include "editor/documents/recovery.h"

#include "base/files.h"
#include "base/json.h"

#include <algorithm>

namespace blobber::editor {

Value unsaved_work(const Workspace& workspace) {
    Value work{Value::Object{}};
    for (const auto& [file, document] : workspace.documents()) {
        if (document.unsaved) {
            work[file]["read"] = document.stored.value;
            work[file]["edited"] = document.value;
        }
    }
    return work;
}

Result<> keep_work(const Value& work, const std::filesystem::path& file) {
    if (!entries_of(work).empty()) {
        return write_file_safely(file, to_json(work));
    }
    std::error_code error;
    std::filesystem::remove(file, error);
    return error ? failure(file.string() + " cannot be removed: " + error.message()) : Result<>{};
}

Result<bool> recover_work(Workspace& workspace, const std::filesystem::path& file) {
    const auto work = read_json(file);
    if (!work) {
        return failure(work.error().text());
    }
    const auto is_sound = [](const Entry& entry) {
        const std::filesystem::path name{entry.key};
        return !name.empty() && name.is_relative() && std::ranges::count(name, "..") == 0 &&
               member(entry.value, "edited").as<Value::Object>() != nullptr;
    };
    if (!std::ranges::all_of(entries_of(*work), is_sound)) {
        return failure(file.string() + " is not an editor's unsaved work.");
    }
    bool clashed = false;
    for (const Entry& entry : entries_of(*work)) {
        clashed |= workspace.restore(entry.key, member(entry.value, "read"),
                                     member(entry.value, "edited"));
    }
    return clashed;
}

} // namespace blobber::editor
