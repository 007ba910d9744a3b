// Shares a loop out among the cores.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace blobber::render {

/// Calls `work(index)` for each index under `count`, in no order, and returns when all are done.
template <class Work>
void in_parallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next{};
    const auto take_part = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count);
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.push_back(std::async(std::launch::async, take_part));
    }
    take_part();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace blobber::render
