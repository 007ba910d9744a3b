// Fits a model of any size and orientation to a monster's body.
#include "render/stage/costume.h"

#include "render/numbers.h"

#include <glm/ext/matrix_transform.hpp>

namespace blobber::render {
namespace {

constexpr float UPRIGHT_STRIDE = 0.75F;
constexpr float SCURRYING_STRIDE = 2.0F;
/// A walk that stands in for a charge takes longer steps, or its legs would be a blur.
constexpr float HURRIED_STRIDES = 1.6F;
/// How far a clip may carry a limb or a weapon, as a part of its height or its radius if greater.
constexpr float LIMB_REACH = 0.9F;
/// A model whose lowest point is within this part of its height of y = 0 stands on y = 0.
constexpr float SOLE = 0.06F;

/// Its origin, if that lies under it, and otherwise the middle of its base.
Vec3 footing_of(const Bounds& box) {
    const bool over_origin = glm::clamp(Vec2{}, flat(box.low), flat(box.high)) == Vec2{};
    const bool on_floor = std::abs(box.low.y) < SOLE * box.high.y;
    return at_height(over_origin ? Vec2{} : flat(box.low + box.high) / 2.0F,
                     on_floor ? 0.0F : box.low.y);
}

} // namespace

glm::mat4 Costume::fit() const {
    const Vec3 foot = footing_of(model.bounds);
    // Something flat, such as a rug, is fitted by its breadth.
    const float height = std::max(model.bounds.high.y - foot.y,
                                  SOLE * glm::distance(model.bounds.low, model.bounds.high));
    const glm::mat4 turned = glm::rotate(glm::mat4{1.0F}, glm::radians(type.figure.turn), UP);
    return glm::translate(glm::scale(turned, Vec3{1.0F / height}), -foot);
}

Vec3 Costume::size() const {
    const glm::mat3 turn{fit()};
    return glm::mat3{glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])} *
           (model.bounds.high - model.bounds.low);
}

float Costume::walking_stride() const {
    if (type.figure.stride > 0.0F) {
        return type.figure.stride;
    }
    return scurries() ? SCURRYING_STRIDE : UPRIGHT_STRIDE;
}

float Costume::charging_stride() const {
    if (!has(clips.charge)) {
        return walking_stride() * HURRIED_STRIDES;
    }
    return type.figure.charge_stride > 0.0F ? type.figure.charge_stride : walking_stride();
}

Bounds Costume::bounds(Vec3 feet, float height) const {
    const Vec3 foot = footing_of(model.bounds);
    const Vec2 widest = glm::max(flat(model.bounds.high - foot), flat(foot - model.bounds.low));
    const float radius = glm::length(widest) * fit()[1].y;
    const float spare = LIMB_REACH * std::max(radius, 1.0F);
    const float reach = radius + spare;
    return {feet - Vec3{reach, spare, reach} * height,
            feet + Vec3{reach, 1.0F + spare, reach} * height};
}

} // namespace blobber::render
