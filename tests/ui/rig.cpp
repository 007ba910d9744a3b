// Builds the rig, and works it as a player would.
#include "ui/rig.h"

#include "sim/command.h"

namespace blobber::ui {

Folders shipped_folders() {
    return {test::in_source("assets"), test::built_fonts()};
}

Rig::Rig(const Content& content)
    : interface(Interface::create(content, holds, shipped_folders(), [this] {
                    SaveCards cards;
                    for (const std::string& slot : slots) {
                        cards.push_back({.slot = slot, .title = slot});
                    }
                    return cards;
                }).value()) {
    frame();
}

void Rig::start() {
    game = new_game(test::content(), {"proving-ground"}, test::seed());
    interface.enter_game(*game);
    frame();
}

ActorId Rig::spawn(const std::string& type, float metres) {
    Events ignored;
    const Vec2 at = flat(game->world.party.body.position) + heading(0) * metres;
    EXPECT_FALSE(execute(game->world, test::content(), command::Spawn{{type}, at}, ignored));
    return ActorId::of(game->world.here().monsters.back().id);
}

void Rig::hear(const Event& event) {
    interface.hear(*game, {&event, 1});
    frame();
}

Requests Rig::frame(MenuInput input, float seconds) {
    const View view{.eye = game ? game->world.party.eye() : Vec3{}, .size = size};
    Requests requests = interface.frame({game ? &*game : nullptr,
                                         view,
                                         {&settings.bindings, device, pad_style},
                                         std::move(input),
                                         seconds,
                                         settings});
    for (const Request& each : requests) {
        if (const auto* change = std::get_if<request::ChangeSettings>(&each)) {
            settings = change->settings;
        }
    }
    std::erase_if(requests,
                  [](const Request& each) { return std::holds_alternative<request::Sound>(each); });
    return requests;
}

Requests Rig::click(std::string_view label) {
    return frame({.pressed = {Action::Click}, .pointer = widget(label).rect.centre()});
}

Requests Rig::choose(std::string_view label) {
    constexpr int MOST_IN_A_LINE = 12;
    for (int row = 0; row < MOST_IN_A_LINE; ++row) {
        // On a control that holds a value, going right would change it.
        const bool holds_a_value = !widget(focused()).value.empty();
        for (int column = 0; column < (holds_a_value ? 1 : MOST_IN_A_LINE); ++column) {
            if (focused() == label) {
                return press(Action::MenuAccept);
            }
            if (!holds_a_value) {
                press(Action::MenuRight);
            }
        }
        press(Action::MenuDown);
    }
    ADD_FAILURE() << label << " cannot be reached on " << interface.screen();
    return {};
}

void Rig::pass(float seconds) {
    constexpr float FRAME = 0.1F;
    for (long frames = std::lround(seconds / FRAME); frames > 0; --frames) {
        frame({}, FRAME);
    }
}

std::vector<std::string> Rig::labels() const {
    std::vector<std::string> found;
    std::ranges::transform(interface.widgets(), std::back_inserter(found), &Widget::label);
    return found;
}

std::string Rig::focused() const {
    const auto widgets = interface.widgets();
    const auto found = std::ranges::find_if(widgets, &Widget::focused);
    return found != widgets.end() ? found->label : "";
}

Widget Rig::widget(std::string_view label) const {
    const auto widgets = interface.widgets();
    const auto found = std::ranges::find(widgets, label, &Widget::label);
    if (found == widgets.end()) {
        ADD_FAILURE() << label << " is not among " << testing::PrintToString(labels());
        return {};
    }
    return *found;
}

} // namespace blobber::ui
