// Script commands that look at the game and change nothing.
#include "app/numbers.h"
#include "app/report.h"
#include "app/script/interpreter.h"
#include "app/script/state.h"
#include "base/json.h"
#include "editor/editor.h"

#include <fmt/format.h>

namespace blobber::script {
namespace {

Value event_report(const Event& event) {
    Value report = object_of(
        {{"tick", event.tick}, {"kind", name_of(event.kind)}, {"actor", event.actor.text()}});
    const auto add = [&](std::string_view key, const std::string& text) {
        if (!text.empty()) {
            report[key] = {text};
        }
    };
    add("target", event.target.text());
    add("id", event.id);
    add("text", event.text);
    add("sound", event.sound.text);
    if (event.amount != 0) {
        report["amount"] = write_fields(event.amount);
    }
    return report;
}

Value widget_report(const ui::Widget& widget) {
    const ui::Rect& rect = widget.rect;
    const glm::ivec2 from{glm::round(Vec2{rect.x, rect.y})};
    const glm::ivec2 size = glm::ivec2{glm::round(Vec2{rect.right(), rect.bottom()})} - from;
    return object_of({{"label", widget.label},
                      {"id", widget.id},
                      {"value", widget.value},
                      {"rect", std::vector{from.x, from.y, size.x, size.y}},
                      {"focused", widget.focused},
                      {"enabled", widget.enabled},
                      {"pressable", widget.pressable}});
}

std::optional<double> number_in(std::string_view text) {
    return parse_number(text, std::numeric_limits<double>::lowest(),
                        std::numeric_limits<double>::max());
}

/// Numbers compare by size. Anything else compares as it prints, and only for equality.
bool holds(const Value& actual, std::string_view comparison, const std::string& wanted) {
    const auto* text = actual.as<std::string>();
    const std::string shown = text != nullptr ? *text : to_json(actual);
    const std::optional<double> left = text != nullptr ? std::nullopt : number_in(shown);
    const std::optional<double> right = number_in(wanted);
    if (left && !right) {
        throw Failure{fmt::format("cannot compare the number {} with '{}'", shown, wanted)};
    }
    if (comparison == "==" || comparison == "!=") {
        return (left ? left == right : shown == wanted) == (comparison == "==");
    }
    if (!left) {
        throw Failure{fmt::format("{} compares numbers, not {}", comparison, actual.kind_name())};
    }
    return (comparison.ends_with('=') && left == right) ||
           (comparison.starts_with('<') ? left < right : left > right);
}

} // namespace

void Interpreter::await_editor() {
    if (loop_.editing()) {
        loop_.editor().catch_up();
    }
}

void Interpreter::state(Words& words) {
    words.end();
    await_editor();
    print(out_, state_of(loop_));
}

void Interpreter::events(Words& words) {
    words.end();
    print(out_, list_of(std::exchange(happenings_, {}), [](const Happening& happening) {
              if (!happening.action) {
                  return event_report(happening.event);
              }
              return object_of({{"tick", happening.event.tick},
                                {"kind", "action"},
                                {"actor", ""},
                                {"id", row_of(*happening.action).id}});
          }));
}

void Interpreter::ui(Words& words) {
    words.end();
    await_editor();
    loop_.lay_out();
    print(out_, list_of(loop_.widgets(), widget_report));
}

void Interpreter::hint(Words& words) {
    print(out_, object_of({{"text", loop_.hints().expand(words.rest("a template"))}}));
}

void Interpreter::screenshot(Words& words) {
    const std::string file = words.word("a file");
    words.end();
    await_editor();
    loop_.lay_out();
    or_fail(display().screenshot(loop_, file));
}

void Interpreter::expect(Words& words) {
    const std::string pointer = words.word("a pointer such as /party/members/0/hp");
    const std::string comparison = words.one_of({"==", "!=", "<", "<=", ">", ">="});
    const std::string wanted = words.word("a value");
    words.end();
    if (pointer.starts_with("/editor/problems")) {
        await_editor();
    }
    const Value all = state_of(loop_);
    const Value* actual = pointer.starts_with('/') ? all.follow(pointer.substr(1)) : nullptr;
    if (actual == nullptr) {
        throw Failure{fmt::format("the state has nothing at {}", pointer)};
    }
    if (!holds(*actual, comparison, wanted)) {
        throw Failure{fmt::format("expected {} {} {}, but it is {}", pointer, comparison, wanted,
                                  to_json(*actual))};
    }
}

} // namespace blobber::script
