// From format 2 to format 3. Loading sets going the timer of any event that a save lacks.
#include "save/migrations.h"
#include "save/rewriting.h"

namespace blobber {

void migrate_to_format_3(Value& save) {
    using namespace rewriting;
    const auto extend = [&](std::string_view path, const Value& more) {
        for (Value* part : all(save, path)) {
            add(*part, more);
        }
    };
    // Until now no body was ever cleared away.
    Value story;
    story["slain"] = {std::ssize(all(save, "sections/corpses/*/*"))};
    Value dice;
    dice["routines"] = at(save, "sections/dice/seed");
    extend("sections/story", story);
    extend("sections/dice", dice);
    extend("sections/clock", literal(R"({"hourglass": 3})"));
    extend("sections/choices",
           literal(R"({"unseen_stride": {"forward": 0, "right": 0, "run": false}})"));
    extend("sections/party", literal(R"({"camp": null})"));
    extend("sections", literal(R"({"timers": {}, "tended": {}})"));
}

} // namespace blobber
