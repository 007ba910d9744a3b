// A model as one type of monster wears it: how it is stood, turned and paced.
#pragma once

#include "render/art/art.h"

namespace blobber::render {

struct Costume {
    const MonsterType& type;
    const Model& model;
    const ClipNames& clips = type.figure.clips;

    Costume(const Art& art, const MonsterType& worn_by)
        : type{worn_by}, model{art.model(worn_by.model)} {}
    Costume(const Model& worn, const MonsterType& worn_by) : type{worn_by}, model{worn} {}

    [[nodiscard]] bool has(std::string_view clip) const { return model.seconds_of(clip) > 0.0F; }

    /// From the model's own units to a body 1 high, that stands at the origin and faces +Z.
    [[nodiscard]] glm::mat4 fit() const;
    /// Its width, height and length at rest, in heights.
    [[nodiscard]] Vec3 size() const;
    /// It is longer than it is tall.
    [[nodiscard]] bool scurries() const { return size().z > 1.0F; }

    /// The ground that one cycle covers, in heights.
    [[nodiscard]] float walking_stride() const;
    [[nodiscard]] float charging_stride() const;

    /// Holds it in any pose.
    [[nodiscard]] Bounds bounds(Vec3 feet, float height) const;
};

} // namespace blobber::render
