#include "render/crew.h"

#include <algorithm>
#include <utility>

namespace blobber::render {

Crew::Crew() {
    for (unsigned core = 0; core < std::max(std::thread::hardware_concurrency(), 1U); ++core) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

Crew::~Crew() {
    const std::scoped_lock lock{mutex_};
    jobs_.clear();
}

void Crew::add(std::function<void()> job) {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
    wanted_.notify_one();
}

void Crew::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (wanted_.wait(lock, stop, [&] { return !jobs_.empty(); })) {
        std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
    }
}

} // namespace blobber::render
