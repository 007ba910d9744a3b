// How far every span within a bound is from one goal, on foot, and which way leads there.
#pragma once

#include "content/layout.h"
#include "sim/space/body.h"

#include <functional>

namespace blobber {

class DistanceField {
public:
    /// What a link into span `to` costs this walker, in centimetres; nothing if it cannot pass.
    using Toll = std::function<std::optional<int>(const Link& link, int to)>;

    struct Options {
        /// Drops can be gone up too.
        bool flying = false;
        /// Asked of each span, the nearest first. The field grows no further once it says yes.
        std::function<bool(int span)> enough;
    };

    /// `goals` are indexes of spans. Costs only the spans that it reaches. Answers the span that
    /// was `enough`, if any.
    std::optional<int> build(const Layout& layout, std::span<const int> goals, int bound,
                             const Toll& toll, const Options& options);
    void build(const Layout& layout, std::span<const int> goals, int bound, const Toll& toll) {
        build(layout, goals, bound, toll, Options{});
    }

    /// In centimetres; nothing beyond the bound or where no way leads.
    [[nodiscard]] std::optional<int> distance(int span) const {
        return distances_[span] == UNREACHED ? std::nullopt : std::optional{distances_[span]};
    }
    /// The next span on the way from one that has a distance. A goal leads to itself.
    [[nodiscard]] int next(int span) const { return next_[span]; }
    /// The span at which a walker standing here joins the field.
    [[nodiscard]] std::optional<int> entry(const Layout& layout, Vec3 feet) const;

private:
    static constexpr int UNREACHED = 0x7fffffff;

    std::vector<int> distances_;
    std::vector<int> next_;
    std::vector<int> reached_;
};

/// The spans at about this height in the nine cells around a point.
[[nodiscard]] std::vector<int> spans_around(const Layout& layout, Vec3 feet);

/// Where a body counts as standing: its middle, unless that hangs over the edge that carries it.
[[nodiscard]] Vec3 footing(const Layout& layout, const Body& body);

/// The span under some feet, or if a prop stands on its middle, those around.
[[nodiscard]] std::vector<int> spans_under(const Layout& layout, Vec3 feet);

/// Whether a prop on the middle of a span keeps paths out of it. A body may still stand in its
/// corner.
[[nodiscard]] bool cut_off(const Layout& layout, const Span& span);

/// Whether a body of this size has room along a link.
[[nodiscard]] bool admits(const Link& link, float radius, float height);

} // namespace blobber
