// A small level drawn in a test, and played through the clock in real time and again in turns.
#pragma once

#include "play/playthrough.h"
#include "support/arena.h"

#include <gmock/gmock.h>

#include <memory>

namespace blobber::test {

/// The parameter is whether it is played in turns. The party cannot be harmed unless it is told
/// to be, and whoever is ready waits unless they are given something to do.
class Scenario : public testing::TestWithParam<bool> {
protected:
    /// In `rows`: `#` rock, `.` floor, `v` a pit, `^` a ledge, `=` a low roof, `~` water, `>`
    /// stairs up to a ledge, `@` the party, and a capital letter floor with a name. `things` are
    /// further keys of the level, in which `$A` stands for the middle of the cell `A`.
    void stage(const std::vector<std::string>& rows, std::string things);

    [[nodiscard]] Vec3 mark(char letter) const { return marks_.at(letter); }
    [[nodiscard]] static const Content& content();
    [[nodiscard]] const World& world() const { return game_->world(); }
    [[nodiscard]] Vec3 party() const { return world().party.body.position; }
    /// Throws if it is not alive.
    [[nodiscard]] const Monster& monster(const std::string& name) const;
    [[nodiscard]] bool alive(const std::string& name) const;
    [[nodiscard]] Vec3 place_of(const std::string& name) const {
        return monster(name).body.position;
    }
    [[nodiscard]] float distance_to(const std::string& name) const {
        return glm::distance(flat(party()), flat(place_of(name)));
    }
    [[nodiscard]] Events heard(EventKind kind) const { return of_kind(log_, kind); }
    [[nodiscard]] Events heard(EventKind kind, const std::string& name) const {
        return of_kind(log_, kind, ActorId::of(ids_.at(name)));
    }
    /// How many times members have been hit.
    [[nodiscard]] int wounds() const;

    /// Throws if the Command is refused.
    void give(const Command& command);
    void teleport(Vec3 place) { give(command::Place{flat(place), {}, place.y}); }
    void steer(float yaw, Stride stride = {}) { game_->steer({yaw}, stride); }
    void face(const std::string& name);
    /// Changes the World behind the rules' back, to set a scene.
    void arrange(const std::function<void(World&)>& change);
    void set_health(const std::string& name, int percent);

    void run(double seconds);
    /// Throws, saying where everybody is, if it takes longer. `done` sees every step.
    void run_until(const std::function<bool()>& done, double seconds = 30);
    void run_until_heard(EventKind kind, const std::string& name, double seconds = 30);

    /// Given to whoever is ready, in place of waiting, if it is not refused.
    std::function<Command(Slot)> deed;

private:
    void step();

    std::unique_ptr<Playthrough> game_;
    std::map<char, Vec3> marks_;
    std::map<std::string, MonsterId> ids_;
    Events log_;
};

inline std::string mode_name(const testing::TestParamInfo<bool>& turn_based) {
    return turn_based.param ? "InTurns" : "InRealTime";
}

} // namespace blobber::test
