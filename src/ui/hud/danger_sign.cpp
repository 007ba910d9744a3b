// Finds the soonest danger under the party, and says how to escape it.
#include "ui/hud/danger_sign.h"

#include "sim/combat/reach.h"
#include "sim/monster/danger.h"
#include "sim/monster/senses.h"
#include "ui/hud/foe_state.h"

namespace blobber::ui {
namespace {

/// A blast on a mark goes off this far over the floor.
constexpr float BLAST_HEIGHT = 0.6F;
constexpr float DANGER_HEIGHT = 44;

const Spell& spell_under_way(const Content& content, const Monster& monster) {
    return content.spells.at(monster.rush ? monster.rush->spell : monster.wind_up->spell);
}

bool shielded(const HudFrame& frame, const Monster& monster, const Danger& danger) {
    const World& world = frame.game.world;
    const bool on_a_mark = spell_under_way(frame.content, monster).strike.delivery == Delivery::Ray;
    const Vec3 source = on_a_mark ? raised(danger.origin, BLAST_HEIGHT) : eye_of(monster);
    return danger.form != Danger::Form::Lane &&
           !can_strike(Space{world, frame.content}, source, danger.reach, world.party.body);
}

std::string_view way_out(const Content& content, const Spell& spell) {
    if (spell.rush || spell.strike.delivery != Delivery::Burst) {
        return "step aside!";
    }
    const float can_run = content.rules.run_speed * static_cast<float>(spell.wind_up.seconds());
    return spell.strike.reach > can_run ? "take cover!" : "get clear, or take cover!";
}

const Monster* soonest_threat(const HudFrame& frame) {
    const World& world = frame.game.world;
    const auto due = [&world](const Monster& monster) {
        return monster.wind_up ? monster.wind_up->until : world.now;
    };
    const Monster* soonest = nullptr;
    for (const Monster& monster : world.here().monsters) {
        const std::optional<Danger> danger = danger_of(frame.content, monster);
        if (danger && !monster.hidden() && danger->covers(world.party.body) &&
            (soonest == nullptr || due(monster) < due(*soonest)) &&
            !shielded(frame, monster, *danger)) {
            soonest = &monster;
        }
    }
    return soonest;
}

} // namespace

void show_danger(const HudFrame& frame, Rect& column) {
    const Monster* threat = soonest_threat(frame);
    if (threat == nullptr) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Spell& spell = spell_under_way(frame.content, *threat);
    const std::string words = spell.name + ": " + std::string(way_out(frame.content, spell));
    const TextStyle style = text::LABEL.sized(24).tinted(tint::FOCUSED);
    const Rect sign = column.cut_bottom(DANGER_HEIGHT + 6)
                          .cut_top(DANGER_HEIGHT)
                          .narrowed(std::min(canvas.width(words, style) + 76, column.width));
    canvas.glow(sign.inset(-70, -26), tint::BLOOD.faded(0.55F));
    canvas.wash_down(sign.inset(2), Tint::of(0x7A120C), Tint::of(0x3A0705));
    canvas.skin(sign, skin::FRAME_LIT);
    Rect room = sign.inset(14, 5);
    const Vec2 at = room.cut_left(32).centre();
    canvas.triangle(at + Vec2{0, -14}, at + Vec2{15, 12}, at + Vec2{-15, 12}, tint::GOLD);
    canvas.letter(Rect::around(at + Vec2{0, 3}, Vec2{20}), "!",
                  {.size = 21, .tint = tint::INK, .rimmed = false, .bold = true});
    room = room.inset(6, 0);
    Rect fuse = room.cut_bottom(3);
    canvas.fill(fuse, tint::BLACK.faded(0.6F));
    canvas.fill(fuse.cut_left(fuse.width * intent_of(frame, *threat)->progress), tint::FLAME);
    canvas.text(room, words, style);
}

} // namespace blobber::ui
