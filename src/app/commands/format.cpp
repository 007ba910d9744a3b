// `blobber format`: gives content files the layout that the editors write.
#include "app/commands/commands.h"
#include "base/files.h"
#include "base/json.h"
#include "base/json_layout.h"
#include "base/rewriting.h"
#include "content/content_files.h"
#include "content/loading.h"
#include "editor/documents/document.h"

#include <fmt/core.h>

#include <ostream>

namespace blobber {
namespace {

Result<> format_file(const std::filesystem::path& file, bool only_check) {
    const auto refuse = [&](Position where, std::string cause) {
        return failure(Fault{file.string(), where, std::move(cause)}.text());
    };
    const Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return refuse({}, bytes.error());
    }
    const auto value = parse_json(*bytes, file.string());
    if (!value) {
        return failure(value.error().text());
    }
    const Comments comments = comments_in(*bytes);
    if (comments.first_inner_line) {
        return refuse({*comments.first_inner_line, 1},
                      "formatting would drop this comment; move it to the top of the file");
    }
    const std::string text = laid_out(*value, comments.heading);
    if (text == *bytes) {
        return {};
    }
    return only_check ? refuse({}, "is not formatted; run 'blobber format' on it")
                      : rewrite_file(file, text);
}

/// Other JSON in a folder, such as a save, is somebody else's.
bool is_content(const ContentFile& file) {
    return editor::is_single(file.kind) || std::ranges::count(content_kinds(), file.kind) > 0;
}

} // namespace

Exit format_content(const FormatOptions& options, const Console& console) {
    Faults unread;
    std::vector<ContentFile> files;
    for (const std::filesystem::path path : options.paths) {
        if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
            std::ranges::copy_if(content_files(path, unread), std::back_inserter(files),
                                 is_content);
        } else {
            files.push_back({path});
        }
    }
    Exit exit = unread.empty() ? Exit::Done : fail(console, lines_of(unread));
    for (const ContentFile& file : files) {
        if (const Result<> done = format_file(file.path, options.check); !done) {
            exit = fail(console, done.error());
        }
    }
    return exit;
}

} // namespace blobber
