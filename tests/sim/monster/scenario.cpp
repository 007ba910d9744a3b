#include "scenario.h"

#include "sim/actor/order.h"
#include "support/level_text.h"

#include <fmt/format.h>

#include <stdexcept>

namespace blobber::test {
namespace {

constexpr float CELL = 1.5F;
constexpr int MOST_STEPS_WITHOUT_A_TICK = 600;

constexpr std::string_view LEVEL = R"({{
  "name": "Stage", "start": {{"at": $@}},
  "legend": {{
    ".": {{"ceiling": 7, {0}}}, "v": {{"floor": -4, "ceiling": 7, {0}}},
    "^": {{"floor": 3, "ceiling": 7, {0}}}, "=": {{"ceiling": 2.6, {0}}},
    "~": {{"ceiling": 7, "liquid": "water", "liquid_depth": 0.3, {0}}},
    ">": {{"ceiling": 7, "rise": 3, "toward": "east", "stairs": true, {0}}}}},
  "layers": [["{1}"]], {2}}})";

/// The shipped content and the latest stage. It is copied once, since that costs more than a test.
Content& staged() {
    static Content copy = test::content();
    return copy;
}

} // namespace

const Content& Scenario::content() {
    return staged();
}

void Scenario::stage(const std::vector<std::string>& rows, std::string things) {
    log_.clear();
    std::vector<std::string> plan = rows;
    for (std::size_t row = 0; row < plan.size(); ++row) {
        for (std::size_t column = 0; column < plan[row].size(); ++column) {
            if (char& cell = plan[row][column]; cell >= '@' && cell <= 'Z') {
                marks_[cell] = at_height((Vec2{column, row} + 0.5F) * CELL, 0);
                cell = '.';
            }
        }
    }
    things = fmt::format(LEVEL, R"("floor_material": "flagstone", "wall_material": "brick")",
                         fmt::join(plan, R"(", ")"), things);
    for (std::size_t at = things.find('$'); at != std::string::npos; at = things.find('$')) {
        const Vec3 place = marks_.at(things[at + 1]);
        things.replace(at, 2, fmt::format("[{}, 0, {}]", place.x, place.z));
    }
    game_.reset();
    staged().levels[{"stage"}] = level_from(things);
    Game game = new_game(content(), {"stage"}, seed());
    game.clock.running = !GetParam();
    game.world.party.unharmable = true;
    for (const Monster& each : game.world.here().monsters) {
        ids_[each.name] = each.id;
    }
    for (const auto& [name, placed] : content().levels.at({"stage"}).monsters) {
        if (!placed.absent &&
            std::ranges::count(game.world.here().monsters, name, &Monster::name) == 0) {
            throw std::runtime_error{"the stage has no room for " + name};
        }
    }
    game_ = std::make_unique<Playthrough>(content(), std::move(game));
}

const Monster& Scenario::monster(const std::string& name) const {
    if (!alive(name)) {
        throw std::runtime_error{name + " is not alive"};
    }
    return *world().find(ids_.at(name));
}

bool Scenario::alive(const std::string& name) const {
    return world().find(ids_.at(name)) != nullptr;
}

int Scenario::wounds() const {
    return static_cast<int>(std::ranges::count_if(
        heard(EventKind::Hit), [](const Event& hit) { return hit.target.is_member(); }));
}

void Scenario::give(const Command& command) {
    if (const std::optional<Refusal> refused = game_->execute_now(command)) {
        throw std::runtime_error{"refused: " + refused->why};
    }
    std::ranges::move(game_->take_events(), std::back_inserter(log_));
}

void Scenario::face(const std::string& name) {
    const Aim aim = Aim::along(monster(name).body.middle() - world().party.eye());
    give(command::Steer::of(aim));
}

void Scenario::arrange(const std::function<void(World&)>& change) {
    Game game = game_->game();
    change(game.world);
    game_ = std::make_unique<Playthrough>(content(), std::move(game));
}

void Scenario::set_health(const std::string& name, int percent) {
    arrange([&](World& changing) {
        Actor& actor = changing.find(ids_.at(name))->actor;
        actor.health = actor.max_health * percent / 100;
    });
}

void Scenario::step() {
    if (const std::optional<Slot> acting = game_->game().acting();
        acting && !game_->game().turns.flush) {
        const bool acts = deed && !check(world(), content(), deed(*acting));
        game_->submit(acts ? deed(*acting) : command::Wait{*acting});
    }
    game_->step();
    std::ranges::move(game_->take_events(), std::back_inserter(log_));
}

void Scenario::run(double seconds) {
    const Ticks end = world().now + Ticks::from_seconds(seconds);
    run_until([&] { return world().now >= end; }, seconds + 1);
}

void Scenario::run_until(const std::function<bool()>& done, double seconds) {
    const Ticks end = world().now + Ticks::from_seconds(seconds);
    for (int idle = 0; !done();) {
        const Ticks before = world().now;
        step();
        idle = world().now == before ? idle + 1 : 0;
        if (world().now > end || idle > MOST_STEPS_WITHOUT_A_TICK) {
            std::string account = fmt::format("stuck on tick {}, the party at {:.1f}, {:.1f}",
                                              world().now.count, party().x, party().z);
            for (const Monster& each : world().here().monsters) {
                const Vec3 place = each.body.position;
                account += fmt::format("; {} {} at {:.1f}, {:.1f}, {:.1f}", each.name,
                                       names_of(each.mood)[static_cast<std::size_t>(each.mood)],
                                       place.x, place.y, place.z);
            }
            throw std::runtime_error{account};
        }
    }
    ASSERT_EQ(game_->game().turn_based(), GetParam());
}

void Scenario::run_until_heard(EventKind kind, const std::string& name, double seconds) {
    const std::size_t before = heard(kind, name).size();
    run_until([&] { return heard(kind, name).size() > before; }, seconds);
}

} // namespace blobber::test
