#include "content/clocks/checker.h"

#include "base/files.h"
#include "base/text.h"
#include "content/clocks/agreement.h"
#include "content/clocks/clocks_file.h"

#include <algorithm>
#include <tuple>

namespace blobber::clocks {
namespace {

namespace fs = std::filesystem;

/// Sorted, and without folders and hidden files.
std::vector<fs::path> files_of(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder.empty() ? "." : folder, error}, end;
         !error && entry != end; entry.increment(error)) {
        if (std::error_code ignored;
            !entry->is_directory(ignored) && !entry->path().filename().string().starts_with('.')) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_markdown(const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".md" || extension == ".markdown";
}

bool is_numbered(const fs::path& file) {
    const std::string name = file.filename().string();
    return name.find_first_not_of("0123456789") == 2 && name[2] == '-';
}

std::vector<fs::path> chapters_in(const fs::path& folder) {
    std::vector<fs::path> chapters = files_of(folder);
    std::erase_if(chapters, std::not_fn(is_markdown));
    if (std::ranges::any_of(chapters, is_numbered)) {
        std::erase_if(chapters, std::not_fn(is_numbered));
    }
    return chapters;
}

Place place_of(const fs::path& file) {
    return {(file.has_filename() ? file.filename() : file).string()};
}

/// The format has no code for a chapter that cannot be read, so it shares that of the clocks.
std::optional<std::string> bytes_of(const fs::path& file, FindingList& findings) {
    Result<std::string> bytes = read_file(file, LARGEST_FILE);
    if (!bytes) {
        findings.add(Code::ClocksJson, place_of(file),
                     in_quotes(file.string()) + ' ' + bytes.error());
        return std::nullopt;
    }
    return std::move(*bytes);
}

} // namespace

bool Report::passes() const {
    return std::ranges::none_of(findings, &Finding::is_error);
}

Report check_files(const fs::path& file, const std::vector<fs::path>& chapters) {
    FindingList findings;
    Declaration declaration;
    if (const std::optional<std::string> bytes = bytes_of(file, findings)) {
        declaration = read_clocks(*bytes, place_of(file), findings);
    }
    std::vector<Chapter> read;
    for (const fs::path& chapter : chapters) {
        if (const std::optional<std::string> bytes = bytes_of(chapter, findings)) {
            read.push_back(read_chapter(place_of(chapter).file, *bytes));
        }
    }
    declaration.unchanged = check_chapters(read, declaration, findings);

    Report report{std::move(declaration), findings.take()};
    const auto in_chapters = std::ranges::find_if(
        report.findings, [](const Finding& finding) { return finding.place.line > 0; });
    std::ranges::stable_sort(in_chapters, report.findings.end(), {}, [](const Finding& finding) {
        return std::tie(finding.place.file, finding.place.line);
    });
    return report;
}

Report check_package(const fs::path& path) {
    std::error_code error;
    const fs::path file =
        fs::is_directory(path, error) ? file_in(path).value_or(path / FILE_NAME) : path;
    // Beside a mistyped path lie chapters that nobody asked about.
    return check_files(file, fs::exists(file, error) ? chapters_in(file.parent_path())
                                                     : std::vector<fs::path>{});
}

Report check_game(const fs::path& root) {
    return check_files(root / "content" / FILE_NAME, {root / "docs" / "time.md"});
}

std::optional<fs::path> file_in(const fs::path& folder) {
    const std::vector<fs::path> files = files_of(folder);
    const auto found = std::ranges::find(files, FILE_NAME, [](const fs::path& file) {
        return lower_case(file.filename().string());
    });
    return found == files.end() ? std::nullopt : std::optional{*found};
}

} // namespace blobber::clocks
