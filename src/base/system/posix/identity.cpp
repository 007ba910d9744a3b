#include "base/system/identity.h"

#include <sys/utsname.h>
#include <unistd.h>

namespace blobber {

int process_number() {
    return ::getpid();
}

std::filesystem::path own_executable() {
    return "/proc/self/exe";
}

std::string system_name() {
    utsname names{};
    ::uname(&names);
    return std::string{&names.sysname[0]} + ' ' + &names.release[0] + ' ' + &names.machine[0];
}

} // namespace blobber
