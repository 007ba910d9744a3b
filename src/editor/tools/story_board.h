// What the quest builder and the dialogue editor share: a shelf, a graph of one definition's parts,
// and an inspector for the part that is chosen.
#pragma once

#include "editor/kit/graph.h"
#include "editor/tools/shelf.h"

namespace blobber::editor {

class StoryBoard : public Tool {
public:
    /// `parts` is the list in each definition of that kind: `stages` or `topics`.
    StoryBoard(Desk& desk, std::string kind, std::string parts)
        : desk_{desk}, chosen_{std::move(kind)}, parts_{std::move(parts)} {}

    [[nodiscard]] bool edits(std::string_view kind) const override { return kind == chosen_.kind; }
    void go_to(const Problem& problem) override;
    void show(Rect area) override;

protected:
    /// A graph, and where a click on each of its cards leads.
    struct Board {
        Graph graph;
        std::vector<Address> leads;

        std::size_t add(Card card, Address lead);
    };

    [[nodiscard]] virtual Board board(const Value& definition) = 0;
    /// The buttons over the graph.
    virtual void show_actions() = 0;
    /// Puts in a new part with an id that is free, and turns to it.
    void insert_part(std::size_t index, Value part, const std::string& id);
    /// Before the part goes, with the list that it is in.
    virtual void close_gap(Value::List& /*parts*/, std::size_t /*index*/) {}

    [[nodiscard]] Address part_address(std::size_t index) const;
    [[nodiscard]] const Schema& part_schema() const;
    /// Of the chosen part.
    [[nodiscard]] std::optional<std::size_t> part_index() const;
    /// A line for each condition or effect in that field.
    void add_lines(Card& card, const Schema& record, const Value& value, std::string_view field,
                   std::string_view lead, Tint tint) const;

    [[nodiscard]] Desk& desk() const { return desk_; }
    [[nodiscard]] const Address& chosen() const { return chosen_; }

private:
    void show_inspector(Rect rect);

    Desk& desk_;
    /// The definition, or one of its parts.
    Address chosen_;
    std::string parts_;
    Shelf shelf_;
};

} // namespace blobber::editor
