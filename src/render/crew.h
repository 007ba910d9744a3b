// Threads that build and light scenery while frames go on.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <thread>
#include <vector>

namespace blobber::render {

/// One thread for each core. When it is destroyed, jobs not yet begun are dropped, and the rest
/// are waited for.
class Crew {
public:
    Crew();
    ~Crew();

    /// Jobs begin in the order in which they are given.
    template <class Job>
    [[nodiscard]] auto give(Job job) {
        auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
        auto result = task->get_future();
        add([task] { (*task)(); });
        return result;
    }

private:
    void add(std::function<void()> job);
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wanted_;
    std::deque<std::function<void()>> jobs_;
    std::vector<std::jthread> threads_;
};

/// When to stop waiting for a job. Nothing means never.
using Deadline = std::optional<std::chrono::steady_clock::time_point>;

template <class Result>
[[nodiscard]] bool comes_by(const std::future<Result>& coming, Deadline deadline) {
    return !deadline || coming.wait_until(*deadline) == std::future_status::ready;
}

} // namespace blobber::render
