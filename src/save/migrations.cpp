#include "save/migrations.h"

#include <fmt/core.h>

#include <cmath>
#include <optional>

namespace blobber {
namespace {

/// Like any whole number, it may be written `2.0`.
std::optional<double> version_of(const Value& save) {
    const Value* version = save.find("version");
    const std::optional<double> number = version != nullptr ? version->number() : std::nullopt;
    return number && *number == std::floor(*number) ? number : std::nullopt;
}

} // namespace

bool is_from_a_newer_game(const Value& save) {
    return version_of(save) > SAVE_VERSION;
}

tl::expected<Value, Fault> migrated(Value save, const std::string& file) {
    const double version = version_of(save).value_or(0);
    if (version < 1) {
        return tl::unexpected{
            Fault{file, save.position,
                  "this is not a save: it needs a \"version\", a whole number from 1"}};
    }
    if (version > SAVE_VERSION) {
        return tl::unexpected{Fault{
            file, save["version"].position,
            fmt::format("it was saved by a newer Blobber (format {}; this one reads up to {})",
                        version, SAVE_VERSION)}};
    }
    for (auto from = static_cast<std::int64_t>(version); from < SAVE_VERSION; ++from) {
        MIGRATIONS.at(from - 1)(save);
        save["version"].data = from + 1;
    }
    return save;
}

} // namespace blobber
