// Matches actions and Events with screens.
#include "ui/screen_choice.h"

#include "ui/screens/screens.h"
#include "ui/story/story_screens.h"

namespace blobber::ui {
namespace {

const std::map<Action, PartyTab> PARTY_TABS{{Action::Inventory, PartyTab::Inventory},
                                            {Action::Character, PartyTab::Character},
                                            {Action::SpellBook, PartyTab::SpellBook},
                                            {Action::Crafting, PartyTab::Crafting},
                                            {Action::Map, PartyTab::Map},
                                            {Action::Bestiary, PartyTab::Bestiary},
                                            {Action::Journal, PartyTab::Journal}};

} // namespace

std::unique_ptr<Screen> asked_screen(const MenuInput& input, PartyMemory& party) {
    if (input.has(Action::Rest)) {
        return rest_screen();
    }
    if (input.has(Action::Help)) {
        return help_screen();
    }
    for (const Action action : input.pressed) {
        if (PARTY_TABS.contains(action)) {
            return party_screen(party, PARTY_TABS.at(action));
        }
    }
    return {};
}

std::unique_ptr<Screen> fixture_screen(const World& world, const Content& content,
                                       const Event& event, PartyMemory& party, Hud& hud) {
    switch (event.kind) {
    case EventKind::Opened:
        return opened_screen(party, content, world, {event.id});
    case EventKind::Greeted:
        return talk_screen(party, {event.id},
                           [&hud](Speech speech) { hud.overhear(std::move(speech)); });
    case EventKind::Waystone:
        return waystone_screen({event.id});
    case EventKind::Brink:
        return descent_screen({event.id});
    default:
        return {};
    }
}

bool carry_off(std::span<const Event> events) {
    return std::ranges::any_of(events, [](const Event& event) {
        return event.kind == EventKind::Returned || event.kind == EventKind::Arrived;
    });
}

std::vector<std::string> notes_in(std::span<const Event> events) {
    std::vector<std::string> notes;
    for (const Event& event : events) {
        if (event.kind == EventKind::Say && event.voice == Voice::Note) {
            notes.push_back(event.text);
        }
    }
    return notes;
}

std::vector<std::string> ending_in(std::span<const Event> events) {
    std::vector<std::string> pages = notes_in(events);
    for (const Event& event : events) {
        if (event.kind == EventKind::Victory) {
            pages.insert(pages.begin(), event.text);
        }
    }
    return pages;
}

} // namespace blobber::ui
