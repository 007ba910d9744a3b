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
constexpr int MOST_SKETCHES = 12;
constexpr float CLEARING_RADIUS = 10;

/// Draws a valley that runs from north to south, in parts of its side, and then turns it.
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
        if (brief_.relief > 0) {
            sketch_.cliffs.push_back({{{near({0.8F, 0.16F}), near({0.9F, 0.3F})}, side_ * 0.1F},
                                      std::round(6 + 4 * relief_)});
        }
    }

    void pour_water() {
        if (!brief_.water) {
            return;
        }
        const Water water{country_.water, country_.shore};
        Path course;
        for (const float down : {0.0F, 0.2F, 0.42F, 0.62F, 0.8F, 1.0F}) {
            course.push_back(near({0.4F, down}, {0.06F, 0}));
        }
        const Vec2 pool = course[dice_.percent(50) ? 1 : 4];
        sketch_.rivers.push_back({water, std::move(course), std::round(dice_.between(5, 8))});
        sketch_.lakes.push_back({water, {{pool}, std::round(side_ * dice_.between(0.05F, 0.08F))}});
    }

    /// Level ground, with a landmark beside where the road ends.
    void clear(const std::string& name, Vec2 middle, Vec2 arriving) {
        sketch_.flats.push_back({{{middle}, CLEARING_RADIUS}});
        level_.places[name] = {at_height(middle, 0)};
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

    void lay_roads() {
        landmarks_ = shuffled(dice_, country_.landmarks);
        const Vec2 gate = near({0.66F, 1}, {0.06F, 0});
        const Vec2 start = near({0.66F, 0.84F}, {0.03F, 0});
        const Vec2 crossroads = near({0.66F, 0.54F});
        const Vec2 bend = near({0.6F, 0.38F}, Vec2{0.02F});
        const Vec2 head = near({0.62F, 0.2F}, Vec2{0.02F});
        const Vec2 bank = near({0.26F, 0.52F}, Vec2{0.02F});
        const Vec2 beyond = near({0.19F, 0.5F}, {0.01F, 0.16F});
        level_.start = {at_height(start, 0), std::round(yaw_of(crossroads - start))};
        clear("crossroads", crossroads, start);
        clear("road-head", head, bend);
        clear("far-bank", beyond, bank);
        sketch_.roads = {
            {{gate, start, crossroads, bend, head}, 4.5F, country_.road, country_.bridge},
            {{crossroads, bank, beyond}, 3, country_.road, country_.bridge}};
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
