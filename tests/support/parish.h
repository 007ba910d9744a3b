// A story of two levels, one person and one quest, in the small mod in parish/.
#pragma once

#include "content/loading.h"
#include "support/fixtures.h"

namespace blobber::test {

inline const Content& parish_content() {
    static const Content parish = [] {
        auto loaded =
            load_content({{content_folder(), content_folder() / "../tests/support/parish"}});
        if (!loaded) {
            throw std::runtime_error{loaded.error().front().text()};
        }
        loaded->rules.pack.clear();
        return std::move(*loaded);
    }();
    return parish;
}

} // namespace blobber::test
