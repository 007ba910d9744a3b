// A patch that holds without hurting is drawn as a web.
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr int WEB_SPOKES = 11;
constexpr float WEB_RING_SPACING = 0.36F;
/// Its middle lies on the floor, and its rim is this high.
constexpr float WEB_RIM = 0.35F;
/// Tatters stand on the rim, so that it is seen from within.
constexpr float TATTER_HEIGHT = 0.9F;
/// In radians: a strand is never thinner, or it would break up on a small picture.
constexpr float THINNEST_STRAND = 0.0035F;

} // namespace

void add_web(Stage& stage, const Patch& patch, float vigour) {
    const float radius = patch.strike.blast;
    const Colour silk = paled(hue_of(patch.strike.colour), 0.3F) * 0.55F * vigour;
    const auto knot = [&](int spoke, float out) {
        const float turn = share(spoke, WEB_SPOKES) + 0.04F * chance(patch.id, spoke % WEB_SPOKES);
        return patch.position +
               at_height(on_circle(2 * PI * turn) * radius * out, 0.06F + WEB_RIM * out * out);
    };
    const auto strand = [&](Vec3 from, Vec3 to) {
        const float width = std::max(0.012F, THINNEST_STRAND * glm::distance(to, stage.view.eye));
        stage.sprites.draw(Figure::Line, from, to, width, silk, 0.45F * vigour);
    };
    const int rings = std::clamp(static_cast<int>(radius / WEB_RING_SPACING), 3, 9);
    for (int spoke = 0; spoke < WEB_SPOKES; ++spoke) {
        for (int ring = 1; ring <= rings; ++ring) {
            const Vec3 from = knot(spoke, share(ring, rings));
            const Vec3 to = knot(spoke + 1, share(ring, rings));
            const Vec3 slack = glm::mix((from + to) / 2.0F, knot(0, 0.0F), 0.07F);
            strand(knot(spoke, share(ring - 1, rings)), from);
            strand(from, slack);
            strand(slack, to);
        }
        const Vec3 foot = knot(spoke, 1.0F);
        const Vec3 top = raised(foot, TATTER_HEIGHT * (0.6F + 0.4F * chance(spoke, patch.id)));
        strand(raised(foot, -WEB_RIM), top);
        for (const float part : {0.55F, 1.0F}) {
            const Vec3 end = glm::mix(foot, knot(spoke + 1, 1.0F), part);
            const Vec3 slack = glm::mix(foot, (top + end) / 2.0F, 0.7F * part);
            strand(glm::mix(foot, top, part), slack);
            strand(slack, end);
        }
    }
}

} // namespace blobber::render
