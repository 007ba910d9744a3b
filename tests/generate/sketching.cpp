#include "generate/sketching.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

std::string lines_from(const Faults& faults) {
    std::string lines;
    for (Fault fault : faults) {
        fault.file = std::filesystem::path{fault.file}.filename();
        lines += fault.text() + "\n";
    }
    return lines;
}

} // namespace

tl::expected<Generated, Faults> attempt(std::string_view fields, std::string_view rooms) {
    const test::Folder folder;
    folder.write("own.json", rooms);
    folder.write("sketch.json",
                 fmt::format(R"({{"id": "made", "templates": ["own.json", "{}"],{}{}}})",
                             test::in_source("examples/rooms.json").generic_string(), '\n',
                             fields));
    return read_sketch(folder.path() / "sketch.json", test::content())
        .and_then([](const SketchFile& file) { return generate_level(file, test::content()); });
}

Generated made(std::string_view fields, std::string_view rooms) {
    auto generated = attempt(fields, rooms);
    if (!generated) {
        throw std::runtime_error{lines_from(generated.error())};
    }
    return std::move(*generated);
}

std::string faults_of(std::string_view fields, std::string_view rooms) {
    const auto generated = attempt(fields, rooms);
    return generated ? "" : lines_from(generated.error());
}

std::string meadow(std::string_view more, std::string_view level) {
    return fmt::format(R"("size": [150, 150], "seed": {},
        "ground": {{"material": "grass", "rock": "rock", "roughness": 3}},
        "level": {{"name": "Made", "start": {{"at": [75, 110]}}, {}}}, {})",
                       test::seed() % 1'000'000, level, more);
}

const Span& lowest_at(const Level& level, Vec2 point) {
    return level.layout.spans_in(level.layout.cell_at(point)).front();
}

std::vector<bool> reached(const Level& level, const std::function<bool(const Span&)>& may_enter) {
    const Layout& layout = level.layout;
    std::vector<std::vector<int>> onward(layout.spans.size());
    for (int to = 0; to < std::ssize(layout.links()); ++to) {
        for (const Link& link : layout.links()[to]) {
            onward[link.from].push_back(to);
        }
    }
    std::vector<bool> seen(layout.spans.size());
    std::vector<int> open{layout.index_of(*layout.span_at(level.start.at))};
    while (!open.empty()) {
        const int index = open.back();
        open.pop_back();
        if (!seen[index] && (!may_enter || may_enter(layout.spans[index]))) {
            seen[index] = true;
            open.insert(open.end(), onward[index].begin(), onward[index].end());
        }
    }
    return seen;
}

bool can_reach(const Level& level, Vec2 point) {
    return reached(level)[level.layout.index_of(lowest_at(level, point))];
}

} // namespace blobber::generate
