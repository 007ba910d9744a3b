// Builds the quads of figures, and keeps them from blinding the player or swamping the card.
#include "render/stage/sprites.h"

#include "render/art/mesh.h"
#include "render/numbers.h"

#include <array>

namespace blobber::render {
namespace {

constexpr std::array<Vec2, 6> QUAD{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
constexpr int RING_SEGMENTS = 48;
/// In radians, for the radius of any figure but a blob.
constexpr float WIDEST_ANGLE = 0.13F;
/// The screen's area a metre from the eye, and the cosine of the angle to its corners.
constexpr float SCREEN_AREA = 2.4F;
constexpr float SCREEN_EDGE = 0.6F;
/// The part of its quad's light that each Figure gives, on average.
constexpr std::array FILLS{0.08F, 0.3F, 0.35F, 0.3F, 0.06F, 0.15F, 0.15F, 0.2F, 0.2F, 0.3F, 0.2F};

} // namespace

void Sprites::stain(Vec3 at, Vec3 across, Vec3 along, Colour light, float cover, Figure figure) {
    // By its place, so that a flame writhes as it moves and is still when it is still.
    const float phase = 0.99F * glm::fract(glm::dot(at, Vec3{7.3F, 3.1F, 5.9F}));
    for (const Vec2 corner : QUAD) {
        vertices_.push_back({at + across * corner.x + along * corner.y,
                             {corner, static_cast<float>(figure) + phase},
                             {light, cover}});
    }
}

void Sprites::sheet(Figure figure, const std::array<Corner, 4>& corners, Colour light, float cover,
                    float variety) {
    for (const std::size_t index : {0, 1, 2, 0, 2, 3}) {
        const Corner& corner = corners[index];
        vertices_.push_back({corner.position,
                             {corner.place, static_cast<float>(figure) + 0.99F * variety},
                             {light, cover}});
    }
}

void Sprites::draw(Figure figure, Vec3 from, Vec3 to, float radius, Colour light, float cover) {
    const Vec3 middle = (from + to) / 2.0F;
    const float distance = glm::distance(middle, eye_);
    const float width = figure == Figure::Blob ? radius : std::min(radius, WIDEST_ANGLE * distance);
    const float fade = saturate((distance - 0.15F) / (radius + 0.25F));
    if (fade <= 0.0F || width <= 0.0F || (brightness(light) <= 0.0F && cover <= 0.0F)) {
        return;
    }
    const Vec3 ray = direction_of(middle - eye_);
    const Vec3 half = (to - from) / 2.0F;
    const Vec3 crossing = direction_of(glm::cross(ray, half));
    const Vec3 across = crossing == Vec3{} ? beside(ray) : crossing;
    const float cap = figure == Figure::Line ? 0.1F * width : width;
    stain(middle, across * width, half + glm::cross(across, ray) * cap, light * fade, cover * fade,
          figure);
}

void Sprites::sign(Figure figure, Vec3 at, float radius, float radians, Colour light, float cover) {
    const Vec3 ray = direction_of(at - eye_);
    const Vec2 turned = on_circle(radians) * 0.004F;
    const Vec3 upward = glm::cross(ray, beside(ray)) * turned.x + beside(ray) * turned.y;
    draw(figure, at - upward, at + upward, radius, light, cover);
}

void Sprites::streak(Vec3 from, Vec3 to, float radius, Colour light, float cover) {
    draw(Figure::Blob, from, to, radius, light, cover);
}

void Sprites::cloud(Vec3 at, float radius, Colour colour, float cover) {
    streak(at, at, radius, colour * cover, cover);
}

void Sprites::glow(Vec3 at, float radius, Colour light) {
    const float distance = glm::distance(at, eye_) + 1e-3F;
    const float kept = std::max(1.0F - radius * 0.8F / distance, 0.5F);
    const Vec3 nearer = glm::mix(eye_, at, kept);
    streak(nearer, nearer, radius * kept, light);
}

void Sprites::ring(Vec3 middle, float radius, float thickness, Colour light) {
    for (int segment = 0; segment < RING_SEGMENTS; ++segment) {
        for (const Vec2 corner : QUAD) {
            const Vec2 out =
                on_circle(2 * PI * share(segment + (corner.x > 0 ? 1 : 0), RING_SEGMENTS));
            vertices_.push_back({middle + at_height(out * (radius + thickness * corner.y), 0.0F),
                                 {0.0F, corner.y, 0.0F},
                                 {light, 0.0F}});
        }
    }
}

void Sprites::lay_beneath(std::size_t first) {
    std::ranges::rotate(vertices_, vertices_.begin() + static_cast<std::ptrdiff_t>(first));
}

void Sprites::bring_nearer(std::size_t first, float scale) {
    for (std::size_t vertex = first; vertex < vertices_.size(); ++vertex) {
        vertices_[vertex].position = glm::mix(eye_, vertices_[vertex].position, scale);
    }
}

Burden Sprites::burden_of_quad(std::size_t first) const {
    const SpriteVertex& corner = vertices_[first];
    const Vec3 next = vertices_[first + 1].position;
    const Vec3 opposite = vertices_[first + 2].position;
    const Vec3 line = (corner.position + opposite) / 2.0F - eye_;
    const Vec3 ray = direction_of(line);
    if (glm::dot(ray, forward_) < SCREEN_EDGE) {
        return {};
    }
    const float area = std::abs(glm::dot(glm::cross(next - corner.position, opposite - next), ray));
    const float screens = std::min(area / glm::dot(line, line) / SCREEN_AREA, 1.0F);
    return {screens, screens * brightness(Colour{corner.colour}) *
                         FILLS.at(static_cast<std::size_t>(corner.place.z))};
}

Burden Sprites::burden(std::size_t first) const {
    Burden sum;
    for (std::size_t quad = first; quad < vertices_.size(); quad += QUAD.size()) {
        const Burden one = burden_of_quad(quad);
        sum = {sum.screens + one.screens, sum.glare + one.glare};
    }
    return sum;
}

std::vector<Sprites::Batch> Sprites::batches() const {
    constexpr float SCREENS_WORTH_A_BATCH = 0.004F;
    std::vector<Batch> batches;
    for (std::size_t first = 0, end = 0; first < vertices_.size(); first = end) {
        float screens = 0.0F;
        for (; end < vertices_.size() && vertices_[end].place.z < 1.0F; end += QUAD.size()) {
            screens += burden_of_quad(end).screens;
        }
        end = std::max(end, first + QUAD.size());
        const bool only_blobs = screens > SCREENS_WORTH_A_BATCH;
        if (batches.empty() || batches.back().only_blobs != only_blobs) {
            batches.push_back({first, 0, only_blobs});
        }
        batches.back().count += end - first;
    }
    return batches;
}

void Sprites::restrain(std::size_t first, Burden most) {
    Burden sum = burden(first);
    while (sum.screens > most.screens && vertices_.size() > first) {
        const Burden last = burden_of_quad(vertices_.size() - QUAD.size());
        sum = {sum.screens - last.screens, sum.glare - last.glare};
        vertices_.resize(vertices_.size() - QUAD.size());
    }
    if (sum.glare > most.glare) {
        const glm::vec4 dimming{Colour{most.glare / sum.glare}, 1.0F};
        for (std::size_t vertex = first; vertex < vertices_.size(); ++vertex) {
            vertices_[vertex].colour *= dimming;
        }
    }
}

} // namespace blobber::render
