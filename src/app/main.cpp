// The executable's entry point.
#include "app/commands/command_line.h"

#include <iostream>

int main(int count, char** arguments) {
    const blobber::Console console{std::cin, std::cout, std::cerr};
    return static_cast<int>(blobber::run_command_line({arguments + 1, arguments + count}, console));
}
