// Chooses a benchmark, and sums its times up.
#include "app/bench/benches.h"
#include "app/stopwatch.h"
#include "base/system/usage.h"

#include <algorithm>

namespace blobber {
namespace benches {

Times time_runs(std::size_t runs, const std::function<void()>& work) {
    Times times;
    while (times.size() < runs) {
        Stopwatch stopwatch;
        work();
        times.push_back(stopwatch.lap());
    }
    return times;
}

double median(Times times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Value with_times(Value report, Times times) {
    std::ranges::sort(times);
    report["median_ms"] = {median(times)};
    report["p95_ms"] = {times[times.size() * 95 / 100]};
    report["max_ms"] = {times.back()};
    return report;
}

double megabytes(std::int64_t bytes) {
    return static_cast<double>(bytes) / 1e6;
}

} // namespace benches

namespace {

const std::map<std::string, Result<Value> (*)(benches::Order&)> BENCHES{
    {"crowd", benches::crowd},    {"save", benches::saving},      {"load", benches::loading},
    {"render", benches::drawing}, {"launch", benches::launching}, {"levels", benches::entering},
    {"idle", benches::idling}};

} // namespace

std::vector<std::string> bench_names() {
    std::vector<std::string> names;
    for (const auto& entry : BENCHES) {
        names.push_back(entry.first);
    }
    return names;
}

Exit bench(Content content, const Launch& launch, const BenchOptions& options,
           const Console& console) {
    if (options.level && !content.levels.contains({*options.level})) {
        fail(console, "--level: there is no \"" + *options.level + "\" among the levels");
        return Exit::WrongUsage;
    }
    benches::Order order{std::move(content), launch, options, console};
    const Result<Value> figures = BENCHES.at(options.name)(order);
    if (!figures) {
        return fail(console, figures.error());
    }
    Value report = object_of({{"name", options.name}});
    for (const Entry& figure : std::get<Value::Object>(figures->data)) {
        report[figure.key] = figure.value;
    }
    report["peak_mb"] = {benches::megabytes(peak_memory_bytes())};
    print(console.out, report);
    return Exit::Done;
}

} // namespace blobber
