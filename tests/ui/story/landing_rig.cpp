// Loads the landing, and carries out Commands there.
#include "ui/story/landing_rig.h"

#include "content/loading.h"
#include "support/landing.h"

namespace blobber::ui {

const Content& LandingRig::content() {
    static const Content loaded = [] {
        const test::Folder mod;
        test::write_landing(mod);
        return load_content({{test::content_folder(), mod.path()}}).value();
    }();
    return loaded;
}

LandingRig::LandingRig() : Rig(content()) {
    game = new_game(content(), {"landing"}, test::seed());
    interface.enter_game(*game);
    frame();
}

void LandingRig::must(const Command& command) {
    Events events;
    EXPECT_EQ(execute(world(), content(), command, events).value_or(Refusal{}).why, "");
    interface.hear(*game, events);
    frame();
}

void LandingRig::follow(const Requests& requests) {
    for (const Request& each : requests) {
        if (const auto* given = std::get_if<request::Give>(&each)) {
            must(given->command);
        }
    }
}

void LandingRig::ask_about(std::initializer_list<const char*> topics) {
    for (const char* topic : topics) {
        must(command::Ask{{"osk"}, topic});
    }
}

void LandingRig::explore() {
    const Layout& layout = content().levels.at(world().level).layout;
    for (const Span& span : layout.spans) {
        world().here().explored.add(span.cell);
    }
    frame();
}

bool LandingRig::shows(std::string_view words) const {
    return std::ranges::any_of(labels(), [words](const std::string& label) {
        return label.find(words) != std::string::npos;
    });
}

} // namespace blobber::ui
