#include "editor/checks/problems.h"

#include "base/json.h"
#include "content/content_files.h"
#include "editor/schema/schema.h"

#include <fmt/core.h>

#include <cstdio>
#include <ranges>

namespace blobber::editor {
namespace {

bool starts_by(Position part, Position fault) {
    return std::tie(part.line, part.column) <= std::tie(fault.line, fault.column);
}

/// To the innermost value that was written at or before a position.
Path path_to(const Value& root, Position position) {
    Path path;
    for (const Value* value = &root; value != nullptr;) {
        const Value* inner = nullptr;
        std::string step;
        for (const Value& item : items_of(*value)) {
            if (starts_by(item.position, position)) {
                inner = &item;
                step = std::to_string(&item - items_of(*value).data());
            }
        }
        for (const Entry& entry : entries_of(*value)) {
            if (starts_by(entry.position, position)) {
                inner = &entry.value;
                step = entry.key;
            }
        }
        if (inner != nullptr) {
            path.push_back(std::move(step));
        }
        value = inner;
    }
    return path;
}

/// `KIND.json` and all under `KIND/` are of that kind, in whatever folder they lie.
std::string kind_in(const std::filesystem::path& file) {
    for (const std::filesystem::path& step : file | std::views::reverse) {
        if (std::string kind = kind_of_file(step.string()); schema_for(kind) != nullptr) {
            return kind;
        }
    }
    return {};
}

Address address_of(const std::string& kind, Path path) {
    Address address{kind, {}, std::move(path)};
    if (!is_single(kind) && !address.path.empty()) {
        address.id = address.path.front();
        address.path.erase(address.path.begin());
    }
    return address;
}

/// A form leaves an id blank until one is picked.
std::string plain_cause(const Fault& fault) {
    return fault.cause.starts_with("there is no \"\" among") ? "nothing has been chosen yet"
                                                             : fault.cause;
}

std::string words_for(const Address& address) {
    const std::string whole = address.id.empty() ? address.kind : address.id;
    return address.path.empty() ? whole : whole + ", " + text_of(address.path);
}

} // namespace

Problems locate_faults(const Faults& faults, const std::filesystem::path& draft) {
    Problems problems;
    std::map<std::string, Value> files;
    for (const Fault& fault : faults) {
        const auto [file, is_new] = files.try_emplace(fault.file);
        if (is_new) {
            file->second = read_json(fault.file).value_or(Value{});
        }
        const bool own = fault.file.starts_with((draft / "").string());
        const std::string name =
            own ? std::filesystem::path{fault.file}.lexically_relative(draft).generic_string()
                : fault.file;
        const std::string kind = own ? kind_of_file(name) : kind_in(name);
        Path path = path_to(file->second, fault.position);
        if (path.empty() || schema_for(kind) == nullptr) {
            const int line = fault.position.line;
            problems.push_back(
                {{}, line > 0 ? fmt::format("{}:{}", name, line) : name, fault.cause});
        } else {
            const Address address = address_of(kind, std::move(path));
            problems.push_back({address, words_for(address), plain_cause(fault)});
            if (glm::ivec2 cell;
                std::sscanf(text_of(address.path).c_str(), "layers/%*d/%d", &cell.y) == 1 &&
                std::sscanf(fault.cause.c_str(), "column %d", &cell.x) == 1) {
                problems.back().cell = cell;
            }
        }
    }
    return problems;
}

Problem locate_dead_end(const std::string& line) {
    const std::size_t colon = line.find(": ");
    Path path;
    for (const std::filesystem::path& step : std::filesystem::path{line.substr(0, colon)}) {
        path.push_back(step.string());
    }
    const Address address = address_of(path.front(), {path.begin() + 1, path.end()});
    Problem problem{address, words_for(address), line.substr(colon + 2)};
    if (Vec3 spot;
        std::sscanf(problem.cause.c_str(), "%*[^[][%f, %f, %f]", &spot.x, &spot.y, &spot.z) == 3) {
        problem.spot = spot;
    }
    return problem;
}

} // namespace blobber::editor
