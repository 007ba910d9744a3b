// What the driver of the current context is, and what it can do.
#pragma once

#include <epoxy/gl.h>

#include <string_view>

namespace blobber::render {

[[nodiscard]] inline std::string_view driver_says(GLenum what) {
    const GLubyte* text = glGetString(what);
    return text == nullptr ? "none" : reinterpret_cast<const char*>(text);
}

[[nodiscard]] inline bool draws_in_software() {
    const std::string_view name = driver_says(GL_RENDERER);
    const auto mentions = [&](std::string_view word) { return name.find(word) != name.npos; };
    return mentions("llvmpipe") || mentions("softpipe") || mentions("SwiftShader");
}

} // namespace blobber::render
