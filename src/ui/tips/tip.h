// What a tooltip says, as plain data. Its figures are worked out as the rules work them out.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber::ui {

struct TipLine {
    enum class Kind : std::uint8_t {
        Plain,
        /// Begins a part of the tip.
        Heading,
        /// Something added to whoever has it, or a change for the better.
        Good,
        /// Something taken away, a change for the worse, or a need that is not met.
        Bad,
        /// Explains the line above it.
        Detail,
        /// The author's own words.
        Story,
    };

    /// A sentence, or the name of a figure: "Recovery".
    std::string text;
    /// A figure's value: "1.25 s". Empty for a sentence.
    std::string value;
    Kind kind = Kind::Plain;

    bool operator==(const TipLine&) const = default;
};
using TipLines = std::vector<TipLine>;

enum class Rarity : std::uint8_t { Common, Enchanted, Artefact };
[[nodiscard]] Rarity rarity_of(const Content& content, const Stack& stack);

struct Tip {
    std::string title;
    /// What sort of thing it is: "Spear, one hand or both".
    std::string subtitle;
    IconId icon;
    Rarity rarity = Rarity::Common;
    TipLines lines;
    /// Such as its worth, or a shop's price.
    std::string foot;

    /// Adds an author's description, if there is one.
    void tell(const std::string& story) {
        if (!story.empty()) {
            add({story, "", TipLine::Kind::Story});
        }
    }
    void add(TipLine line) { lines.push_back(std::move(line)); }
    void add(const TipLines& more) { lines.insert(lines.end(), more.begin(), more.end()); }
};

/// In whose hands a thing is judged.
struct Holder {
    const Content& content;
    const Party& party;
    Slot slot{};

    [[nodiscard]] const Member& member() const { return party.members.at(slot); }
};

/// Gear that the holder does not wear is compared with what it would replace, in `place` or else
/// in its usual one.
[[nodiscard]] Tip stack_tip(const Holder& holder, const Stack& stack,
                            std::optional<GearPlace> place = {});
/// A spell or an ability, which the holder need not know.
[[nodiscard]] Tip spell_tip(const Holder& holder, const SpellId& spell);
[[nodiscard]] Tip affliction_tip(const Content& content, const AfflictionId& affliction);

/// A figure for each number, such as "Accuracy" and "+5", and a sentence for the rest.
[[nodiscard]] TipLines trait_lines(const Content& content, const Traits& traits);
/// A line for each, and under an affliction what it does.
[[nodiscard]] TipLines effect_lines(const Content& content, const Effects& effects,
                                    const Force& force = {});

/// The lines as one text, each ended by a newline: "Recovery: 1.25 s".
[[nodiscard]] std::string text_of(const TipLines& lines);

} // namespace blobber::ui
