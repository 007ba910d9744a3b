// The real main loop with a Display, in a temporary user folder, for the benchmarks that draw.
#pragma once

#include "app/bench/benches.h"
#include "app/display.h"
#include "app/temporary_folder.h"

namespace blobber::benches {

/// What stops a benchmark from setting its scene or drawing it.
struct Hitch {
    std::string why;
};

/// Its functions throw a Hitch.
class Rig {
public:
    /// Makes one for `measure`, and then keeps the picture if one is wanted.
    [[nodiscard]] static Result<Value> run(Order& order, const std::function<Value(Rig&)>& measure);

    [[nodiscard]] MainLoop& loop() { return *loop_; }
    [[nodiscard]] Display& display() { return *display_; }
    [[nodiscard]] const Content& content() { return loop_->host().content(); }

    void cheat(const Command& command);
    /// Runs frames of one step each, and draws none.
    void pass_unseen(int frames);
    /// Runs one step, and waits until its picture is whole. Answers the milliseconds.
    double frame();
    /// Runs frames until one shows the level, and answers the milliseconds.
    double finish_loading();

    static void require(const Result<>& done);

private:
    explicit Rig(Order& order);

    TemporaryFolder user_;
    std::unique_ptr<Display> display_;
    std::unique_ptr<MainLoop> loop_;
};

} // namespace blobber::benches
