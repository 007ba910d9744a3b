// A tab of the party screen, and what it is given to lay out a frame.
#pragma once

#include "ui/party/page.h"

namespace blobber::ui {

class Tab {
public:
    virtual ~Tab() = default;

    /// Without the column of members, its room is that much wider.
    [[nodiscard]] virtual bool shows_members() const { return true; }
    /// Lays out one frame in `page.room`, and acts on what the Form reports.
    virtual void build(Page& page) = 0;
};

struct PartyMemory;

[[nodiscard]] std::unique_ptr<Tab> inventory_tab(PartyMemory& memory);
[[nodiscard]] std::unique_ptr<Tab> character_tab();
[[nodiscard]] std::unique_ptr<Tab> spell_book_tab();
[[nodiscard]] std::unique_ptr<Tab> crafting_tab();
[[nodiscard]] std::unique_ptr<Tab> map_tab(PartyMemory& memory);
[[nodiscard]] std::unique_ptr<Tab> bestiary_tab();
[[nodiscard]] std::unique_ptr<Tab> journal_tab(PartyMemory& memory);

} // namespace blobber::ui
