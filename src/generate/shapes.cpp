#include "generate/shapes.h"

#include <algorithm>

namespace blobber::generate {

float Area::distance(Vec2 point) const {
    const float outline = std::min(distance_to_path(points, point),
                                   distance_to_leg(points.back(), points.front(), point));
    bool inside = false;
    Vec2 from = points.back();
    for (const Vec2 to : points) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
            inside = !inside;
        }
        from = to;
    }
    return (inside ? -outline : outline) - radius;
}

Vec2 Area::middle() const {
    Vec2 sum{};
    for (const Vec2 point : points) {
        sum += point;
    }
    return sum / static_cast<float>(points.size());
}

float distance_to_leg(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 leg = to - from;
    const float square = glm::dot(leg, leg);
    const float part =
        square > 0 ? std::clamp(glm::dot(point - from, leg) / square, 0.0F, 1.0F) : 0;
    return glm::distance(point, from + leg * part);
}

float distance_to_path(std::span<const Vec2> path, Vec2 point) {
    float nearest = glm::distance(path.front(), point);
    for (std::size_t index = 1; index < path.size(); ++index) {
        nearest = std::min(nearest, distance_to_leg(path[index - 1], path[index], point));
    }
    return nearest;
}

Path curve_between(Vec2 from, Vec2 leaving, Vec2 to, Vec2 arriving, float spacing) {
    const float length = glm::distance(from, to);
    const Vec2 first = from + leaving * length / 3.0F;
    const Vec2 second = to - arriving * length / 3.0F;
    const int count = static_cast<int>(std::ceil(length / spacing));
    Path curve;
    for (int index = 1; index <= count; ++index) {
        const float part = static_cast<float>(index) / static_cast<float>(count);
        const Vec2 between = glm::mix(first, second, part);
        curve.push_back(glm::mix(glm::mix(glm::mix(from, first, part), between, part),
                                 glm::mix(between, glm::mix(second, to, part), part), part));
    }
    return curve;
}

Path curve_through(const Path& path, float spacing) {
    const auto heading_at = [&](std::size_t index) {
        const Vec2 before = path[index - (index > 0 ? 1 : 0)];
        const Vec2 after = path[std::min(index + 1, path.size() - 1)];
        return direction_of(direction_of(path[index] - before) + direction_of(after - path[index]));
    };
    Path curve{path.front()};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Path leg = curve_between(path[index - 1], heading_at(index - 1), path[index],
                                       heading_at(index), spacing);
        curve.insert(curve.end(), leg.begin(), leg.end());
    }
    return curve;
}

} // namespace blobber::generate
