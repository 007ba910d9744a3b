// Groin and barrel vaults, bay by bay: webs, ribs, and the walls that close their open ends.
#include "render/architecture/arch.h"
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

struct Bay {
    const Vault& vault;
    /// Its north-west cell.
    Cell first{};
    Vec2 middle{};
    Vec2 half{};

    [[nodiscard]] Arch arch(Vec2 from, Vec2 to) const {
        return {middle + from * half, middle + to * half, vault.spring, vault.crown};
    }
    [[nodiscard]] Arch side(Cell out) const {
        const Vec2 way{out};
        return arch(way - right_of(way), way + right_of(way));
    }
    [[nodiscard]] bool on_rim(Cell out) const {
        const Cell next = first + out * vault.bay;
        return glm::clamp(next, vault.from, vault.from + vault.size - 1) != next;
    }
    /// Ribs grow stouter with the span that they cross.
    [[nodiscard]] float stoutness() const {
        return glm::clamp(std::sqrt(std::min(half.x, half.y) / 1.5F), 0.8F, 1.5F);
    }
};

/// Whether open space beyond one side reaches higher than the spring.
bool opens_beyond(const Site& site, const Bay& bay, Cell out) {
    const Arch side = bay.side(out);
    const int count = out.x == 0 ? bay.vault.bay.x : bay.vault.bay.y;
    for (int index = 0; index < count; ++index) {
        const Vec2 point = glm::mix(side.from, side.to, share(2 * index + 1, 2 * count));
        for (const Span& span :
             site.layout.spans_in(site.layout.cell_at(point + Vec2{out} * 0.1F))) {
            if (span.ceiling > side.spring + 0.05F &&
                site.layout.floor_at(span, point) < side.crown) {
                return true;
            }
        }
    }
    return false;
}

/// The shell from the arch on one side inward: to the diagonals if `crossed`, or else half way.
void build_web(Mesh& mesh, const Surface& surface, const Bay& bay, Cell out, bool crossed) {
    const Arch arch = bay.side(out);
    const float depth = std::abs(glm::dot(bay.half, Vec2{out}));
    const int rows = pieces(depth, 0.75F);
    const float to_crown = arch.length_to(Arch::SEGMENTS / 2);
    add_grid(mesh, surface, {Arch::SEGMENTS, rows}, [&](glm::ivec2 at) {
        const Station station = arch.station(at.x);
        const float reach =
            crossed ? 1.0F - std::abs(std::cos(PI * share(at.x, Arch::SEGMENTS))) : 1.0F;
        const Vec3 point =
            station.origin - at_height(Vec2{out}, 0.0F) * depth * reach * share(at.y, rows);
        const Vec2 uv{glm::dot(flat(point), glm::abs(Vec2{out})),
                      std::abs(arch.length_to(at.x) - to_crown)};
        return Corner{point, station.y, uv, at.y == 0 ? 0.7F : 1.0F};
    });
}

void build_bay(Site& site, const Bay& bay) {
    const Vault& vault = bay.vault;
    const Span* span = nullptr;
    for (int index = 0; index < vault.bay.x * vault.bay.y && span == nullptr; ++index) {
        const Cell cell = bay.first + Cell{index % vault.bay.x, index / vault.bay.x};
        span = nearest_span(site.layout, cell, at_height(bay.middle, vault.crown - 0.1F)).span;
    }
    if (span == nullptr) {
        return;
    }
    const Tile& tile = site.tile(*span);
    const Surface web =
        site.surface(tile.ceiling_material.empty() ? tile.wall_material : tile.ceiling_material);
    const Surface trim = site.surface(vault.trim).shaded(OVERHEAD_SHADE);
    const Cell axis = vault.size.x > vault.size.y ? Cell{1, 0} : Cell{0, 1};
    const Cell across{axis.y, axis.x};
    // A barrel would hang across a tall opening in its side, so there it becomes a crossing.
    const bool crossed = vault.kind == VaultKind::Groin || opens_beyond(site, bay, across) ||
                         opens_beyond(site, bay, -across);
    const float stout = bay.stoutness();
    Mesh& mesh = site.masonry_at(bay.middle);
    for (const Cell out : CELL_SIDES) {
        if (!crossed && out * axis == Cell{}) {
            continue;
        }
        build_web(mesh, web.shaded(OVERHEAD_SHADE), bay, out, crossed);
        if (bay.on_rim(out) || out.x + out.y > 0) {
            add_rib(mesh, trim, bay.side(out), 0.15F * stout, 0.15F * stout);
        }
        if (bay.on_rim(out) && opens_beyond(site, bay, out)) {
            add_spandrels(mesh, site.surface(tile.wall_material).shaded(0.8F), bay.side(out),
                          vault.crown, Vec2{out});
        }
    }
    if (crossed) {
        add_rib(mesh, trim, bay.arch({-1, -1}, {1, 1}), 0.065F * stout, 0.11F * stout);
        add_rib(mesh, trim, bay.arch({1, -1}, {-1, 1}), 0.065F * stout, 0.11F * stout);
        add_round(mesh, trim, at_height(bay.middle, vault.crown),
                  {{0.0F, -0.22F * stout}, {0.17F * stout, -0.15F * stout}, {0.22F * stout, 0.0F}});
    }
}

} // namespace

void build_vault(Site& site, const Vault& given) {
    Vault vault = given;
    if (vault.kind == VaultKind::Barrel) {
        const int across = vault.size.x > vault.size.y ? 1 : 0;
        vault.bay[across] = vault.size[across];
    }
    const Vec2 half = Vec2{vault.bay} * site.layout.cell_size / 2.0F;
    const Cell end = vault.from + vault.size;
    for (Cell cell = vault.from; cell.y <= end.y; cell.y += vault.bay.y) {
        for (cell.x = vault.from.x; cell.x <= end.x; cell.x += vault.bay.x) {
            build_bracket(site, vault, site.layout.corner(cell));
            if (cell.x < end.x && cell.y < end.y) {
                build_bay(site, {vault, cell, site.layout.corner(cell) + half, half});
            }
        }
    }
}

} // namespace blobber::render
