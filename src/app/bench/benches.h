// Each benchmark, and what they share.
#pragma once

#include "app/bench/bench.h"
#include "app/report.h"
#include "sim/command.h"

#include <functional>

namespace blobber::benches {

struct Order {
    /// One that runs a main loop hands it over.
    Content content;
    const Launch& launch;
    const BenchOptions& options;
    const Console& console;

    [[nodiscard]] std::uint64_t seed() const { return launch.seed.value_or(Launch::DEFAULT_SEED); }
};

// Each answers its last line, without the name.
[[nodiscard]] Result<Value> crowd(Order& order);
[[nodiscard]] Result<Value> saving(Order& order);
[[nodiscard]] Result<Value> loading(Order& order);
[[nodiscard]] Result<Value> drawing(Order& order);
[[nodiscard]] Result<Value> launching(Order& order);
[[nodiscard]] Result<Value> entering(Order& order);
[[nodiscard]] Result<Value> idling(Order& order);

/// In milliseconds.
using Times = std::vector<double>;

[[nodiscard]] Times time_runs(std::size_t runs, const std::function<void()>& work);
[[nodiscard]] double median(Times times);
/// Adds `median_ms`, `p95_ms` and `max_ms`.
[[nodiscard]] Value with_times(Value report, Times times);
[[nodiscard]] double megabytes(std::int64_t bytes);

inline const LevelId PROVING_GROUND{"proving-ground"};

/// In the proving ground: the party, unharmable, with square rings of hunters around it.
[[nodiscard]] std::vector<Command> muster(int count);
[[nodiscard]] Result<> execute_all(World& world, const Content& content,
                                   const std::vector<Command>& commands);

} // namespace blobber::benches
