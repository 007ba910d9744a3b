// The rebinding screens: every action with its bindings, and the bindings of one.
#include "base/text.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

#include <fmt/format.h>

#include <array>

namespace blobber::ui {
namespace {

constexpr float GAP = 12;
constexpr float NOTICE_HEIGHT = 40;
constexpr float NAME_WIDTH = 270;
constexpr float KEYS_WIDTH = 380;
constexpr float CAPTURE_SECONDS = 5;
constexpr TextStyle NOTICE = text::SMALL.sized(19).tinted(tint::GOLD);
constexpr TextStyle ASIDE = text::SMALL.sized(18).tinted(tint::MUTED).aligned(Align::Left);

constexpr std::array<std::string_view, 3> GROUPS{"In the world", "In menus", "Anywhere"};

int group_of(Context context) {
    if (context == Context::World) {
        return 0;
    }
    return context == Context::Anywhere ? 2 : 1;
}

/// "[Space] [X] [Y]"
std::string caps_of(const Stage& stage, Action action) {
    std::vector<std::string> caps;
    for (const Binding& binding : stage.settings.bindings.of(action)) {
        caps.push_back('[' + binding.label(stage.canvas.hints().style) + ']');
    }
    return fmt::format("{}", fmt::join(caps, " "));
}

/// Names the actions that lost a binding, or says why nothing changed.
std::string outcome(const Bindings& now, const Result<std::vector<Action>>& lost,
                    std::string_view done) {
    if (!lost) {
        return "Not changed: " + lost.error() + '.';
    }
    std::vector<std::string> names;
    for (const Action action : *lost) {
        names.push_back(fmt::format("{}{}", row_of(action).name,
                                    now.of(action).empty() ? " (now unbound)" : ""));
    }
    return names.empty() ? std::string(done)
                         : fmt::format("{} Taken from: {}.", done, fmt::join(names, ", "));
}

std::string reset(Bindings& bindings, Action action) {
    const auto lost = bindings.reset(action);
    return outcome(bindings, lost, fmt::format("{} is reset.", row_of(action).name));
}

/// Only on the device in use, so that a slip on one leaves the other working.
std::string clear(Stage& stage, Action action) {
    const Device device = stage.canvas.hints().device;
    stage.settings.bindings.clear(action, device);
    const ActionRow& row = row_of(action);
    return fmt::format("{} {} on the {}.", row.name,
                       row.has(trait::ESSENTIAL) ? "must keep one binding" : "is cleared",
                       device == Device::Pad ? "gamepad" : "keyboard and mouse");
}

class Controls : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "controls"; }
    [[nodiscard]] Needs needs() const override { return {.hides_party = true}; }

    void build(Stage& stage) override {
        constexpr float SEARCH_HEIGHT = 36;
        constexpr float OTHERS =
            TABS_HEIGHT + SEARCH_HEIGHT + 2 * GAP + NOTICE_HEIGHT + BUTTON_HEIGHT;
        Canvas& canvas = stage.canvas;
        Form& form = stage.form;
        veil(canvas);
        const float height = list_height(canvas, OTHERS, 14);
        Rect room = titled_panel(canvas, "Controls", {880, height + OTHERS});
        if (form.tabs(room.cut_top(TABS_HEIGHT), GROUPS, tab_)) {
            first_ = 0;
            sought_.clear();
        }
        Rect head = room.cut_top(SEARCH_HEIGHT + 2 * GAP).inset(0, GAP);
        // The list comes first, so that the focus begins in it.
        show_actions(stage, room.cut_top(height));
        text_field(stage, head.cut_left(NAME_WIDTH).inset(8, 0).moved({-12, 0}), {"Search"},
                   sought_);
        const TextStyle heading = text::LABEL.sized(19).tinted(tint::MUTED).aligned(Align::Left);
        canvas.text(head.cut_left(KEYS_WIDTH), "Keyboard and mouse", heading);
        canvas.text(head, "Gamepad", heading);
        canvas.text(room.cut_top(NOTICE_HEIGHT), notice_, NOTICE);

        room = room.narrowed(400);
        if (form.button(room.cut_left(190), {"Reset all"})) {
            stage.open =
                confirm_screen({"Reset every binding?",
                                "Every key and button goes back to how it began.", "Reset"},
                               [](Stage& answered) { answered.settings.bindings.reset_all(); });
        }
        stage.close = form.button(room.cut_right(190), {"Back"}) || form.back();
        if (stage.open) {
            notice_.clear();
        }
        if (!sought_.empty()) {
            menu_prompts(canvas, true);
            return;
        }
        prompts(canvas, {{Action::MenuAccept, "Change"},
                         {Action::Erase, "Clear"},
                         {Action::Delete, "Reset"},
                         {Action::MenuBack, "Back"}});
    }

private:
    /// A search looks through every group, at names and at the labels of bindings.
    [[nodiscard]] bool listed(const Stage& stage, const ActionRow& row) const {
        if (sought_.empty()) {
            return group_of(row.context) == tab_;
        }
        const std::string words = fmt::format("{} {}", row.name, caps_of(stage, row.action));
        return lower_case(words).find(lower_case(sought_)) != std::string::npos;
    }

    void show_actions(Stage& stage, Rect place) {
        std::vector<Action> actions;
        std::vector<std::string> ids;
        for (const ActionRow& row : action_table()) {
            if (listed(stage, row)) {
                actions.push_back(row.action);
                ids.emplace_back(row.id);
            }
        }
        stage.form.list(place, ids, first_,
                        [&](int index, Rect rect) { show_action(stage, rect, actions.at(index)); });
        if (actions.empty()) {
            stage.canvas.text(place, "No action has that name or that key.",
                              text::BODY.tinted(tint::MUTED));
        }
    }

    void show_action(Stage& stage, Rect rect, Action action) {
        const ActionRow& row = row_of(action);
        Bindings& bindings = stage.settings.bindings;
        if (stage.form.row(rect, {row.name, caps_of(stage, action), row.id})) {
            stage.open = binding_screen(action);
        } else if (!sought_.empty()) {
            // No shortcuts: whoever has just left the search may think that they still type in it.
            stage.canvas.text(rect.inset(14, 0), GROUPS.at(group_of(row.context)),
                              ASIDE.sized(16).aligned(Align::Right));
        } else if (stage.form.focused() == row.id && stage.form.pressed(Action::Erase)) {
            notice_ = clear(stage, action);
        } else if (stage.form.focused() == row.id && stage.form.pressed(Action::Delete)) {
            notice_ = reset(bindings, action);
        }
        rect.cut_left(NAME_WIDTH);
        show_column(stage, rect.cut_left(KEYS_WIDTH), action, Device::Keyboard);
        show_column(stage, rect, action, Device::Pad);
    }

    static void show_column(Stage& stage, Rect rect, Action action, Device device) {
        std::vector<Binding> own = stage.settings.bindings.of(action);
        std::erase_if(own, [device](const Binding& one) { return one.control.device() != device; });
        binding_caps(stage.canvas, rect, own);
        if (own.empty()) {
            const bool on_wheel = Hints{&stage.settings.bindings, device}.bound(action);
            stage.canvas.letter(rect, on_wheel ? "on the wheel" : "—", ASIDE);
        }
    }

    int tab_{};
    int first_{};
    std::string sought_;
    std::string notice_;
};

class Rebinding : public Screen {
public:
    explicit Rebinding(Action action) : action_(action) {}

    [[nodiscard]] std::string_view name() const override {
        return capture_ ? "capture" : "binding";
    }
    [[nodiscard]] Needs needs() const override {
        return {.hides_party = true, .capture = capture_.has_value()};
    }

    void build(Stage& stage) override {
        veil(stage.canvas);
        if (capture_) {
            show_capture(stage, *capture_);
        } else {
            show_bindings(stage);
        }
    }

private:
    struct Capture {
        /// The screen's age when it ends.
        float until{};
        std::optional<Binding> replaced;
    };

    void show_bindings(Stage& stage) {
        constexpr float WIDTH = 600;
        constexpr float OTHERS = BUTTON_HEIGHT + GAP + 2 * NOTICE_HEIGHT + BUTTON_HEIGHT;
        Form& form = stage.form;
        Bindings& bindings = stage.settings.bindings;
        const float height = list_height(stage.canvas, OTHERS, 5);
        Rect room = titled_panel(stage.canvas, row_of(action_).name, {WIDTH, height + OTHERS});
        if (form.button(room.cut_top(BUTTON_HEIGHT).narrowed(300), {"Add a binding"})) {
            capture_ = {stage.age + CAPTURE_SECONDS};
        }
        room.cut_top(GAP);
        const std::vector<Binding> own = bindings.of(action_);
        std::vector<std::string> ids(own.size());
        std::ranges::transform(own, ids.begin(), &Binding::text);
        const Rect place = room.cut_top(height);
        form.list(place, ids, first_,
                  [&](int index, Rect rect) { show_binding(stage, rect, own.at(index)); });
        if (own.empty()) {
            stage.canvas.text(place, "Nothing is bound.", text::BODY.tinted(tint::MUTED));
        }
        Rect foot = room.cut_bottom(BUTTON_HEIGHT);
        const Passage notice(stage.canvas, notice_, NOTICE, WIDTH);
        notice.show(stage.canvas, room);
        if (form.button(foot.cut_left(190), {"Clear"})) {
            notice_ = clear(stage, action_);
        }
        stage.close = form.button(foot.cut_right(190), {"Back"}) || form.back();
        if (form.button(foot.narrowed(190), {"Reset"})) {
            notice_ = reset(bindings, action_);
        }
        menu_prompts(stage.canvas, true);
    }

    void show_binding(Stage& stage, Rect rect, Binding binding) {
        const std::string id = binding.text();
        const std::string label = binding.label(stage.canvas.hints().style);
        const Rect side = rect.cut_right(150).inset(4, 2);
        if (stage.form.row(rect, {"Replace", label, id})) {
            capture_ = {stage.age + CAPTURE_SECONDS, binding};
        }
        rect.cut_left(130);
        stage.canvas.letter(rect.cut_right(100),
                            binding.control.device() == Device::Pad ? "Gamepad" : "", ASIDE);
        binding_caps(stage.canvas, rect, {&binding, 1});
        const std::string removal = "remove " + id;
        if (stage.form.button(side, {.label = "Remove", .id = removal, .as_typed = true})) {
            const Result<> removed = stage.settings.bindings.remove(action_, binding);
            notice_ = removed ? label + " is removed." : "Not changed: " + removed.error() + '.';
        }
    }

    /// The first key that pauses, which only going back has reason to share.
    [[nodiscard]] std::optional<Binding> cancelling_key(const Bindings& bindings) const {
        return action_ == Action::MenuBack ? std::nullopt
                                           : first_on(Device::Keyboard, bindings.of(Action::Pause));
    }

    void show_capture(Stage& stage, Capture capture) {
        Canvas& canvas = stage.canvas;
        const float left = capture.until - stage.age;
        Rect room = titled_panel(canvas, row_of(action_).name, {600, 130});
        canvas.text(room.cut_top(52), "Press a key, a chord or a button, or push a stick.",
                    text::BODY.sized(25));
        gauge(canvas, room.cut_top(34).inset(90, 11),
              {ramp(left, 0, CAPTURE_SECONDS), tint::FLAME});
        const std::optional<Binding> way_out = cancelling_key(stage.settings.bindings);
        canvas.text(room,
                    fmt::format("Wait {:.0f} s{} to leave it as it is.", std::ceil(left),
                                way_out ? ", or press " + way_out->label() + ',' : ""),
                    ASIDE.aligned(Align::Centre));
        if (stage.input.has(Action::MenuBack) || (way_out && stage.input.captured == way_out)) {
            notice_ = "Nothing was changed.";
        } else if (stage.input.captured) {
            take(stage, *stage.input.captured, capture.replaced);
        } else if (left <= 0) {
            notice_ = "Nothing was pressed.";
        } else {
            return;
        }
        capture_.reset();
        stage.stale = true;
    }

    void take(Stage& stage, Binding binding, std::optional<Binding> replaced) {
        Bindings changed = stage.settings.bindings;
        Result<std::vector<Action>> lost = changed.add(action_, binding);
        if (lost && replaced && *replaced != binding) {
            if (const Result<> removed = changed.remove(action_, *replaced); !removed) {
                lost = failure(removed.error());
            }
        }
        notice_ = outcome(changed, lost, binding.label(stage.canvas.hints().style) + " is bound.");
        if (lost) {
            stage.settings.bindings = changed;
        }
        stage.requests.emplace_back(request::Sound{{lost ? "ui-press" : "refuse"}});
    }

    Action action_;
    std::optional<Capture> capture_;
    int first_{};
    std::string notice_;
};

} // namespace

std::unique_ptr<Screen> controls_screen() {
    return std::make_unique<Controls>();
}

std::unique_ptr<Screen> binding_screen(Action action) {
    return std::make_unique<Rebinding>(action);
}

} // namespace blobber::ui
