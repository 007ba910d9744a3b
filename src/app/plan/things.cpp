// A level's named things on its plan. All marks are drawn before any name, which keeps off them.
#include "app/plan/marks.h"
#include "app/plan/plan.h"

namespace blobber::plan {
namespace {

/// In pixels.
constexpr float THREAD_WIDTH = 1.8F;
constexpr float THREAD_DASH = 5;
/// A name is its mark's colour, this much darker.
constexpr float NAME_SHADE = 0.45F;

struct Caption {
    Vec2 at{};
    std::string text;
    Ink ink{};
    float gap = MARK_RADIUS + 2;
};
using Captions = std::vector<Caption>;

const Mark& mark_of(const Fixture& fixture, const PropType& type) {
    if (type.blocks == Blocks::UntilOpen) {
        return type.hidden ? SECRET : DOOR;
    }
    return fixture.is_chest() || !fixture.stock.empty() ? CHEST : FIXTURE;
}

void draw_zone(Sheet& sheet, const std::string& name, const Zone& zone, Captions& captions) {
    const Vec2 low = sheet.pixel_of(flat(glm::min(zone.from, zone.to)));
    const Vec2 high = sheet.pixel_of(flat(glm::max(zone.from, zone.to)));
    sheet.fill({low, high}, faded(TRIGGER.ink, 0.04F), [](Vec2 /*pixel*/) { return -1.0F; });
    for (const Vec2 corner : {Vec2{low.x, high.y}, Vec2{high.x, low.y}}) {
        sheet.line(low, corner, THREAD_WIDTH, TRIGGER.ink, THREAD_DASH);
        sheet.line(high, corner, THREAD_WIDTH, TRIGGER.ink, THREAD_DASH);
    }
    captions.push_back({{(low.x + high.x) / 2, low.y}, name, TRIGGER.ink, 0});
}

/// Patrols, the lines of traps' shots, and what each lever moves.
void draw_threads(Sheet& sheet, const Level& level) {
    const auto thread = [&](Vec3 from, Vec3 to, const Mark& mark) {
        sheet.line(sheet.pixel_of(flat(from)), sheet.pixel_of(flat(to)), THREAD_WIDTH, mark.ink,
                   THREAD_DASH);
    };
    for (const auto& [name, monster] : level.monsters) {
        Vec3 from = monster.at;
        for (const Vec3 to : monster.patrol) {
            thread(from, to, MONSTER);
            from = to;
        }
        if (monster.patrol.size() > 2) {
            thread(from, monster.patrol.front(), MONSTER);
        }
    }
    for (const auto& [name, trap] : level.traps) {
        thread(trap.muzzle.value_or(trap.at), trap.at, TRAP);
    }
    for (const auto& [name, fixture] : level.fixtures) {
        for (const Effect& effect : fixture.effects) {
            if (const auto* move = std::get_if<effect::Move>(&effect)) {
                thread(fixture.at, level.fixtures.at(move->fixture.text).at, FIXTURE);
            }
        }
    }
}

} // namespace

void draw_things(Sheet& sheet, const Subject& subject) {
    const Level& level = subject.level;
    Captions zones;
    for (const auto& [name, trigger] : level.triggers) {
        if (trigger.zone) {
            draw_zone(sheet, name, *trigger.zone, zones);
        }
    }
    draw_threads(sheet, level);

    const Vec2 start = sheet.pixel_of(flat(level.start.at));
    Captions captions{{start, "start", START.ink, 2 * MARK_RADIUS}};
    for (const auto& [name, fixture] : level.fixtures) {
        const PropType& type = subject.content.props.at(fixture.type);
        const Mark& mark = mark_of(fixture, type);
        const Vec2 at = sheet.pixel_of(flat(fixture.at));
        draw_mark(sheet, mark, at, mark.outline == Outline::Bar ? heading(fixture.yaw) : Vec2{0, 1},
                  type.size.x / 2 * sheet.scale());
        captions.push_back({at, name, mark.ink});
    }
    for (const auto& [name, monster] : level.monsters) {
        const Vec2 at = sheet.pixel_of(flat(monster.at));
        sheet.line(at, at + heading(monster.yaw) * 2.0F * MARK_RADIUS, THREAD_WIDTH, BLACK);
        draw_mark(sheet, monster.absent ? ABSENTEE : MONSTER, at);
        captions.push_back({at, name, MONSTER.ink});
    }
    for (const auto& [name, trap] : level.traps) {
        const Vec2 at = sheet.pixel_of(flat(trap.at));
        draw_mark(sheet, TRAP, at);
        captions.push_back({at, name, TRAP.ink});
    }
    draw_mark(sheet, START, start, heading(level.start.yaw));

    captions.insert(captions.end(), zones.begin(), zones.end());
    for (const Caption& caption : captions) {
        sheet.label(caption.at, caption.gap, caption.text, {Vec3{caption.ink} * NAME_SHADE, 1});
    }
}

} // namespace blobber::plan
