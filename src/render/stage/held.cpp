// Puts the members' arms and weapons before the eye.
#include "render/stage/held.h"

#include "render/art/arms.h"

#include <glm/ext/matrix_transform.hpp>

namespace blobber::render {
namespace {

/// The tangent of half the field of view that arms are posed for, from top to bottom.
constexpr float POSED_VIEW = 0.577F;
/// In the arm's own metres: how much nearer the middle a hand is for each card that its member's
/// is, and for each unit by which the view's shape is narrower than `WIDE_ENOUGH`.
constexpr float INWARD_BY_SIDE = 0.06F;
constexpr float INWARD_BY_SHAPE = 0.08F;
constexpr float WIDE_ENOUGH = 1.7F;
constexpr float PUT_AWAY_DEGREES = 52.0F;
constexpr float BREATH_METRES = 0.004F;
/// The part of a swing until which an arrow that has been shot is gone.
constexpr float NOCKED_AGAIN = 0.68F;
/// It takes more of its light from the place than a monster does.
constexpr float HELD_PRESENCE = 0.5F;
/// In the order of Gesture.
constexpr std::array<std::string_view, 3> GESTURE_CLIPS{"attack", "miss", "bless"};

/// What keeps a thing in its place in the picture, whatever the field of view.
float widening(const View& view) {
    return std::tan(glm::radians(view.field_of_view) / 2) / POSED_VIEW;
}

glm::mat4 before_the_eye(const View& view) {
    const Vec3 ahead = view.aim.direction();
    const Vec3 right = at_height(right_of(heading(view.aim.yaw)), 0.0F);
    const float across = HELD_SCALE * widening(view);
    return {glm::vec4{right * across, 0.0F}, glm::vec4{glm::cross(right, ahead) * across, 0.0F},
            glm::vec4{-ahead * HELD_SCALE, 0.0F}, glm::vec4{view.eye, 1.0F}};
}

glm::mat4 place_of_hand(const Stage& stage, const Hand& hand) {
    const View& view = stage.view;
    const float mirror = hand.side < 0.0F ? -1.0F : 1.0F;
    const float inward =
        INWARD_BY_SIDE * (1.0F - std::abs(hand.side)) +
        INWARD_BY_SHAPE * saturate(WIDE_ENOUGH - share(view.size.x, std::max(view.size.y, 1)));
    const Vec2 shift = stage.scene.hand_sway(view.blend) - Vec2{mirror * inward, 0.0F} +
                       on_circle(stage.scene.seconds() * 1.7F) * Vec2{0.4F, 1.0F} * BREATH_METRES;
    const float lowered = (1.0F - hand.raised) * (1.0F - hand.raised);
    const glm::mat4 dipped = glm::rotate(
        before_the_eye(view), -glm::radians(PUT_AWAY_DEGREES) * lowered, Vec3{1.0F, 0.0F, 0.0F});
    return glm::scale(glm::translate(dipped, Vec3{shift, 0.0F}), {mirror, 1.0F, 1.0F});
}

std::optional<std::size_t> node_called(const Model& model, std::string_view name) {
    const auto found = std::ranges::find(model.nodes, name, &Node::name);
    return found == model.nodes.end()
               ? std::nullopt
               : std::optional{static_cast<std::size_t>(found - model.nodes.begin())};
}

} // namespace

Wielding::Wielding(const Stage& stage, const Hand& shown)
    : hand{shown}, arm{&stage.art.model(shown.model)}, place{place_of_hand(stage, shown)} {
    if (arm->clips.empty()) {
        const ModelId& fist = stage.content.items.at(stage.content.rules.fists).model;
        if (const ModelId wielder = arm_named_by(*arm).value_or(fist); !wielder.empty()) {
            weapon = std::exchange(arm, &stage.art.model(wielder));
        }
    }
}

Posed Wielding::posed(float age) const {
    Pose pose = arm->rest;
    arm->play(pose, "ready", 0.0F);
    if (hand.swing) {
        const std::string_view clip =
            GESTURE_CLIPS.at(static_cast<std::size_t>(hand.swing->gesture));
        arm->play(pose, arm->seconds_of(clip) > 0.0F ? clip : GESTURE_CLIPS.front(),
                  age / SWING_SECONDS);
    }
    if (const auto missile = node_called(*arm, "missile");
        missile && age > CONTACT_SECONDS && age < NOCKED_AGAIN * SWING_SECONDS) {
        pose[*missile].scale = Vec3{1e-3F};
    }
    return {*arm, pose, place};
}

glm::mat4 Wielding::grip(const Posed& posed) const {
    const auto node = node_called(*arm, "grip");
    return node ? posed.nodes()[*node] : place;
}

Vec3 hand_offset(const View& view, Vec3 direction, float side) {
    constexpr Vec2 PALM{0.18F, -0.13F};
    return (UP * PALM.y - beside(direction) * std::copysign(PALM.x, side)) * widening(view);
}

void stage_hands(Stage& stage) {
    const Probe light = stage.light_at(stage.view.eye);
    for (const Hand& hand : stage.scene.hands()) {
        if (hand.raised <= 0.0F) {
            continue;
        }
        const Wielding wielding{stage, hand};
        const Posed posed = wielding.posed(hand.swing ? hand.swing->age : 0.0F);
        const auto add = [&](const Model& model, const Posed& at, Colour tint) {
            stage.puppets.push_back({.model = &model,
                                     .skin = at.skin(),
                                     .light = light,
                                     .tint = tint,
                                     .presence = HELD_PRESENCE});
        };
        add(*wielding.arm, posed, wielding.weapon != nullptr ? Colour{1.0F} : hand.tint);
        if (const Model* weapon = wielding.weapon) {
            add(*weapon, {*weapon, weapon->rest, wielding.grip(posed)}, hand.tint);
        }
        add_swing_effects(stage, wielding);
    }
}

} // namespace blobber::render
