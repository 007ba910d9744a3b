// Times and draws floating numbers, the red edges and the barbs.
#include "ui/hud/damage_signs.h"

#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"

namespace blobber::ui {
namespace {

constexpr float NUMBER_SECONDS = 1.3F;
constexpr float NUMBER_RISE = 54;
/// A number over a member moves this much as far, and so keeps to their card.
constexpr float SPREAD_ON_A_PORTRAIT = 0.3F;
constexpr float BLOW_SECONDS = 1.4F;
/// The edge fades before the barbs do.
constexpr float EDGE_SECONDS = 0.8F;
/// Harm with no direction lights every edge, so it lights them this much less.
constexpr float AIMLESS_STRENGTH = 0.45F;
/// Of the height of the view: the barbs stand on a circle of this radius about the sights.
constexpr float BARB_RING = 0.25F;
/// Barbs to each side of the longest, and the degrees between two.
constexpr int BARBS_A_SIDE = 3;
constexpr float BARB_PITCH = 4.0F;
constexpr float EDGE_DEPTH = 130;
/// A crowd's blows beyond this many would only be a blur.
constexpr std::size_t MOST_SIGNS = 24;

/// Pale enough to read, however dark or bright the light that the colour describes.
Tint readable(Colour linear) {
    const Colour hue = linear / std::max({linear.r, linear.g, linear.b, 1e-3F});
    const Colour pale = glm::mix(glm::sqrt(hue), Colour{1}, 0.25F);
    return {pale.r, pale.g, pale.b};
}

template <class Sign>
void keep(std::vector<Sign>& signs, Sign sign) {
    if (signs.size() == MOST_SIGNS) {
        signs.erase(signs.begin());
    }
    signs.push_back(std::move(sign));
}

template <class Sign>
void age(std::vector<Sign>& signs, float seconds, float life) {
    for (Sign& sign : signs) {
        sign.age += seconds;
    }
    std::erase_if(signs, [life](const Sign& sign) { return sign.age >= life; });
}

/// Where a number starts; nothing when its monster is out of sight.
std::optional<Vec2> origin(const HudFrame& frame, ActorId over, Vec3 position) {
    const Rect area = frame.canvas.area();
    if (over.is_member()) {
        const Rect card = layout::card(area, frame.game.world.party.members.size(), over.number);
        // Above the face, which has its own news to give.
        return Vec2{layout::portrait(card).centre().x, card.y - layout::FRONT_RISE - 12};
    }
    const auto seen = frame.view.project(position);
    if (!seen || seen->x < 0 || seen->x > 1) {
        return {};
    }
    // A monster at arm's length reaches past the top and the bottom of the view.
    return Vec2{seen->x, std::clamp(seen->y, 0.3F, 0.68F)} * area.size();
}

/// A crest of thorns, longest at `bearing`. It springs inward as it appears.
void draw_barbs(Canvas& canvas, Vec2 bearing, float strength, float age) {
    const Vec2 middle = canvas.area().centre();
    const float radius = BARB_RING * canvas.area().height + 16 * ramp(age, 0.12F, 0);
    const auto way_of = [&](int barb) {
        const float angle = static_cast<float>(barb) * BARB_PITCH * RADIANS_PER_DEGREE;
        return bearing * std::cos(angle) + Vec2{-bearing.y, bearing.x} * std::sin(angle);
    };
    const auto size_of = [](int barb) {
        return barb == 0 ? 1
                         : 0.62F * ramp(static_cast<float>(std::abs(barb)), BARBS_A_SIDE + 2, 0);
    };
    const auto thorns = [&](float rim, Tint tint) {
        for (int barb = -BARBS_A_SIDE; barb <= BARBS_A_SIDE; ++barb) {
            const Vec2 out = way_of(barb);
            const Vec2 root = middle + out * (radius - rim);
            const Vec2 half = Vec2{-out.y, out.x} * (4.5F + 5 * size_of(barb) + rim);
            canvas.triangle(root - half, root + half,
                            root + out * (52 * strength * size_of(barb) + 4 * rim), tint);
        }
    };
    for (int barb = -BARBS_A_SIDE; barb <= BARBS_A_SIDE; ++barb) {
        canvas.glow(
            Rect::around(middle + way_of(barb) * (radius + 8), Vec2{36 + 50 * size_of(barb)}),
            Tint::of(0xC00A05).faded(0.22F));
    }
    thorns(1.8F, Tint::of(0x200302).faded(0.8F));
    thorns(0, Tint::of(0xF02814));
    thorns(-3.4F, Tint::of(0xFFD0A0).faded(0.35F + 0.65F * ramp(age, 0.4F, 0)));
}

} // namespace

Vec2 bearing_on_screen(Vec2 toward, float yaw) {
    const Vec2 way = direction_of(toward);
    return {glm::dot(way, right_of(heading(yaw))), -glm::dot(way, heading(yaw))};
}

Edges edges_toward(Vec2 toward, float yaw) {
    const Vec2 way = bearing_on_screen(toward, yaw);
    if (way == Vec2{}) {
        return {AIMLESS_STRENGTH, AIMLESS_STRENGTH, AIMLESS_STRENGTH, AIMLESS_STRENGTH};
    }
    const auto lit = [](float facing) { return ramp(facing, 0.2F, 0.9F); };
    return {lit(-way.y), lit(way.x), lit(way.y), lit(-way.x)};
}

void DamageSigns::add_number(const Event& event, std::string text, Tint tint, float size) {
    constexpr std::array ASIDE{Vec2{-36, 0}, Vec2{40, -10},  Vec2{-92, 22},
                               Vec2{96, 14}, Vec2{-58, -46}, Vec2{62, -54}};
    const Vec2 aside = ASIDE.at(numbers_made_++ % ASIDE.size());
    keep(numbers_, {std::move(text),
                    {.size = size, .tint = tint, .bold = true},
                    event.target,
                    event.position,
                    aside});
}

void DamageSigns::hear_hit(const World& world, const Content& content, const Event& event) {
    const std::string mark = event.critical ? "!" : "";
    const float larger = event.critical ? 1.4F : 1;
    if (event.target.is_monster()) {
        const auto element = content.elements.find({event.id});
        const bool plain =
            element == content.elements.end() || element->first == content.rules.plain_element;
        add_number(event, std::to_string(event.amount) + mark,
                   plain ? Tint::of(0xFFD23F) : readable(element->second.colour), 38 * larger);
        return;
    }
    // A portrait has room for one figure, so blows that come together are added up.
    std::int64_t harm = event.amount;
    const auto earlier = std::ranges::find_if(numbers_, [&](const Number& number) {
        return number.over == event.target && number.harm > 0;
    });
    if (earlier != numbers_.end()) {
        harm += earlier->harm;
        numbers_.erase(earlier);
    }
    add_number(event, "−" + std::to_string(harm) + mark, Tint::of(0xFFD9CF), 32 * larger);
    numbers_.back().harm = harm;
    if (event.target.is_member()) {
        const Monster* source = event.actor.is_monster() ? world.creature(event.actor) : nullptr;
        const Vec3 here = world.party.body.position;
        const int whole = world.party.members.at(event.target.number).actor.max_health;
        // One striker has one mark, however many members it hits.
        std::erase_if(blows_, [&](const Blow& blow) { return blow.from == event.actor; });
        keep(blows_, {event.actor, flat((source != nullptr ? source->body.position : here) - here),
                      0.5F + 0.5F * part_of(3 * std::int64_t{event.amount}, whole)});
    }
}

void DamageSigns::hear(const World& world, const Content& content, const Event& event) {
    static const std::map<EventKind, std::string> words{
        {EventKind::Miss, "miss"},         {EventKind::Block, "blocked"},
        {EventKind::Resisted, "resisted"}, {EventKind::Staggered, "staggered"},
        {EventKind::Cured, "cured"},       {EventKind::Revived, "raised"}};
    constexpr float WORD_SIZE = 24;
    if (event.target == ActorId{}) {
        return;
    }
    const std::string amount = std::to_string(event.amount);
    if (event.kind == EventKind::Hit) {
        hear_hit(world, content, event);
    } else if (event.kind == EventKind::Heal) {
        add_number(event, "+" + amount, tint::HEALING, 32);
    } else if (event.kind == EventKind::Mana) {
        add_number(event, "+" + amount + " mana", tint::MAGIC, 26);
    } else if (event.kind == EventKind::Staggered && !event.id.empty()) {
        add_number(event, "broken!", tint::HEALING, 32);
    } else if (words.contains(event.kind)) {
        add_number(event, words.at(event.kind), tint::BONE.shaded(0.85F), WORD_SIZE);
    } else if (event.kind == EventKind::Afflicted && event.target.is_creature() &&
               content.afflictions.contains({event.id})) {
        // A member's shows on their card.
        const AfflictionType& type = content.afflictions.at({event.id});
        add_number(event, type.name, readable(type.colour), WORD_SIZE);
    }
}

void DamageSigns::advance(float seconds) {
    age(numbers_, seconds, NUMBER_SECONDS);
    age(blows_, seconds, BLOW_SECONDS);
}

Vec2 DamageSigns::toward_now(const World& world, const Blow& blow) {
    const Monster* striker = blow.from.is_monster() ? world.creature(blow.from) : nullptr;
    return striker != nullptr ? flat(striker->body.position - world.party.body.position)
                              : blow.toward;
}

void DamageSigns::show_edges(const HudFrame& frame) const {
    Edges edges{};
    for (const Blow& blow : blows_) {
        const Edges lit = edges_toward(toward_now(frame.game.world, blow), frame.view.aim.yaw);
        const float strength = blow.strength * ramp(blow.age, EDGE_SECONDS, 0.1F);
        std::ranges::transform(edges, lit, edges.begin(), [strength](float most, float edge) {
            return std::max(most, edge * strength);
        });
    }
    const Rect area = frame.canvas.area();
    const Vec2 middle = area.centre();
    const Vec2 lying{area.width * 1.5F, 2.4F * EDGE_DEPTH};
    const Vec2 standing{2.8F * EDGE_DEPTH, area.height * 1.7F};
    // Their flat middles lie out of sight.
    constexpr float SUNK = 36;
    // The bottom one is raised, to show above the party's cards.
    const std::array places{Rect::around({middle.x, -SUNK}, lying),
                            Rect::around({area.width + SUNK, middle.y}, standing),
                            Rect::around({middle.x, area.height - 30}, lying),
                            Rect::around({-SUNK, middle.y}, standing)};
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        if (edges.at(edge) > 0) {
            frame.canvas.glow(places.at(edge), Tint::of(0x9C0604).faded(0.75F * edges.at(edge)));
        }
    }
    for (const Blow& blow : blows_) {
        const Vec2 way = bearing_on_screen(toward_now(frame.game.world, blow), frame.view.aim.yaw);
        // A striker near the sights needs no pointing out, and barbs would hide its face.
        const float unseen = ramp(-way.y, 0.96F, 0.85F);
        if (way != Vec2{} && unseen > 0) {
            const auto fade = frame.canvas.faded(unseen * ramp(blow.age, BLOW_SECONDS, 0.8F));
            draw_barbs(frame.canvas, way, blow.strength, blow.age);
        }
    }
}

void DamageSigns::show_numbers(const HudFrame& frame) const {
    for (const Number& number : numbers_) {
        if (const auto start = origin(frame, number.over, number.position)) {
            const float left = ramp(number.age, NUMBER_SECONDS, 0);
            const Vec2 rise{0, NUMBER_RISE * (1 - left * left)};
            const float spread = number.over.is_member() ? SPREAD_ON_A_PORTRAIT : 1;
            // One over a foe waits for the swing to land.
            const float landed = number.over.is_member() ? 1 : ramp(number.age, 0.07F, 0.12F);
            const auto fade = frame.canvas.faded(landed * ramp(left, 0, 0.35F));
            const Rect place = Rect::around(*start + (number.aside - rise) * spread, {160, 36});
            backing(frame.canvas,
                    place.narrowed(frame.canvas.width(number.text, number.style)).inset(0, 6),
                    0.6F);
            frame.canvas.text(place, number.text, number.style);
        }
    }
}

} // namespace blobber::ui
