// Trim along walls: a plinth at the foot, a cornice at the head, and coping on a ledge.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

const Profile PLINTH{{0.07F, 0.0F}, {0.07F, 0.27F}, {0.0F, 0.35F}};
const Profile CORNICE{{0.0F, -0.3F}, {0.05F, -0.26F}, {0.15F, -0.1F}, {0.15F, 0.0F}};
const Profile STRING_COURSE{{0.0F, -0.16F}, {0.07F, -0.09F}, {0.07F, 0.0F}, {0.0F, 0.03F}};
const Profile COPING{{0.0F, -0.17F},  {0.06F, -0.14F},  {0.06F, 0.0F},
                     {0.03F, 0.025F}, {-0.28F, 0.025F}, {-0.3F, -0.01F}};

/// A wall lower than this has no room for a plinth or a cornice.
constexpr float LEAST_WALL = 0.9F;

/// Runs a profile along a face at these heights, mitred where the wall turns a corner.
void run_along(Site& site, const Face& face, const Surface& surface, Vec2 heights,
               const Profile& profile) {
    const Edge& edge = face.edge;
    const auto end = [&](Vec2 point, float y, Vec2 onward) {
        const auto open = [&](Vec2 side) {
            const float into_wall = profile.front().y < 0.0F ? -0.1F : 0.1F;
            return is_open(site.layout, at_height(point + (onward + side) * 0.05F, y + into_wall));
        };
        const float mitre = !open(edge.inward()) ? -1.0F : (open(-edge.inward()) ? 1.0F : 0.0F);
        return Station{at_height(point, y), at_height(edge.inward() + onward * mitre, 0.0F), UP};
    };
    add_bar(site.masonry_at(site.layout.middle(edge.span.cell)), surface,
            end(edge.from, heights.x, -edge.along()), end(edge.to, heights.y, edge.along()),
            profile);
}

} // namespace

void build_mouldings(Site& site, const Face& face) {
    const std::optional<Surface> trim = site.trim(face.material);
    if (!trim) {
        return;
    }
    const Span& span = face.edge.span;
    const Vec2 heights = face.top - face.bottom;
    const bool tall = std::min(heights.x, heights.y) > LEAST_WALL;
    if (face.grounded && tall && !site.distant()) {
        run_along(site, face, trim->shaded(0.85F), face.bottom, PLINTH);
    }
    if (face.ledge != nullptr) {
        if (!site.tile(*face.ledge).stairs) {
            run_along(site, face, *trim, face.top, COPING);
        }
    } else if (span.under_sky()) {
        run_along(site, face, *trim, face.top, CORNICE);
    } else if (const Vault* vault = site.vault_over(span)) {
        if (std::max(face.bottom.x, face.bottom.y) < vault->spring - 0.3F &&
            vault->kind == VaultKind::Barrel) {
            run_along(site, face, trim->shaded(0.8F), Vec2{vault->spring}, STRING_COURSE);
        }
    } else if (tall && span.ceiling - site.layout.middle(span).y > 2.9F) {
        run_along(site, face, trim->shaded(OVERHEAD_SHADE), face.top, CORNICE);
    }
}

} // namespace blobber::render
