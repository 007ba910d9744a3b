// Times and draws floating numbers and the red edges.
#include "ui/hud/damage_signs.h"

#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"

namespace blobber::ui {
namespace {

constexpr float NUMBER_SECONDS = 1.3F;
constexpr float NUMBER_RISE = 54;
/// A number over a member moves this much as far, and so keeps to their card.
constexpr float SPREAD_ON_A_PORTRAIT = 0.3F;
constexpr float BLOW_SECONDS = 0.9F;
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
        return layout::portrait(card).centre();
    }
    const auto seen = frame.view.project(position);
    if (!seen || seen->x < 0 || seen->x > 1) {
        return {};
    }
    // A monster at arm's length reaches past the top and the bottom of the view.
    return Vec2{seen->x, std::clamp(seen->y, 0.3F, 0.68F)} * area.size();
}

} // namespace

Edges edges_toward(Vec2 toward, float yaw) {
    const Vec2 way = direction_of(toward);
    if (way == Vec2{}) {
        return {0.7F, 0.7F, 0.7F, 0.7F};
    }
    const float ahead = glm::dot(way, heading(yaw));
    const float right = glm::dot(way, right_of(heading(yaw)));
    const auto lit = [](float facing) { return ramp(facing, 0.2F, 0.9F); };
    return {lit(ahead), lit(right), lit(-ahead), lit(-right)};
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
    const std::string amount = std::to_string(event.amount) + (event.critical ? "!" : "");
    const float larger = event.critical ? 1.4F : 1;
    if (event.target.is_monster()) {
        const auto element = content.elements.find({event.id});
        const bool plain =
            element == content.elements.end() || element->first == content.rules.plain_element;
        add_number(event, amount, plain ? Tint::of(0xFFD23F) : readable(element->second.colour),
                   38 * larger);
        return;
    }
    add_number(event, "−" + amount, Tint::of(0xFFD9CF), 32 * larger);
    if (event.target.is_member()) {
        const Monster* source = event.actor.is_monster() ? world.creature(event.actor) : nullptr;
        const Vec3 here = world.party.body.position;
        const int whole = world.party.members.at(event.target.number).actor.max_health;
        keep(blows_, {flat((source != nullptr ? source->body.position : here) - here),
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

void DamageSigns::show_edges(const HudFrame& frame) const {
    Edges edges{};
    for (const Blow& blow : blows_) {
        const Edges lit = edges_toward(blow.toward, frame.view.aim.yaw);
        const float strength = blow.strength * ramp(blow.age, BLOW_SECONDS, 0.1F);
        std::ranges::transform(edges, lit, edges.begin(), [strength](float most, float edge) {
            return std::max(most, edge * strength);
        });
    }
    const Rect area = frame.canvas.area();
    const Vec2 middle = area.centre();
    const Vec2 lying{area.width * 1.5F, 2.4F * EDGE_DEPTH};
    const Vec2 standing{2.8F * EDGE_DEPTH, area.height * 1.7F};
    // The bottom one is raised, to show above the party's cards.
    const std::array places{
        Rect::around({middle.x, 0}, lying), Rect::around({area.width, middle.y}, standing),
        Rect::around({middle.x, area.height - 50}, lying), Rect::around({0, middle.y}, standing)};
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        if (edges.at(edge) > 0) {
            frame.canvas.glow(places.at(edge), Tint::of(0xC00A05).faded(0.65F * edges.at(edge)));
        }
    }
}

void DamageSigns::show_numbers(const HudFrame& frame) const {
    for (const Number& number : numbers_) {
        if (const auto start = origin(frame, number.over, number.position)) {
            const float left = ramp(number.age, NUMBER_SECONDS, 0);
            const Vec2 rise{0, NUMBER_RISE * (1 - left * left)};
            const float spread = number.over.is_member() ? SPREAD_ON_A_PORTRAIT : 1;
            const auto fade = frame.canvas.faded(ramp(left, 0, 0.35F));
            frame.canvas.text(Rect::around(*start + (number.aside - rise) * spread, {160, 36}),
                              number.text, number.style);
        }
    }
}

} // namespace blobber::ui
