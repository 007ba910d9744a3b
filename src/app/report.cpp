// Prints JSON.
#include "app/report.h"

#include "base/json.h"

#include <ostream>

namespace blobber {

Value object_of(std::initializer_list<Reported> members) {
    return {Value::Object(members.begin(), members.end())};
}

void print(std::ostream& out, const Value& value) {
    out << to_json(value) << '\n' << std::flush;
}

} // namespace blobber
