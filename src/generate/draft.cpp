#include "generate/draft.h"

#include "base/field_writer.h"
#include "generate/brief_check.h"
#include "generate/generate.h"
#include "generate/level_walk.h"
#include "generate/picking.h"
#include "generate/values.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

/// A sketch is dropped if one of its roads proves unwalkable.
constexpr int MOST_SKETCHES = 20;
constexpr float CLEARING_RADIUS = 10;
constexpr int CLEARINGS = 3;
/// Of this many spots, a clearing takes the one with most room round it.
constexpr int SPOTS_COMPARED = 10;

/// Draws a valley whose river runs south and whose road comes from the east, in parts of its side,
/// and then turns it.
class Sketcher {
public:
    Sketcher(const LandBrief& brief, const Countryside& country, int attempt)
        : brief_{brief}, country_{country}, side_{static_cast<float>(brief.size)},
          relief_{static_cast<float>(brief.relief) / 100},
          dice_{Dice::seeded(brief.seed, fmt::format("land {}", attempt))}, turns_{dice_.below(4)},
          mirror_{dice_.percent(50)} {}

    Value draw(const std::string& id) {
        sketch_ = {.id = id,
                   .size = Vec2{side_},
                   .seed = dice_.below(MOST_SEED),
                   .ground = Ground{country_.ground, country_.rock, 1 + 2 * relief_},
                   .rim = Rim{side_ * 0.08F, 14 + 26 * relief_}};
        level_ = {.name = brief_.name.empty() ? any_of(dice_, country_.names) : brief_.name,
                  .atmosphere = country_.atmosphere};
        raise_hills();
        pour_water();
        lay_roads();
        plant();

        Value written = write_fields(sketch_);
        round_numbers(written);
        Value& level = written["level"] = level_value(level_);
        // Two numbers are set on the ground.
        edit_level(level, {.place = [](Value& place, PlaceKind /*kind*/) {
                       const Vec2 point = plan_point_in(place);
                       place = numbers_value({point.x, point.y});
                   }});
        return written;
    }

private:
    /// To the metre.
    [[nodiscard]] Vec2 placed(Vec2 part) const {
        part.x = mirror_ ? 1 - part.x : part.x;
        for (int turn = 0; turn < turns_; ++turn) {
            part = {part.y, 1 - part.x};
        }
        return glm::round(part * side_);
    }

    Vec2 near(Vec2 part, Vec2 stray = Vec2{0.04F}) {
        const float x = dice_.between(-stray.x, stray.x);
        return placed(part + Vec2{x, dice_.between(-stray.y, stray.y)});
    }

    void raise_hills() {
        for (int hill = from_to(dice_, 4, 6); hill > 0; --hill) {
            const Vec2 top = near({0.5F, 0.5F}, Vec2{0.36F});
            const Vec2 shoulder = top + near({0.5F, 0.5F}, Vec2{0.14F}) - side_ / 2;
            const float width = std::round(side_ * dice_.between(0.2F, 0.36F));
            const float height = std::round(width * relief_ * dice_.between(0.12F, 0.3F));
            sketch_.hills.push_back({{top, shoulder}, width, height});
        }
        // In the west, out of the way of the road in.
        for (int crag = brief_.relief > 0 ? from_to(dice_, 1, 2) : 0; crag > 0; --crag) {
            const Vec2 foot{0.12F, crag == 1 ? dice_.between(0.15F, 0.5F) : 0.85F};
            sketch_.cliffs.push_back({{{near(foot), near(foot, Vec2{0.1F})}, side_ * 0.09F},
                                      std::round(6 + 4 * relief_)});
            in_the_way_.push_back(sketch_.cliffs.back().area);
        }
    }

    void pour_water() {
        if (!brief_.water) {
            return;
        }
        const Water water{country_.water, country_.shore};
        const float source = dice_.between(0.3F, 0.7F);
        const float mouth = dice_.between(0.3F, 0.7F);
        Path course;
        for (const float down : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F, 1.0F}) {
            course.push_back(near({std::lerp(source, mouth, down), down}, {0.1F, 0}));
        }
        const Vec2 pool = course[from_to(dice_, 1, 4)];
        in_the_way_.push_back({{pool}, std::round(side_ * dice_.between(0.04F, 0.09F))});
        sketch_.lakes.push_back({water, in_the_way_.back()});
        sketch_.rivers.push_back({water, std::move(course), std::round(dice_.between(5, 8))});
    }

    /// How far a spot is from water and crags, or half of how far from a clearing.
    [[nodiscard]] float room_round(Vec2 spot) const {
        float room = side_;
        for (const River& river : sketch_.rivers) {
            room = std::min(room, distance_to_path(river.path, spot));
        }
        for (const Area& area : in_the_way_) {
            room = std::min(room, area.distance(spot));
        }
        for (const Flat& flat : sketch_.flats) {
            room = std::min(room, flat.area.distance(spot) / 2);
        }
        return room;
    }

    Vec2 roomy_spot(Vec2 part, Vec2 stray) {
        Path spots(SPOTS_COMPARED);
        std::ranges::generate(spots, [&] { return near(part, stray); });
        return std::ranges::max(spots, {}, [&](Vec2 spot) { return room_round(spot); });
    }

    /// With a name, flowers, and a landmark beside where the road ends.
    void mark_clearing(const std::string& name, Vec2 middle, Vec2 arriving) {
        level_.places[name] = {at_height(middle, 0), std::round(yaw_of(middle - arriving))};
        if (!landmarks_.empty()) {
            const Vec2 aside = right_of(direction_of(middle - arriving)) * CLEARING_RADIUS * 0.75F;
            level_.props.push_back({landmarks_[level_.props.size() % landmarks_.size()],
                                    at_height(glm::round(middle + aside), 0),
                                    std::round(yaw_of(-aside))});
        }
        if (!country_.meadows.empty()) {
            sketch_.scatters.push_back({{{middle}, 3 * CLEARING_RADIUS}, country_.meadows, 5});
        }
    }

    /// The clearings are joined in the order of their distance from the start, each to the nearest
    /// before it, by a road with one bend.
    void lay_roads() {
        landmarks_ = shuffled(dice_, country_.landmarks);
        const float down = dice_.between(0.3F, 0.7F);
        const Vec2 start = placed({0.85F, down});
        Path spots;
        for (int number = 0; number < CLEARINGS; ++number) {
            spots.push_back(number == 0 ? roomy_spot({0.66F, down}, {0.04F, 0.1F})
                                        : roomy_spot({0.45F, 0.5F}, {0.26F, 0.31F}));
            sketch_.flats.push_back({{{spots.back()}, CLEARING_RADIUS}});
        }
        const auto distance_from = [](Vec2 spot) {
            return [spot](Vec2 other) { return glm::distance(spot, other); };
        };
        std::ranges::stable_sort(spots, {}, distance_from(start));
        for (std::size_t index = 0; index < spots.size(); ++index) {
            const Vec2 spot = spots[index];
            const Vec2 from = index == 0 ? start
                                         : std::ranges::min(std::span{spots}.first(index), {},
                                                            distance_from(spot));
            const Vec2 bend = glm::round((from + spot) / 2.0F +
                                         right_of(spot - from) * dice_.between(-0.15F, 0.15F));
            Road road{{from, bend, spot}, 3, country_.road, country_.bridge};
            if (index == 0) {
                road.path.insert(road.path.begin(), placed({1, down}));
                road.width = Road{}.width;
                level_.start = {at_height(start, 0), std::round(yaw_of(bend - start))};
            }
            sketch_.roads.push_back(std::move(road));
            mark_clearing(fmt::format("clearing-{}", index + 1), spot, bend);
        }
    }

    void plant() {
        for (int wood = (brief_.woods + 14) / 15; wood > 0 && !country_.woods.empty(); --wood) {
            const Vec2 heart = near({0.5F, 0.5F}, Vec2{0.38F});
            const Vec2 spur = heart + near({0.5F, 0.5F}, Vec2{0.16F}) - side_ / 2;
            sketch_.scatters.push_back(
                {{{heart, spur}, std::round(side_ * dice_.between(0.07F, 0.12F))},
                 country_.woods,
                 5});
        }
        if (!country_.wilds.empty()) {
            sketch_.scatters.push_back({{}, country_.wilds, 15});
        }
    }

    const LandBrief& brief_;
    const Countryside& country_;
    float side_;
    float relief_;
    Dice dice_;
    int turns_;
    bool mirror_;
    /// Crags and lakes.
    std::vector<Area> in_the_way_;
    std::vector<PropTypeId> landmarks_;
    Sketch sketch_;
    Level level_;
};

struct Drafted {
    Value sketch;
    Level level;
};

Result<Drafted> draft_until_walkable(const LandBrief& brief, const std::string& id,
                                     const Content& content) {
    if (const Result<> sound = check_brief(brief, content); !sound) {
        return failure(sound.error());
    }
    if (content.countrysides.empty()) {
        return failure("there are no countrysides to draft land from");
    }
    Dice dice = Dice::seeded(brief.seed, "countryside");
    const Countryside& country =
        brief.countryside.empty()
            ? by_weight(dice, content.countrysides, [](const auto&) { return 1; })->second
            : content.countrysides.at(brief.countryside);
    std::string trouble;
    for (int attempt = 0; attempt < MOST_SKETCHES; ++attempt) {
        Value sketch = Sketcher{brief, country, attempt}.draw(id);
        auto made = read_sketch(sketch, {}, content).and_then([&](const SketchFile& file) {
            return generate_level(file, content);
        });
        if (made) {
            return Drafted{std::move(sketch), std::move(made->level)};
        }
        trouble = made.error().front().cause;
    }
    return failure(fmt::format("no land came of this seed: {}", trouble));
}

} // namespace

void describe(Fields& fields, LandBrief& brief) {
    constexpr Limits PART{0, 100, Unit::Percent};
    fields.optional("seed", brief.seed, "Decides all that is left to chance.", {0, MOST_SEED});
    fields.optional("countryside", brief.countryside, "Without one, the seed picks.");
    fields.optional("size", brief.size, "Of each side.", metres(SMALLEST_LAND, LARGEST_LAND));
    fields.optional("relief", brief.relief, "From a plain to steep hills.", PART);
    fields.optional("woods", brief.woods, "From none to forest.", PART);
    fields.optional("water", brief.water, "A river and a lake.");
    fields.optional("name", brief.name, "Without one, one of the countryside's.");
}

Result<Level> draft_land(const LandBrief& brief, const Content& content) {
    return draft_until_walkable(brief, "land", content).map([](Drafted drafted) {
        return std::move(drafted.level);
    });
}

Result<Value> draft_sketch(const LandBrief& brief, const std::string& id, const Content& content) {
    return draft_until_walkable(brief, id, content).map([](Drafted drafted) {
        return std::move(drafted.sketch);
    });
}

} // namespace blobber::generate
