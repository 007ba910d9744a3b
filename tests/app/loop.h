// The real main loop with a user folder of its own, worked by script lines.
#pragma once

#include "app/program.h"
#include "app/script/interpreter.h"

#include <sstream>

namespace blobber {

class LoopTest : public testing::Test {
protected:
    explicit LoopTest(const Content& content = test::content())
        : loop(MainLoop::create(content, launch, Hands::Pretend, Sound::Off, out).value()) {}

    void run(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            const Result<> done = interpreter.run_line(line);
            ASSERT_TRUE(done) << line << ": " << done.error();
        }
    }

    test::Folder folder;
    Launch launch{.user_folder = folder.path()};
    std::ostringstream out;
    std::unique_ptr<Display> display;
    std::unique_ptr<MainLoop> loop;
    script::Interpreter interpreter{*loop, launch, display, out};
};

} // namespace blobber
