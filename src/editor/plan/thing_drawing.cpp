// The plan's things, the wires between them, and the eye of the 3D view.
#include "editor/plan/bench.h"

namespace blobber::editor {
namespace {

/// Units to a metre, from which names are written and scenery is outlined.
constexpr float NAMES_FROM = 22;
constexpr float OUTLINES_FROM = 5;
constexpr float LEAST_RADIUS = 3;

void draw_box(Vec2 at, Vec2 half, float yaw, Tint fill, Tint edge) {
    const Vec2 along = heading(yaw) * half.y;
    const Vec2 across = right_of(heading(yaw)) * half.x;
    const std::array corners{im(at + along - across), im(at + along + across),
                             im(at - along + across), im(at - along - across)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddConvexPolyFilled(corners.data(), corners.size(), ink(fill));
    list.AddPolyline(corners.data(), corners.size(), ink(edge), ImDrawFlags_Closed, 1.5F);
}

/// A small point, `from` the middle of something, on the side that it faces.
void draw_nose(Vec2 at, float yaw, float from, float length, Tint tint) {
    const Vec2 ahead = heading(yaw);
    const Vec2 base = at + ahead * from;
    const Vec2 side = right_of(ahead) * length * 0.7F;
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(base + ahead * length), im(base + side),
                                                  im(base - side), ink(tint));
}

void draw_eye(Bench& bench) {
    constexpr float CONE = 46;
    constexpr float HALF_ANGLE = 42;
    const Vec2 at = bench.lens.to_screen(flat(bench.view.eye));
    const float yaw = bench.view.aim.yaw;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddTriangleFilled(im(at), im(at + heading(yaw + HALF_ANGLE) * CONE),
                           im(at + heading(yaw - HALF_ANGLE) * CONE),
                           ink(colour::FOCUSED.faded(0.16F)));
    list.AddCircleFilled(im(at), 4.5F, ink(colour::NIGHT));
    list.AddCircleFilled(im(at), 3, ink(colour::FOCUSED));
}

void draw_notes(Bench& bench, const Marker& marker, bool chosen) {
    const Lens& lens = bench.lens;
    const Vec2 at = lens.to_screen(flat(marker.footing.at));
    const float radius = std::max(glm::length(marker.size) / 2 * lens.zoom, 7.0F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool faulty = bench.desk.is_faulty(bench.address_of(marker.thing));
    if (chosen || faulty) {
        list.AddCircle(im(at), radius + 2, ink(faulty ? colour::HARM : colour::FOCUSED), 0, 2);
    }
    Vec2 from = at;
    for (const Vec2 stop :
         chosen || lens.zoom >= OUTLINES_FROM ? marker.route : std::vector<Vec2>{}) {
        list.AddLine(im(std::exchange(from, lens.to_screen(stop))), im(lens.to_screen(stop)),
                     ink(colour::HARM.faded(0.6F)));
    }
    if (!marker.name.empty() && (chosen || lens.zoom >= NAMES_FROM)) {
        const Vec2 size = bench.kit.measure(marker.name, Size::Small) + Vec2{6, 0};
        const Rect plate = Rect::around(at + Vec2{0, radius + 11}, size);
        list.AddRectFilled(low(plate), high(plate), ink(colour::NIGHT.faded(0.7F)), 3);
        bench.kit.letter(plate, marker.name, colour::BONE, Size::Small, 0.5F);
    }
}

} // namespace

void draw_marker(Bench& bench, const Marker& marker, float opacity) {
    const float zoom = bench.lens.zoom;
    const Vec2 at = bench.lens.to_screen(flat(marker.footing.at));
    const Vec2 half = marker.size / 2.0F * zoom;
    const float radius = std::max(half.x, LEAST_RADIUS);
    const Tint tint = marker.tint.faded(opacity);
    const Tint dark = colour::NIGHT.faded(0.75F * opacity);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    switch (marker.look) {
    case Marker::Look::Block:
        zoom < OUTLINES_FROM ? list.AddRectFilled(im(at - 1.0F), im(at + 1.0F), ink(dark))
                             : draw_box(at, half, marker.yaw, dark.faded(0.6F), tint.faded(0.7F));
        break;
    case Marker::Look::Lamp:
        list.AddCircleFilled(im(at), zoom * 0.9F, ink(tint.faded(0.16F)));
        list.AddCircleFilled(im(at), std::max(zoom * 0.22F, 1.5F), ink(tint));
        break;
    case Marker::Look::Door:
        draw_box(at, {half.x, std::max(half.y / 2, 1.5F)}, marker.yaw, tint, dark);
        break;
    case Marker::Look::Fixture:
        draw_box(at, glm::max(half, LEAST_RADIUS), marker.yaw, dark, tint);
        draw_nose(at, marker.yaw, std::max(half.y, LEAST_RADIUS), zoom * 0.2F, tint);
        bench.kit.picture(Rect::around(at, Vec2{zoom * 0.8F}), marker.picture);
        break;
    case Marker::Look::Face:
        draw_nose(at, marker.yaw, radius * 0.8F, radius * 0.7F, tint);
        list.AddCircleFilled(im(at), radius + 1.5F, ink(tint));
        if (!marker.picture.empty() && zoom >= OUTLINES_FROM) {
            list.AddImageRounded(bench.kit.surface().picture(marker.picture), im(at - radius),
                                 im(at + radius), {0, 0}, {1, 1}, ink(colour::WHITE.faded(opacity)),
                                 radius);
        }
        break;
    case Marker::Look::Trap:
        draw_box(at, Vec2{radius * 0.7F}, 45, dark, tint);
        list.AddCircleFilled(im(at), radius * 0.25F, ink(tint));
        break;
    case Marker::Look::Spot:
        list.AddCircleFilled(im(at), radius, ink(dark));
        list.AddCircle(im(at), radius, ink(tint), 0, 2);
        draw_nose(at, marker.yaw, -radius * 0.3F, radius, tint);
        break;
    case Marker::Look::Zone:
        draw_box(at, *marker.footing.extent / 2.0F * zoom, 0, tint.faded(0.1F), tint.faded(0.5F));
        draw_box(at, Vec2{LEAST_RADIUS}, 45, tint, dark);
        break;
    }
}

void draw_wire(Vec2 from, Vec2 to, Tint tint) {
    const Vec2 bend = (from + to) / 2.0F + right_of(to - from) * 0.15F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddBezierQuadratic(im(from), im(bend), im(to), ink(tint), 2);
    draw_nose(to, yaw_of(to - bend), -11, 10, tint);
}

void draw_things(Bench& bench) {
    const Sketch& sketch = bench.sketch();
    const auto is_chosen = [&](const Path& thing) {
        return std::ranges::count(bench.selection.things, thing) > 0;
    };
    draw_eye(bench);
    std::vector<const Marker*> seen;
    for (const Marker& marker : sketch.markers) {
        const Vec2 reach = marker.footing.extent.value_or(marker.size) * bench.lens.zoom + ROW;
        if (bench.lens.rect.inset(-reach.x, -reach.y)
                .contains(bench.lens.to_screen(flat(marker.footing.at)))) {
            seen.push_back(&marker);
            draw_marker(bench, marker);
        }
    }
    for (const Wire& wire : sketch.wires) {
        const auto from = footing_of(bench.level(), wire.from);
        const auto to = footing_of(bench.level(), wire.to);
        const bool bright = bench.mode == Mode::Wire || is_chosen(wire.from) || is_chosen(wire.to);
        if (from && to && wire.from != wire.to) {
            draw_wire(bench.lens.to_screen(flat(from->at)), bench.lens.to_screen(flat(to->at)),
                      colour::MAGIC.faded(bright ? 1.0F : 0.45F));
        }
    }
    for (const Marker* marker : seen) {
        draw_notes(bench, *marker, is_chosen(marker->thing));
    }
}

} // namespace blobber::editor
