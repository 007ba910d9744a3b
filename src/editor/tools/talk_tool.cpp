// The dialogue editor: a person's topics as a tree, each to the right of the one that it follows.
#include "content/story.h"
#include "editor/tools/story_board.h"
#include "editor/tools/tools.h"

namespace blobber::editor {
namespace {

/// As many whole words as suit a card.
std::string opening_of(const std::string& speech) {
    constexpr std::size_t LONGEST = 90;
    const std::size_t cut = speech.size() > LONGEST ? speech.rfind(' ', LONGEST) : speech.npos;
    return cut != speech.npos ? speech.substr(0, cut) + "…" : speech;
}

class TalkTool : public StoryBoard {
public:
    explicit TalkTool(Desk& at) : StoryBoard{at, "people", "topics"} {}

    [[nodiscard]] std::string_view title() const override { return "People"; }

    /// Before them, wherever they first stand.
    [[nodiscard]] std::optional<TestRun> test_run() override {
        std::optional<TestRun> run;
        desk().catalogue.for_each("levels", [&](const std::string& id, const Value& level, bool) {
            for (const auto& [name, fixture, unused] : entries_of(member(level, "fixtures"))) {
                if (!run && text_at(fixture, "person") == chosen().id) {
                    const auto yaw = static_cast<float>(number_of(member(fixture, "yaw")));
                    const Vec3 at = point_of(member(fixture, "at"));
                    run = {{id}, Viewpoint{at + at_height(heading(yaw) * 1.5F, 0), yaw + 180}};
                }
            }
        });
        return run;
    }

private:
    [[nodiscard]] const Value::List& topics() const {
        return items_of(member(*desk().open(chosen().whole()), "topics"));
    }

    void show_actions() override {
        Kit& kit = desk().kit;
        Value topic = desk().starters.get("parts", "topic");
        if (kit.button({.label = "Add a topic", .help = "One that is offered from the start."})) {
            insert_part(topics().size(), topic, "topic");
        }
        ImGui::SameLine();
        if (kit.button({.label = "Add a reply",
                        .help = "One that is offered once the chosen topic has been asked.",
                        .enabled = part_index().has_value()})) {
            set_field(part_schema(), topic, "after", member(topics().at(*part_index()), "id"));
            insert_part(topics().size(), topic, "reply");
        }
        ImGui::SameLine();
        if (const auto after =
                menu_button(kit, {.label = "Make it follow…", .enabled = part_index().has_value()},
                            {[this] { return earlier_topics(); }})) {
            Value& moved = *desk().open(chosen());
            set_field(part_schema(), moved, "after", {*after});
            if (after->empty()) {
                remove_at(moved, {"after"});
            }
            desk().changed(chosen());
        }
    }

    [[nodiscard]] Options earlier_topics() const {
        Options options{{"", "The greeting"}};
        for (const Value& topic : std::span{topics()}.first(part_index().value_or(0))) {
            options.push_back({text_at(topic, "id"), text_at(topic, "ask")});
        }
        return options;
    }

    void close_gap(Value::List& parts, std::size_t index) override {
        const Value gone = parts[index];
        for (Value& topic : parts) {
            if (text_at(topic, "after") == text_at(gone, "id")) {
                gone.find("after") ? void(topic["after"] = member(gone, "after"))
                                   : remove_at(topic, {"after"});
            }
        }
    }

    /// The topic that it follows; none for one that hangs from the greeting.
    [[nodiscard]] std::optional<std::size_t> parent_of(std::size_t index) const {
        const std::string& after = text_at(topics()[index], "after");
        for (std::size_t earlier = 0; earlier < index && !after.empty(); ++earlier) {
            if (text_at(topics()[earlier], "id") == after) {
                return earlier;
            }
        }
        return std::nullopt;
    }

    void add_replies(Board& shown, std::optional<std::size_t> to, std::size_t from_card) {
        for (std::size_t index = 0; index < topics().size(); ++index) {
            if (parent_of(index) != to) {
                continue;
            }
            const Value& topic = topics()[index];
            const Address address = part_address(index);
            Card card{.tag = {.label = in_words(text_at(topic, "id")),
                              .id = text_of(address.path),
                              .lit = address == chosen()},
                      .lines = {{"“" + text_at(topic, "ask") + "”", colour::FOCUSED, Size::Body},
                                {opening_of(text_at(topic, "answer")), colour::MUTED}},
                      .column = shown.graph.cards[from_card].column + 1,
                      .beside = from_card,
                      .faulty = desk().is_faulty(address)};
            add_lines(card, part_schema(), topic, "when", "If  ", colour::MAGIC);
            add_lines(card, part_schema(), topic, "needs", "Needs  ", colour::MAGIC);
            add_lines(card, part_schema(), topic, "effects", "Then  ", colour::HEALING);
            if (same(member(topic, "choice"), {true})) {
                card.lines.push_back({"Only one reply can be taken.", colour::FLAME});
            }
            const std::size_t added = shown.add(std::move(card), address);
            shown.graph.arrows.emplace_back(from_card, added);
            add_replies(shown, index, added);
        }
    }

    [[nodiscard]] Board board(const Value& person) override {
        Board shown{{.widths = {130, 200}}};
        Card greeting{.tag = {.label = "Greeting", .lit = chosen().path.empty()},
                      .picture = desk().catalogue.option("people", chosen().id).picture};
        const Value::List& greetings = items_of(member(person, "greetings"));
        if (!greetings.empty()) {
            greeting.lines.push_back({opening_of(text_at(greetings.back(), "text"))});
        }
        if (greetings.size() > 1) {
            greeting.lines.push_back(
                {"Or one of " + std::to_string(greetings.size() - 1) + " more, as the story goes.",
                 colour::MAGIC});
        }
        add_replies(shown, std::nullopt, shown.add(std::move(greeting), chosen().whole()));
        return shown;
    }
};

} // namespace

std::unique_ptr<Tool> talk_tool(Desk& desk) {
    return std::make_unique<TalkTool>(desk);
}

} // namespace blobber::editor
