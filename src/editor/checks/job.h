// Work on another thread, one piece at a time.
#pragma once

#include <future>
#include <optional>

namespace blobber::editor {

/// It waits for its work as it ends.
template <class Outcome>
class Job {
public:
    [[nodiscard]] bool busy() const { return future_.valid(); }
    template <class Work>
    void start(Work work) {
        future_ = std::async(std::launch::async, std::move(work));
    }
    /// Once, when the work is over.
    [[nodiscard]] std::optional<Outcome> take(bool wait) {
        const bool over = busy() && (wait || future_.wait_for(std::chrono::seconds{}) ==
                                                 std::future_status::ready);
        return over ? std::optional{future_.get()} : std::nullopt;
    }

private:
    std::future<Outcome> future_;
};

} // namespace blobber::editor
