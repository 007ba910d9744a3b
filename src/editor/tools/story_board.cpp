#include "editor/tools/story_board.h"

#include "editor/schema/wording.h"

namespace blobber::editor {

std::size_t StoryBoard::Board::add(Card card, Address lead) {
    graph.cards.push_back(std::move(card));
    leads.push_back(std::move(lead));
    return leads.size() - 1;
}

Address StoryBoard::part_address(std::size_t index) const {
    return {chosen_.kind, chosen_.id, {parts_, std::to_string(index)}};
}

const Schema& StoryBoard::part_schema() const {
    return schema_for(chosen_.kind)->part(parts_)->parts.front();
}

std::optional<std::size_t> StoryBoard::part_index() const {
    const bool there = !chosen_.path.empty() && desk_.catalogue.find(chosen_) != nullptr;
    return there ? std::optional{std::stoul(chosen_.path.back())} : std::nullopt;
}

void StoryBoard::go_to(const Problem& problem) {
    const Address& address = *problem.about;
    const Path& path = address.path;
    if (address.whole() != chosen_.whole() || !path.empty()) {
        chosen_ = address.whole();
    }
    const Value* parts = desk_.catalogue.find({address.kind, address.id, {parts_}});
    Path rest = path;
    for (std::size_t index = 0; parts != nullptr && index < items_of(*parts).size(); ++index) {
        // A dead end names the part by its id, and a fault by its number.
        const std::string& id = text_at(items_of(*parts)[index], "id");
        const bool by_id = path == Path{id} || path == Path{parts_, id};
        if (by_id || (path.size() > 1 && Path{path[0], path[1]} == part_address(index).path)) {
            chosen_ = part_address(index);
            rest.erase(rest.begin(), by_id ? rest.end() : rest.begin() + 2);
            break;
        }
    }
    desk_.kit.want(text_of(rest));
}

void StoryBoard::insert_part(std::size_t index, Value part, const std::string& id) {
    Value& definition = *desk_.open(chosen_.whole());
    Value parts = member(definition, parts_);
    part["id"] = {unused_id(id, [&](const std::string& wanted) {
        return std::ranges::any_of(
            items_of(parts), [&](const Value& each) { return text_at(each, "id") == wanted; });
    })};
    as_list(parts).insert(as_list(parts).begin() + static_cast<std::ptrdiff_t>(index), part);
    set_field(*schema_for(chosen_.kind), definition, parts_, std::move(parts));
    desk_.changed(chosen_);
    chosen_ = part_address(index);
    desk_.kit.want(text_of(chosen_.path));
}

void StoryBoard::add_lines(Card& card, const Schema& record, const Value& value,
                           std::string_view field, std::string_view lead, Tint tint) const {
    for (const Value& item : items_of(member(value, field))) {
        card.lines.push_back(
            {std::string{lead} + summary(desk_.catalogue, record.part(field)->parts.front(), item),
             tint});
    }
}

void StoryBoard::show_inspector(Rect rect) {
    const Panel panel{"inspector", rect, chosen_.kind + chosen_.id + text_of(chosen_.path)};
    const std::optional<std::size_t> index = part_index();
    if (!index) {
        chosen_.path.clear();
        show_title(desk_, chosen_);
        desk_.edit(desk_.form(chosen_).without({parts_}), *schema_for(chosen_.kind), chosen_);
        return;
    }
    desk_.kit.heading(in_words(one_of_kind(parts_)) + ": " + text_at(*desk_.open(chosen_), "id"));
    const std::array<Tag, 3> deeds{
        {{.label = "Move earlier", .enabled = *index > 0},
         {.label = "Change id", .help = "All in your mod that names it will follow."},
         {.label = "Remove"}}};
    const std::optional<std::size_t> deed = desk_.kit.buttons(deeds, 3);
    Value::List& parts = as_list(*desk_.open({chosen_.kind, chosen_.id, {parts_}}));
    if (deed == 0) {
        std::swap(parts[*index], parts[*index - 1]);
        desk_.changed(chosen_);
        chosen_ = part_address(*index - 1);
    } else if (deed == 1) {
        desk_.ask_new_id(chosen_, [](const Address& /*the same*/) {});
    } else if (deed == 2) {
        close_gap(parts, *index);
        parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(*index));
        desk_.changed(chosen_);
        chosen_.path.clear();
    } else {
        desk_.edit(desk_.form(chosen_).without({"id", "after"}), part_schema(), chosen_);
    }
}

void StoryBoard::show(Rect area) {
    constexpr float BAR_HEIGHT = ROW + 16;
    {
        const Panel panel{"shelf", area.cut_left(SHELF_WIDTH), chosen_.kind};
        shelf_.show(desk_, chosen_);
    }
    keep_chosen(desk_, chosen_);
    if (desk_.open(chosen_.whole()) == nullptr) {
        return;
    }
    const Rect inspector = area.cut_right(INSPECTOR_WIDTH);
    {
        const Panel panel{"actions", area.cut_top(BAR_HEIGHT), {}, ImGuiWindowFlags_NoScrollbar};
        show_actions();
    }
    {
        ImGui::PushStyleColor(ImGuiCol_WindowBg, ink(colour::GROUND));
        const Panel panel{"graph", area, chosen_.kind + chosen_.id,
                          ImGuiWindowFlags_HorizontalScrollbar};
        ImGui::PopStyleColor();
        const Board shown = board(*desk_.open(chosen_.whole()));
        if (const std::optional<std::size_t> card = show_graph(desk_.kit, shown.graph)) {
            const Address& lead = shown.leads.at(*card);
            if (lead.whole() == chosen_.whole()) {
                chosen_ = lead;
            } else {
                desk_.destination = {lead};
            }
        }
    }
    show_inspector(inspector);
}

} // namespace blobber::editor
