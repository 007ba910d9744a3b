#include "editor/plan/bench.h"

#include "sim/party/party.h"

namespace blobber::editor {
namespace {

/// In units.
constexpr float LEAST_GRIP = 9;

} // namespace

const std::shared_ptr<const Floors>& Bench::floors() {
    if (!floors_ || (!gesture && floored_ != edition())) {
        floored_ = edition();
        if (Value ground = ground_of(level()); !floors_ || !same(ground, ground_)) {
            floors_ = std::make_shared<const Floors>(ground);
            ground_ = std::move(ground);
        }
    }
    return floors_;
}

const Sketch& Bench::sketch() {
    if (std::exchange(sketched_, edition()) != edition()) {
        sketch_ = sketch_of(level(), chosen.id, desk.catalogue);
    }
    return sketch_;
}

Path Bench::thing_at(Vec2 point) {
    const Marker* nearest = nullptr;
    float least = SKY;
    // A wire passes over scenery, and takes any other thing from anywhere in its cell or zone.
    const bool generous = mode == Mode::Wire;
    const float grip = std::max(LEAST_GRIP / lens.zoom, generous ? 0.6F * sketch().side : 0.0F);
    for (const Marker& marker : sketch().markers) {
        if (generous && (marker.thing.front() == "props" || marker.thing.front() == "vaults")) {
            continue;
        }
        const Vec2 offset = point - flat(marker.footing.at);
        const Vec2 ahead = heading(marker.yaw);
        const Vec2 across =
            glm::abs(Vec2{glm::dot(offset, right_of(ahead)), glm::dot(offset, ahead)});
        const Vec2 size = generous ? marker.footing.extent.value_or(marker.size) : marker.size;
        const bool held = glm::all(glm::lessThan(across, glm::max(size / 2.0F, grip)));
        if (held && glm::length(offset) <= least) {
            nearest = &marker;
            least = glm::length(offset);
        }
    }
    return nearest != nullptr ? nearest->thing : Path{};
}

void Bench::stand_at(Vec2 point) {
    const Vec3 feet = at_height(point, view.eye.y - EYE_HEIGHT);
    const float floor =
        floors()->in_layer(level(), layer, point).value_or(floors()->under(feet).value_or(feet.y));
    view.eye = at_height(point, floor + EYE_HEIGHT);
}

void Bench::look_afresh() {
    const Value& start = member(level(), "start");
    view.eye = raised(point_of(member(start, "at")), EYE_HEIGHT);
    view.aim = {static_cast<float>(number_of(member(start, "yaw")))};
    lens.zoom = 0;
    layer = 0;
    selection = {};
    gesture.reset();
}

} // namespace blobber::editor
