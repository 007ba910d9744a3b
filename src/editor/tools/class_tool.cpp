// Classes and skills, with what each step costs in experience plotted.
#include "base/field_reader.h"
#include "editor/kit/plot.h"
#include "editor/schema/wording.h"
#include "editor/tools/shelf.h"
#include "editor/tools/tools.h"

#include <numeric>

namespace blobber::editor {
namespace {

constexpr float NAME_WIDTH = 150;
constexpr float PLOT_SHARE = 0.44F;
constexpr float CROSS_WIDTH = 18;

struct Column {
    std::string_view title;
    Path path;
};
const std::array<Column, 4> COLUMNS{{{"Starts at", {"start"}},
                                     {"Up to", {"most"}},
                                     {"First costs", {"cost", "first"}},
                                     {"Then more by", {"cost", "growth"}}}};

/// By the rules' own sums. `table` is `attributes` or `skills`.
Series costs_of(const Value& given, std::string_view table, bool summed) {
    Aptitude aptitude;
    Findings ignored;
    read_fields(given, {}, aptitude, ignored);
    Series series{.first = aptitude.start + 1};
    for (int rank = aptitude.start; rank < aptitude.most; ++rank) {
        series.values.push_back(
            aptitude.cost.cost(table == SkillId::KIND ? rank : rank - aptitude.start));
    }
    if (summed) {
        std::partial_sum(series.values.begin(), series.values.end(), series.values.begin());
    }
    return series;
}

class ClassTool : public Tool {
public:
    explicit ClassTool(Desk& desk) : desk_{desk}, kit_{desk.kit} {}

    [[nodiscard]] std::string_view title() const override { return "Classes"; }
    [[nodiscard]] bool edits(std::string_view kind) const override {
        return kind == ClassId::KIND || kind == SkillId::KIND;
    }
    void go_to(const Problem& problem) override {
        const Address& address = *problem.about;
        chosen_ = address.whole();
        kit_.want(text_of(address.path));
    }

    void show(Rect area) override {
        {
            const Panel panel{"shelf", area.cut_left(SHELF_WIDTH), chosen_.kind};
            const std::array<Tag, 2> kinds{
                {{.label = "Classes", .id = "classes", .lit = is_class()},
                 {.label = "Skills", .id = "skills", .lit = !is_class()}}};
            if (const auto kind = kit_.buttons(kinds, 2)) {
                chosen_ = {kinds.at(*kind).id};
            }
            shelf_.show(desk_, chosen_);
        }
        keep_chosen(desk_, chosen_);
        const Rect inspector = area.cut_right(INSPECTOR_WIDTH);
        show_curves(area.cut_top(area.height * PLOT_SHARE));
        show_aptitudes(area);
        const Panel panel{"inspector", inspector, chosen_.kind + chosen_.id};
        show_title(desk_, chosen_);
        desk_.edit(desk_.form(chosen_).without({"attributes", "skills"}), *schema_for(chosen_.kind),
                   chosen_);
    }

private:
    struct Line {
        /// Of the aptitude, in its class.
        Address address;
        Option shown;
    };

    [[nodiscard]] bool is_class() const { return chosen_.kind == ClassId::KIND; }

    /// A class's aptitudes, or each class's for a skill.
    [[nodiscard]] std::vector<Line> lines() const {
        std::vector<Line> all;
        desk_.catalogue.for_each("classes", [&](const std::string& id, const Value& calling, bool) {
            for (const std::string table : {"attributes", "skills"}) {
                for (const Entry& entry : entries_of(member(calling, table))) {
                    const Address address{"classes", id, {table, entry.key}};
                    if (is_class() && id == chosen_.id) {
                        all.push_back({address, desk_.catalogue.option(table, entry.key)});
                    } else if (Address{table, entry.key} == chosen_) {
                        all.push_back({address, desk_.catalogue.option("classes", id)});
                    }
                }
            }
        });
        return all;
    }

    void show_curves(Rect rect) {
        const Panel panel{"curves", rect, {}, ImGuiWindowFlags_NoScrollbar};
        const std::vector<Line> all = lines();
        if (!all.empty() && std::ranges::count(all, curve_, &Line::address) == 0) {
            curve_ = all.front().address;
        }
        std::vector<Series> curves;
        for (const Line& line : all) {
            if (line.address.path.front() == curve_.path.front()) {
                curves.push_back(
                    costs_of(*desk_.catalogue.find(line.address), curve_.path.front(), summed_));
                curves.back().name = line.shown.name;
                curves.back().chosen = line.address == curve_;
            }
        }
        const std::array<Tag, 2> views{{{.label = "Each step", .lit = !summed_},
                                        {.label = "All steps so far", .lit = summed_}}};
        summed_ = kit_.buttons(views, 2).value_or(summed_) == 1;
        const bool ranks = all.empty() || curve_.path.front() == SkillId::KIND;
        show_plot(kit_, {"Experience"}, ImGui::GetContentRegionAvail().y, curves,
                  ranks ? "Rank" : "Points");
    }

    void show_line(const Line& line, float width) {
        const Address& address = line.address;
        const std::string id = is_class() ? text_of(address.path) : address.id;
        if (kit_.row({line.shown.name, id, line.shown.note, NAME_WIDTH, address == curve_},
                     line.shown.picture)) {
            curve_ = address;
        }
        if (desk_.is_faulty(address)) {
            kit_.letter(Kit::last_rect(), "●", colour::HARM, Size::Small, 1);
        }
        const Schema& aptitude = schema_for("classes")->part("skills")->parts.front();
        for (const auto& [name, path] : COLUMNS) {
            const Schema* field = aptitude.part(path.front());
            field = path.size() > 1 ? field->part(path.back()) : field;
            const Value* given = reach(*desk_.catalogue.find(address), path);
            double number = given != nullptr ? number_of(*given) : 0;
            ImGui::SameLine();
            if (kit_.number(
                    {std::string{name}, id + '/' + text_of(path), help_on(*field), width, true},
                    number, field->limits, true)) {
                Value& first = (*desk_.open(address))[path.front()];
                (path.size() > 1 ? first[path.back()] : first) = exact_value(number);
                desk_.changed(address);
            }
            curve_ = ImGui::IsItemActive() ? address : curve_;
        }
        ImGui::SameLine();
        if (kit_.sign({"Remove", id + "/remove", "The class cannot raise it.", CROSS_WIDTH}, "×")) {
            remove_at(*desk_.open(address.whole()), address.path);
            desk_.changed(address);
        }
    }

    void offer_more(const std::string& label, const std::string& kind) {
        const auto id =
            menu_button(kit_, {label}, {[this, kind] { return desk_.catalogue.options(kind); }});
        const Address address = is_class()
                                    ? Address{"classes", chosen_.id, {kind, id.value_or("")}}
                                    : Address{"classes", id.value_or(""), {"skills", chosen_.id}};
        if (id && desk_.catalogue.find(address) == nullptr) {
            (*desk_.open(address.whole()))[address.path[0]][address.path[1]] =
                desk_.starters.get("parts", "aptitude");
            desk_.changed(address);
            curve_ = address;
        }
        ImGui::SameLine();
    }

    void show_aptitudes(Rect rect) {
        const Panel panel{"aptitudes", rect, chosen_.kind + chosen_.id};
        const float width =
            (Kit::room(REST) - NAME_WIDTH - CROSS_WIDTH - GAP) / COLUMNS.size() - GAP;
        ImGui::Dummy({NAME_WIDTH, ROW});
        for (const Column& column : COLUMNS) {
            ImGui::SameLine();
            ImGui::Dummy({width, ROW});
            kit_.letter(Kit::last_rect(), column.title, colour::MUTED, Size::Small, 0.5F);
        }
        for (const Line& line : lines()) {
            show_line(line, width);
        }
        if (is_class()) {
            offer_more("Add a skill", "skills");
            offer_more("Add an attribute", "attributes");
        } else {
            offer_more("Add a class", "classes");
        }
    }

    Desk& desk_;
    Kit& kit_;
    Shelf shelf_;
    Address chosen_{"classes"};
    Address curve_;
    bool summed_ = false;
};

} // namespace

std::unique_ptr<Tool> class_tool(Desk& desk) {
    return std::make_unique<ClassTool>(desk);
}

} // namespace blobber::editor
