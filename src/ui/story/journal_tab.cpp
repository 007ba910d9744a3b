// The journal: every quest that has begun, and the page of the one that has the focus.
#include "content/places.h"
#include "sim/story/quests.h"
#include "ui/kit/icon_row.h"
#include "ui/kit/line_row.h"
#include "ui/kit/prose.h"
#include "ui/party/party_screens.h"
#include "ui/party/surround.h"
#include "ui/party/tab.h"
#include "ui/story/following.h"

#include <fmt/format.h>

#include <ranges>

namespace blobber::ui {
namespace {

constexpr float INDEX_WIDTH = 400;
constexpr Vec2 LEAF_BORDER{54, 40};
constexpr TextStyle ENTRY = text::WRITING.sized(23).aligned(Align::Left);
constexpr TextStyle RUBRIC{.size = 20,
                           .tint = Tint::of(0x8A2A14),
                           .align = Align::Left,
                           .small_caps = true,
                           .rimmed = false};
constexpr TextStyle OLD_ENTRY = ENTRY.sized(19).tinted(Tint::of(0x5C4428));

/// The open ones, and then those that are done, the latest first.
std::vector<QuestId> quests_in_order(const World& world, const Content& content) {
    std::vector<QuestId> done;
    for (const auto& [id, state] : world.quests) {
        if (state.done()) {
            done.push_back(id);
        }
    }
    std::ranges::stable_sort(done, std::greater{},
                             [&world](const QuestId& id) { return world.quests.at(id).since; });
    std::vector<QuestId> all = open_quests(world, content);
    all.insert(all.end(), done.begin(), done.end());
    return all;
}

/// Empty if the stage names no place.
std::string level_name_of(const Content& content, const QuestStage& stage) {
    return stage.where.empty() ? "" : content.levels.at(split(content, stage.where).level).name;
}

LineRow row_of_quest(const Page& page, const QuestId& id, bool followed) {
    const Quest& quest = page.content.quests.at(id);
    const QuestStage* stage = stage_of(page.world, page.content, id);
    if (stage == nullptr) {
        return {"quest " + id.text, quest.name, "Done", "✓", true};
    }
    std::vector<std::string> notes{followed ? "Followed" : "", quest.main ? "Main quest" : "",
                                   level_name_of(page.content, *stage)};
    std::erase(notes, "");
    return {.id = "quest " + id.text,
            .label = quest.name,
            .caption = fmt::format("{}", fmt::join(notes, " · ")),
            .sign = followed ? "➤" : "◇",
            .caption_tint = followed ? tint::GOLD : tint::MUTED};
}

void write_quest(Prose& leaf, const Page& page, const QuestId& id) {
    const Quest& quest = page.content.quests.at(id);
    leaf.add(quest.name, RUBRIC.sized(34).tinted(tint::INK));
    if (const QuestStage* stage = stage_of(page.world, page.content, id)) {
        leaf.add("Now", RUBRIC, 10);
        leaf.add(stage->text, ENTRY);
        if (const std::string where = level_name_of(page.content, *stage); !where.empty()) {
            leaf.add("Where: " + where, OLD_ENTRY, 4);
        }
    } else {
        leaf.add("Done", RUBRIC, 10);
        leaf.add(quest.ending, ENTRY);
    }
    const std::vector<std::string>& passed = page.world.quests.at(id).passed;
    leaf.add(passed.empty() ? "" : "Behind you", RUBRIC, 18);
    for (const std::string& step : std::views::reverse(passed)) {
        leaf.add("✓ " + std::ranges::find(quest.stages, step, &QuestStage::id)->text, OLD_ENTRY, 4);
    }
}

class JournalTab final : public Tab {
public:
    explicit JournalTab(PartyMemory& memory) : memory_(&memory) {}

    [[nodiscard]] bool shows_members() const override { return false; }

    void build(Page& page) override {
        Canvas& canvas = page.stage.canvas;
        Rect sheet = page.room;
        show_index(page, sheet.cut_left(INDEX_WIDTH));
        sheet.cut_left(PANE_GAP);
        canvas.skin(sheet, skin::PARCHMENT, tint::WHITE.shaded(0.9F));
        const Rect room = sheet.inset(LEAF_BORDER.x, LEAF_BORDER.y);
        if (open_.empty()) {
            canvas.text(room, "Nothing is written here yet. Talk to whoever you meet.",
                        text::WRITING);
            return;
        }
        Prose leaf(canvas, room.width);
        write_quest(leaf, page, open_);
        page.stage.form.begin_pane();
        leaf.show(page.stage.form, room, leaf_);
    }

private:
    void show_index(Page& page, Rect column) {
        const std::vector<QuestId> quests = quests_in_order(page.world, page.content);
        const QuestId followed = followed_quest(page.world, page.content, memory_->followed);
        std::vector<LineRow> rows;
        std::ranges::transform(quests, std::back_inserter(rows), [&](const QuestId& id) {
            return row_of_quest(page, id, id == followed);
        });
        const auto done = std::ranges::count(rows, true, &LineRow::dim);
        column_heading(page.stage.canvas, column, "Quests",
                       fmt::format("{} open, {} done", std::ssize(rows) - done, done));
        if (open_.empty() && !quests.empty()) {
            open_ = quests.front();
        }
        line_rows(page.stage.canvas, page.stage.form, column.inset(4), rows, first_,
                  [&](std::size_t at, bool pressed) { touch(page, quests.at(at), pressed); });
    }

    void touch(Page& page, const QuestId& id, bool pressed) {
        if (std::exchange(open_, id) != id) {
            leaf_ = 0;
        }
        if (page.world.quests.at(id).done()) {
            return;
        }
        page.prompts.push_back({Action::MenuAccept, "Follow"});
        if (pressed) {
            memory_->followed = id;
            page.notice = {"The map and the compass now follow this quest."};
        }
    }

    PartyMemory* memory_;
    /// Whose page is shown.
    QuestId open_;
    int first_{};
    int leaf_{};
};

} // namespace

std::unique_ptr<Tab> journal_tab(PartyMemory& memory) {
    return std::make_unique<JournalTab>(memory);
}

} // namespace blobber::ui
