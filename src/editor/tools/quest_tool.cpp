// The quest builder: a chain of stages, and beside each the talk and the things that pass it.
#include "editor/tools/causes.h"
#include "editor/tools/story_board.h"
#include "editor/tools/tools.h"

namespace blobber::editor {
namespace {

class QuestTool : public StoryBoard {
public:
    explicit QuestTool(Desk& at) : StoryBoard{at, "quests", "stages"} {}

    [[nodiscard]] std::string_view title() const override { return "Quests"; }

    [[nodiscard]] std::optional<TestRun> test_run() override {
        const Value* stage = desk().catalogue.find(part_address(part_index().value_or(0)));
        if (stage == nullptr) {
            return std::nullopt;
        }
        return TestRun{.quest = {chosen().id}, .stage = text_at(*stage, "id")};
    }

private:
    void show_actions() override {
        Kit& kit = desk().kit;
        const Value::List& stages = items_of(member(*desk().open(chosen().whole()), "stages"));
        if (kit.button({.label = "Add a stage", .help = "After the one that is chosen."})) {
            const std::size_t index = part_index() ? *part_index() + 1 : stages.size();
            Value stage = desk().starters.get("parts", "stage");
            const std::string where = index > 0 ? text_at(stages[index - 1], "where") : "";
            stage["where"] = {where.substr(0, where.find('/'))};
            insert_part(index, std::move(stage), "stage-" + std::to_string(stages.size() + 1));
        }
        ImGui::SameLine();
        if (kit.button({.label = "Play from this stage",
                        .help = "As if all before it had been done. F6 does the same."})) {
            desk().test_run = test_run();
        }
    }

    /// In the chain, under the last. What would meet its conditions goes to its left.
    void add_step(Board& shown, Card card, const Address& address, const Value& conditions) {
        card.column = 1;
        card.tag.lit = address == chosen();
        const std::optional<std::size_t> before = last_step_;
        last_step_ = shown.add(std::move(card), address);
        if (before) {
            shown.graph.arrows.emplace_back(*before, *last_step_);
        }
        for (const Value& condition : items_of(conditions)) {
            for (const Cause& cause : causes_of(desk().catalogue, condition)) {
                const std::string id = "cause " + std::to_string(shown.leads.size());
                const Card beside{.tag = {cause.title, id, "Click to go to it."},
                                  .lines = {{cause.words, colour::MUTED}},
                                  .picture = cause.picture,
                                  .beside = last_step_};
                shown.graph.arrows.emplace_back(shown.add(beside, cause.address), *last_step_);
            }
        }
    }

    Board lay_out(const Value& quest) {
        Board shown{{.widths = {190, 370}}};
        last_step_.reset();
        Card begins{.tag = {"Begins"}};
        add_lines(begins, *schema_for("quests"), quest, "begins", "When  ", colour::MAGIC);
        add_step(shown, begins, chosen().whole(), member(quest, "begins"));
        const Value::List& stages = items_of(member(quest, "stages"));
        for (std::size_t index = 0; index < stages.size(); ++index) {
            const Value& stage = stages[index];
            const Address address = part_address(index);
            Card card{.tag = {in_words(text_at(stage, "id")), text_of(address.path)},
                      .lines = {{text_at(stage, "text"), colour::BONE, Size::Body}}};
            add_lines(card, part_schema(), stage, "when", "Only if  ", colour::MUTED);
            add_lines(card, part_schema(), stage, "until", "Until  ", colour::MAGIC);
            if (items_of(member(stage, "until")).empty()) {
                card.lines.push_back(
                    {"It waits for nothing, so it is passed at once.", colour::FLAME});
            }
            add_lines(card, part_schema(), stage, "effects", "Then  ", colour::HEALING);
            add_step(shown, std::move(card), address, member(stage, "until"));
        }
        add_step(shown, {.tag = {"Done"}, .lines = {{text_at(quest, "ending")}}}, chosen().whole(),
                 {});
        return shown;
    }

    /// The search for causes goes through every level, so it is made only after a change.
    [[nodiscard]] Board board(const Value& quest) override {
        const std::pair now{desk().workspace.revision(), chosen()};
        if (std::exchange(laid_out_for_, now) != now) {
            board_ = lay_out(quest);
        }
        for (std::size_t card = 0; card < board_.leads.size(); ++card) {
            const Address& lead = board_.leads[card];
            board_.graph.cards[card].faulty = !lead.path.empty() && desk().is_faulty(lead);
        }
        return board_;
    }

    Board board_;
    std::pair<int, Address> laid_out_for_;
    std::optional<std::size_t> last_step_;
};

} // namespace

std::unique_ptr<Tool> quest_tool(Desk& desk) {
    return std::make_unique<QuestTool>(desk);
}

} // namespace blobber::editor
