#include "content/timed_events.h"

#include "base/fields.h"

namespace blobber {
namespace {

constexpr double MOST_DAYS = 100'000;

} // namespace

Ticks recurrence_after(Ticks now, Ticks first, Ticks period) {
    return first > now ? first : now + period - Ticks{(now - first).count % period.count};
}

Ticks TimedEvent::first_due(Ticks now) const {
    const Ticks earliest = now + std::max(after.ticks(), ONE_TICK);
    const bool repeats = every.ticks() > Ticks{};
    if (!at) {
        return repeats && after.ticks() == Ticks{} ? now + every.ticks() : earliest;
    }
    const Ticks set = Date{at->day.value_or(1), at->hour, at->minute}.moment();
    if (at->day && !repeats) {
        return std::max(set, earliest);
    }
    return recurrence_after(earliest - ONE_TICK, set, repeats ? every.ticks() : WORLD_DAY);
}

void describe(Fields& fields, WorldTime& time) {
    fields.optional("days", time.days, "Of 24 minutes' play.", {0, MOST_DAYS});
    fields.optional("hours", time.hours, "Of a minute's play.", {0, MOST_DAYS});
    fields.optional("minutes", time.minutes, "Of a second's play.", {0, MOST_DAYS});
}

void describe(Fields& fields, SetTime& time) {
    fields.optional("day", time.day, "From 1. Without one, whichever comes next.", {1, MOST_DAYS});
    fields.required("hour", time.hour, "Midnight is 0.", {0, HOURS_A_DAY - 1});
    fields.optional("minute", time.minute, "Past the hour.", {0, MINUTES_AN_HOUR - 1});
}

void describe(Fields& fields, TimedEvent& event) {
    fields.optional("name", event.name, "With one, the player can see it coming.");
    fields.optional("description", event.description, "What the player is to expect of it.");
    fields.optional("icon", event.icon, "Beside its name.");
    fields.optional("local", event.local,
                    "Foretold only once the party has been to a level with a routine for it.");
    fields.optional("at", event.at, "When it comes; with `every`, one of the times that it does.");
    fields.optional("after", event.after, "The least delay from when it is set going.");
    fields.optional("every", event.every, "How often it comes again. Without this, only once.");
    fields.optional("cued", event.cued, "It is set going by `schedule`, and not by a new game.");
    fields.optional("when", event.when, "All must hold for its own effects to happen.");
    fields.optional("effects", event.effects, "Happen to the party, before any level's routine.");
    if (!event.at && event.after.ticks() + event.every.ticks() == Ticks{}) {
        fields.fault(R"(an event needs a time: "at", or an "after" or "every" above zero)");
    }
}

void describe(Fields& fields, Routine& routine) {
    fields.required("on", routine.on, "The event that sets it off.");
    fields.optional("when", routine.when, "All must hold.");
    fields.optional("chance", routine.chance, "How often it then does.", {0, 100, Unit::Percent});
    fields.required("effects", routine.effects, "Happen in this level.");
}

} // namespace blobber
