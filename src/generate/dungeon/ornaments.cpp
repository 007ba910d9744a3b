#include "generate/dungeon/ornaments.h"

#include "generate/picking.h"

namespace blobber::generate {
namespace {

/// How far from the middle of its cell something strewn may lie, if it blocks nothing.
constexpr float STRAY = 0.4F;
constexpr int TURN_STEP = 5;
constexpr int TURN_STEPS = 35;
/// Nothing hangs from a lower ceiling.
constexpr float LOWEST_HANGING = 3.6F;

Cell facing_within(Cell size, const PropType& type, Vec2 to_heart) {
    if (size.x == size.y) {
        return step_toward(to_heart);
    }
    const bool faces_along_x = (size.x > size.y) == (type.size.z > type.size.x);
    return faces_along_x ? Cell{to_heart.x > 0 ? 1 : -1, 0} : Cell{0, to_heart.y > 0 ? 1 : -1};
}

} // namespace

const Ornament* Dresser::pick(const std::string& set) {
    const Ornament*& chosen = chosen_[set];
    const PropSets& sets = finish_.props.contains(set) ? finish_.props : works_.theme.props;
    if (const auto found = sets.find(set);
        found != sets.end() && (chosen == nullptr || chosen->strewn)) {
        chosen = by_weight(works_.dice, found->second, &Ornament::weight);
    }
    return chosen;
}

bool Dresser::put(const std::string& set, Cell low, Cell high, Vec2 heart) {
    const Ornament* ornament = pick(set);
    if (ornament == nullptr ||
        works_.headroom(low) <
            std::max(ornament->headroom, ornament->mount == Mount::Ceiling ? LOWEST_HANGING : 0)) {
        return false;
    }
    const PropType& type = works_.content.props.at(ornament->type);
    const Vec2 cells = Vec2{low + high + 1} / 2.0F;
    Prop prop{ornament->type, at_height(cells * works_.level.cell_size, works_.middle(low).y),
              yaw_along(facing_within(high - low + 1, type, heart - cells))};
    if (ornament->mount == Mount::Wall) {
        const std::optional<WallSpot> spot = works_.wall_behind(low, high);
        if (!spot && type.blocks == Blocks::Never) {
            return false;
        }
        prop = spot ? spot->backing(ornament->type, works_.content) : prop;
    } else if (ornament->mount == Mount::Ceiling) {
        prop.at.y = works_.span(low)->ceiling;
    }
    if (ornament->strewn && ornament->mount != Mount::Wall) {
        prop.yaw = static_cast<float>(TURN_STEP * from_to(works_.dice, -TURN_STEPS, TURN_STEPS));
        for (const int axis : {0, 2}) {
            prop.at[axis] += type.blocks == Blocks::Never ? works_.dice.between(-STRAY, STRAY) : 0;
        }
    }
    if (ornament->mount == Mount::Wall || type.blocks != Blocks::Never) {
        for_cells(low, high, [&](Cell cell) { works_.hung[cell] = 1; });
    }
    prop.at.y += ornament->height;
    works_.level.props.push_back(std::move(prop));
    return true;
}

void set_pieces(Works& works) {
    for (const Chamber& room : works.plan.chambers) {
        Dresser dresser{works, *room.finish};
        for (const Marked& marked : marks_of(room)) {
            if (const auto set = room.design->dressing.find({marked.mark});
                set != room.design->dressing.end()) {
                dresser.put(set->second, marked.low, marked.high, room.middle());
            }
        }
    }
}

} // namespace blobber::generate
