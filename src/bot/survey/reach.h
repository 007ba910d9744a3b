// The ground of one level that a party could get to, as its doors open one by one.
#pragma once

#include "sim/space/space.h"

#include <functional>
#include <set>

namespace blobber::survey {

/// What travel magic adds.
struct Powers {
    /// The highest ledge that it can get up.
    float climb{};
    bool walks_on_water = false;
    bool operator==(const Powers&) const = default;
};

/// It walks, drops, jumps and rides lifts. Nothing that it has reached is ever lost again.
class Reach {
public:
    Reach(const Content& content, const LevelId& level);

    /// Each of these two only takes effect at the next `spread`.
    void enter(Vec3 feet);
    /// A door lets it through from now on, and a lift carries it.
    void work(const std::string& fixture);

    /// Says whether any new ground was gained.
    bool spread(const Powers& powers);

    [[nodiscard]] bool touches(const std::string& fixture) const;
    [[nodiscard]] bool enters(const Zone& zone) const;
    /// Near enough to shoot, with a clear line.
    [[nodiscard]] bool sees(Vec3 feet) const;

    /// The ground that is left to a party with no travel magic, through the same doors.
    [[nodiscard]] Reach without_magic() const;
    /// Its spans, in the order reached; and those where it came in.
    [[nodiscard]] const std::vector<int>& ground() const { return spans_; }
    [[nodiscard]] const std::set<int>& entries() const { return entries_; }
    [[nodiscard]] bool touches_from(int span, const std::string& fixture) const;
    [[nodiscard]] bool enters_at(int index, const Zone& zone) const;

    // The moves that it has.

    using Visit = std::function<void(int span)>;
    void step_from(int span, const Visit& visit) const;
    /// Only to spans that are not `known`, since each jump costs two rays.
    void jump_from(int span, const std::vector<bool>& known, const Visit& visit) const;
    /// For each lift that works, the spans between which it carries.
    [[nodiscard]] std::vector<std::vector<int>> lift_landings() const;

private:
    void gain(int span);
    [[nodiscard]] std::vector<int> landings_of(const Fixture& lift) const;

    const Content& content_;
    const Level& level_;
    /// Holds only where the level's fixtures stand.
    World world_;
    /// For each span, the links that leave it; here `from` is where one leads.
    std::vector<std::vector<Link>> ways_;
    Powers powers_;
    std::vector<bool> reached_;
    /// In the order reached.
    std::vector<int> spans_;
    /// Where it has come in.
    std::set<int> entries_;
    std::set<std::string> lifts_;
    /// Something has changed that may let it further.
    bool stale_ = false;
};

} // namespace blobber::survey
