#include "editor/tools/shelf.h"

namespace blobber::editor {

void ask_for_new(Desk& desk, Address& chosen, const Value* model) {
    const std::string kind = chosen.kind;
    const std::optional<Value> copy = model != nullptr ? std::optional{*model} : std::nullopt;
    const std::string name =
        copy ? desk.catalogue.option(kind, chosen.id).name + " II" : "New " + one_of_kind(kind);
    desk.ask_name("Name the new " + one_of_kind(kind), "Create", name,
                  [&desk, &chosen, kind, copy](const std::string& given) {
                      chosen = desk.starters.create(desk.workspace, desk.catalogue, kind, given,
                                                    copy ? &*copy : nullptr);
                  });
}

void keep_chosen(Desk& desk, Address& chosen) {
    if (!is_single(chosen.kind) && desk.catalogue.find(chosen.whole()) == nullptr) {
        const Options& all = desk.catalogue.options(chosen.kind);
        chosen = {chosen.kind, all.empty() ? "" : all.front().id};
    }
}

void show_title(Desk& desk, Address& chosen) {
    Kit& kit = desk.kit;
    const Address whole = chosen.whole();
    const bool own = desk.owns(whole);
    const bool single = is_single(whole.kind);
    kit.heading(single ? in_words(whole.kind) : desk.catalogue.option(whole.kind, whole.id).name);
    if (!own && desk.catalogue.find(whole) != nullptr) {
        kit.note("This is the game's own. Change anything, and your mod gets a copy that takes its "
                 "place.");
    }
    if (single) {
        return;
    }
    const std::array<Tag, 3> deeds{
        {{.label = "Duplicate", .help = "Makes a new one that starts as a copy of this."},
         {.label = "Change id",
          .help = "Its id is " + whole.id + ". All in your mod that names it will follow.",
          .enabled = own},
         {.label = "Remove", .help = "Takes it out of your mod.", .enabled = own}}};
    const std::optional<std::size_t> deed = kit.buttons(deeds, 3);
    if (deed == 0) {
        ask_for_new(desk, chosen, desk.open(whole));
    } else if (deed == 1) {
        desk.ask_new_id(whole, [&chosen](const Address& now) { chosen = now; });
    } else if (deed == 2) {
        desk.workspace.remove(whole);
        desk.tell("Removed " + whole.id + ". Ctrl+Z brings it back.");
    }
}

bool Shelf::show(Desk& desk, Address& chosen) {
    Kit& kit = desk.kit;
    if (kit.button({.label = "New " + one_of_kind(chosen.kind), .width = REST})) {
        ask_for_new(desk, chosen);
    }
    kit.line({.label = "Search", .width = REST, .lit = true}, search_, "Search");
    ImGui::BeginChild("shelf");
    bool another = false;
    std::optional<bool> group;
    for (const Option& option : desk.catalogue.options(chosen.kind)) {
        if (!matches(option, search_)) {
            continue;
        }
        if (std::exchange(group, option.own) != option.own) {
            kit.note(option.own ? "In your mod" : "In the game");
        }
        const Address address{chosen.kind, option.id};
        if (kit.row({option.name, option.id, option.note, REST, option.id == chosen.id},
                    option.picture)) {
            chosen = address;
            another = true;
        }
        if (desk.is_faulty(address)) {
            kit.letter(Kit::last_rect().inset(GAP, 0), "●", colour::HARM, Size::Small, 1);
        }
    }
    ImGui::EndChild();
    return another;
}

} // namespace blobber::editor
