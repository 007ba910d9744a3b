// The tools that are a form and little else.
#include "content/content_files.h"
#include "content/loading.h"
#include "editor/schema/mentions.h"
#include "editor/tools/shelf.h"
#include "editor/tools/tools.h"

namespace blobber::editor {
namespace {

constexpr float WIDEST_FORM = 720;
constexpr float PORTRAIT = 128;

class FormTool : public Tool {
public:
    explicit FormTool(Desk& desk) : desk_{desk} {}

    [[nodiscard]] std::string_view title() const override { return "Content"; }
    [[nodiscard]] bool edits(std::string_view kind) const override { return kind != MANIFEST_KIND; }
    void go_to(const Problem& problem) override {
        const Address& address = *problem.about;
        chosen_ = address.whole();
        desk_.kit.want(text_of(address.path));
    }

    void show(Rect area) override {
        show_shelf(area.cut_left(SHELF_WIDTH));
        keep_chosen(desk_, chosen_);
        {
            const Panel panel{"form", area.cut_left(std::min(area.width, WIDEST_FORM)),
                              chosen_.kind + chosen_.id};
            show_title(desk_, chosen_);
            desk_.edit(desk_.form(chosen_), *schema_for(chosen_.kind), chosen_);
        }
        const Panel panel{"uses", area, chosen_.kind + chosen_.id};
        if (!is_single(chosen_.kind)) {
            show_uses();
        }
    }

private:
    void show_uses() {
        Kit& kit = desk_.kit;
        if (const Option option = desk_.catalogue.option(chosen_.kind, chosen_.id);
            !option.picture.empty()) {
            ImGui::Dummy({Kit::room(REST), PORTRAIT + ROW});
            kit.picture(Rect::around(Kit::last_rect().centre(), Vec2{PORTRAIT}), option.picture);
        }
        // The search goes through everything, so it waits for a drag or a word to end.
        const std::pair now{desk_.workspace.revision(), chosen_};
        if ((!ImGui::IsAnyItemActive() || searched_for_.second != chosen_) &&
            std::exchange(searched_for_, now) != now) {
            mentions_ = mentions_of(desk_.catalogue, chosen_);
        }
        kit.heading("Used by");
        for (const Address& user : mentions_) {
            const Option option = desk_.catalogue.option(user.kind, user.id);
            if (kit.row({option.name, user.kind + '/' + user.id, "Click to go to it.", REST},
                        option.picture, one_of_kind(user.kind))) {
                desk_.destination = {user};
            }
        }
        if (mentions_.empty()) {
            kit.note("No level and no other entry names it.");
        }
    }

    void show_shelf(Rect rect) {
        const Panel panel{"shelf", rect, chosen_.kind};
        const auto kinds = [] {
            Options options{{"items"}, {"monsters"}, {"spells"}, {"loot"}};
            std::vector<std::string_view> all = content_kinds();
            all.insert(all.end(), {"rules", "aliases"});
            for (const std::string_view kind : all) {
                const bool elsewhere = kind == LevelId::KIND || kind == QuestId::KIND ||
                                       kind == PersonId::KIND || kind == ClassId::KIND ||
                                       kind == SkillId::KIND;
                if (!elsewhere && std::ranges::count(options, kind, &Option::id) == 0) {
                    options.push_back({std::string{kind}});
                }
            }
            for (Option& option : options) {
                option.name = in_words(option.id);
            }
            return options;
        };
        if (const auto kind = picker(desk_.kit, {.label = "Kind", .width = REST, .lit = true},
                                     {chosen_.kind, in_words(chosen_.kind)}, {kinds})) {
            chosen_ = {*kind};
            shelf_ = {};
        }
        if (!is_single(chosen_.kind)) {
            shelf_.show(desk_, chosen_);
        }
    }

    Desk& desk_;
    Shelf shelf_;
    Address chosen_{"items"};
    std::vector<Address> mentions_;
    std::pair<int, Address> searched_for_;
};

class ManifestTool : public Tool {
public:
    explicit ManifestTool(Desk& desk) : desk_{desk} {}

    [[nodiscard]] std::string_view title() const override { return "Mod"; }
    [[nodiscard]] bool edits(std::string_view kind) const override { return kind == MANIFEST_KIND; }
    void go_to(const Problem& problem) override {
        const Address& address = *problem.about;
        desk_.kit.want(text_of(address.path));
    }
    [[nodiscard]] std::optional<TestRun> test_run() override {
        const std::string& start = text_at(*desk_.open(address_), "start");
        return start.empty() ? std::nullopt : std::optional{TestRun{{start}}};
    }

    void show(Rect area) override {
        Kit& kit = desk_.kit;
        {
            const Panel panel{"form", area.cut_left(std::min(area.width, WIDEST_FORM))};
            kit.heading("About this mod");
            kit.note("With a start, New game offers it beside the campaign, by this name and "
                     "description.");
            desk_.edit(desk_.form(address_), *schema_for(MANIFEST_KIND), address_);
        }
        const Panel panel{"files", area};
        kit.heading("Its files");
        kit.note(desk_.workspace.folder().string());
        for (const auto& [name, document] : desk_.workspace.documents()) {
            if (!document.stored.trouble.empty()) {
                kit.text(document.stored.trouble, colour::HARM);
            } else if (document.unsaved || document.stored.bytes) {
                kit.text(name + (document.unsaved ? " (not saved)" : ""),
                         document.unsaved ? colour::GOLD : colour::BONE);
            }
        }
    }

private:
    Desk& desk_;
    Address address_{std::string{MANIFEST_KIND}};
};

} // namespace

std::unique_ptr<Tool> form_tool(Desk& desk) {
    return std::make_unique<FormTool>(desk);
}

std::unique_ptr<Tool> manifest_tool(Desk& desk) {
    return std::make_unique<ManifestTool>(desk);
}

} // namespace blobber::editor
