// From format 2 to format 3. Loading sets going the timer of any event that a save lacks.
#include "save/migrations.h"
#include "save/rewriting.h"

namespace blobber {

void migrate_to_format_3(Value& save) {
    using namespace rewriting;
    // Until now no body was ever cleared away.
    Value story;
    story["slain"] = {std::ssize(all(save, "sections/corpses/*/*"))};
    Value dice;
    dice["routines"] = at(save, "sections/dice/seed");
    add_to_all(save, "sections/story", story);
    add_to_all(save, "sections/dice", dice);
    add_to_all(save, "sections/clock", literal(R"({"hourglass": 3})"));
    add_to_all(save, "sections/choices",
               literal(R"({"unseen_stride": {"forward": 0, "right": 0, "run": false}})"));
    add_to_all(save, "sections/party", literal(R"({"camp": null})"));
    add_to_all(save, "sections", literal(R"({"timers": {}, "tended": {}})"));
}

} // namespace blobber
