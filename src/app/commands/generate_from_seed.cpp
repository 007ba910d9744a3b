// `blobber generate --dungeon` and `--land`: a level file from a seed.
#include "app/commands/level_commands.h"
#include "base/files.h"
#include "base/json_layout.h"
#include "generate/brief_check.h"
#include "generate/generated.h"
#include "generate/level_text.h"

#include <fmt/core.h>

namespace blobber {
namespace {

Result<std::string> text_from_seed(const Content& content, SeededOptions options, int seed,
                                   const std::string& id) {
    const auto as_a_file = [&](const Level& level) {
        return generate::level_text(id, generate::level_value(level),
                                    fmt::format("the seed {}", seed));
    };
    options.dungeon.seed = options.land.seed = seed;
    options.dungeon.name = options.land.name = options.name;
    if (options.dungeon_out) {
        return generate::generate_dungeon(options.dungeon, content).map(as_a_file);
    }
    if (options.as_sketch) {
        return generate::draft_sketch(options.land, id, content).map([](const Value& sketch) {
            return laid_out(sketch);
        });
    }
    return generate::draft_land(options.land, content).map(as_a_file);
}

} // namespace

Exit generate_from_seed(const Content& content, const Launch& launch, const SeededOptions& options,
                        const Console& console) {
    const std::uint64_t seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    const std::filesystem::path out = options.dungeon_out.value_or(options.land_out.value_or(""));
    const std::string id = options.id.value_or(out.stem().string());
    if (seed > generate::MOST_SEED || id.empty()) {
        fail(console, id.empty() ? "the level needs an id: name the file, or give --id"
                                 : fmt::format("--seed: a generated level's is at most {}",
                                               generate::MOST_SEED));
        return Exit::WrongUsage;
    }
    if (std::error_code ignored; !options.force && std::filesystem::exists(out, ignored)) {
        return fail(console, out.string() + " is there already; --force writes over it");
    }
    const Result<> written =
        text_from_seed(content, options, static_cast<int>(seed), id)
            .and_then([&](const std::string& text) { return write_file_safely(out, text); });
    return written ? Exit::Done : fail(console, written.error());
}

} // namespace blobber
