// Checks a screen's Commands before it asks for them, so that a refusal can be read there.
#include "ui/party/page.h"

namespace blobber::ui {

bool Page::give(const Command& command, std::string done) {
    if (auto refusal = check(world, content, command)) {
        notice = {std::move(refusal->why), true};
        return false;
    }
    stage.requests.emplace_back(request::Give{command});
    notice = {std::move(done)};
    return true;
}

bool Page::give_all(std::initializer_list<Command> commands, std::string done) {
    World trial = world;
    Events ignored;
    for (const Command& command : commands) {
        if (auto refusal = execute(trial, content, command, ignored)) {
            notice = {std::move(refusal->why), true};
            return false;
        }
    }
    for (const Command& command : commands) {
        stage.requests.emplace_back(request::Give{command});
    }
    notice = {std::move(done)};
    return true;
}

void Page::ask(Question question, PageAct act) {
    stage.open =
        confirm_screen(std::move(question),
                       [to = agreed, act = std::move(act)](Stage& /*answered*/) { *to = act; });
}

} // namespace blobber::ui
