// Finds the bot's way to the nearest of some places, by the level's own links.
#pragma once

#include "content/content.h"
#include "sim/space/distance_field.h"
#include "sim/world.h"

#include <set>

namespace blobber {

/// The next stretch of a way.
struct Leg {
    Vec2 toward{};
    /// A door across it that is not yet bound open.
    std::optional<FixtureId> shut_door;
    /// It goes up a ledge that takes a jump.
    bool jump = false;
    /// Of the whole way, in metres.
    float left{};
};

class Navigator {
public:
    /// `goals` are indexes of spans. The way goes through doors that the party could open, shuns
    /// traps, takes no harmful fall, and jumps up low ledges.
    void plan(const World& world, const Content& content, std::span<const int> goals);

    /// Nothing if no goal can be reached from where the party stands.
    [[nodiscard]] std::optional<Leg> leg(const World& world, const Content& content) const;

    /// The way that it planned has proved too narrow where the party stands, so it will go round.
    void note_snag(const World& world, const Content& content);

private:
    /// All that a field follows from, but for the snags.
    struct Terms {
        const Layout* layout{};
        std::vector<int> goals;
        /// For each span; and for each obstacle, whether it is a door that the party cannot open.
        /// Bytes are far quicker to compare than bits.
        std::vector<std::uint8_t> shunned;
        std::vector<std::uint8_t> barred;

        bool operator==(const Terms&) const = default;
    };

    /// Until it is a little past one of the spans `under` the party.
    void grow_field(const Rules& rules, std::span<const int> under);
    /// Where the party joins the field.
    [[nodiscard]] std::optional<int> entry(const Layout& layout, const Body& party) const;

    /// Spans of any level.
    std::set<const Span*> snags_;
    bool has_goals_ = false;
    /// The field is kept while its terms hold, since a party on its way stays inside it.
    Terms terms_;
    DistanceField field_;
    /// In centimetres: how far from the goals it has been grown.
    int grown_to_{};
};

} // namespace blobber
