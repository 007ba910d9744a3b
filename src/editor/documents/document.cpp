#include "editor/documents/document.h"

#include "base/files.h"
#include "base/json.h"
#include "content/content_files.h"
#include "editor/documents/values.h"

namespace blobber::editor {

Stored Stored::of(std::optional<std::string> bytes, const std::string& name) {
    Stored stored{std::move(bytes)};
    if (!stored.bytes) {
        return stored;
    }
    auto value = parse_json(*stored.bytes, name);
    if (!value) {
        stored.trouble = value.error().text();
    } else if (value->as<Value::Object>() == nullptr) {
        stored.trouble = name + ": expected an object, not " + std::string{value->kind_name()};
    } else {
        stored.value = std::move(*value);
        stored.comments = comments_in(*stored.bytes);
    }
    return stored;
}

Stored Stored::read(const std::filesystem::path& file, const std::string& name) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return {};
    }
    Result<std::string> bytes = read_file(file, MAX_JSON_BYTES);
    return bytes ? of(std::move(*bytes), name) : Stored{.trouble = name + ": " + bytes.error()};
}

std::optional<std::string> Document::text() const {
    if (!unsaved) {
        return stored.bytes;
    }
    if (entries_of(value).empty() && stored.comments.heading.empty()) {
        return std::nullopt;
    }
    return laid_out(value, stored.comments.heading);
}

Documents read_documents(const std::filesystem::path& folder) {
    Documents documents;
    Faults ignored; // The Checker tells of them.
    for (const ContentFile& file : content_files(folder, ignored)) {
        const std::string name = file.path.lexically_relative(folder).generic_string();
        Document& document = documents[name] = {.kind = file.kind, .stamp = stamp_of(file.path)};
        document.stored = Stored::read(file.path, name);
        document.value = document.settled = document.stored.value;
    }
    return documents;
}

decltype(Document::stamp) stamp_of(const std::filesystem::path& file) {
    std::error_code ignored; // A file that is not there has a stamp of its own.
    return {std::filesystem::last_write_time(file, ignored),
            std::filesystem::file_size(file, ignored)};
}

bool is_single(std::string_view kind) {
    return kind == MANIFEST_KIND || kind == "rules" || kind == "aliases";
}

} // namespace blobber::editor
