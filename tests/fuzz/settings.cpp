// Whatever is in settings.json, the next start finds the same settings and nothing wrong.
#include "app/settings_file.h"
#include "fuzz/fuzzing.h"
#include "support/fixtures.h"

namespace blobber::fuzzing {

void fuzz(std::string_view bytes) {
    const test::Folder user;
    user.write("settings.json", bytes);
    const SettingsFile first{user.path()};
    const SettingsFile second{user.path()};
    require(second.trouble().empty(), second.trouble());
    require(second.settings() == first.settings(), "the settings are the same at the next start");
}

} // namespace blobber::fuzzing
