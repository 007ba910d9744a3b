// Compiles and links shaders, and reports what the driver says when they fail.
#include "render/gl/program.h"

#include "render/gl/units.h"

#include <fmt/ranges.h>

#include <array>

namespace blobber::render {
namespace {

using Log = std::array<char, 1024>;

Result<> attach(GLuint program, GLenum kind, const std::filesystem::path& file,
                const Switches& switches) {
    const Result<ShaderText> read = read_shader(file, switches);
    if (!read) {
        return failure(read.error());
    }
    const GLuint shader = glCreateShader(kind);
    const char* text = read->source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    Log log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_FALSE) {
        return failure(fmt::format("The shader {} does not compile: {}Its files, from 0, are {}",
                                   file.string(), log.data(), fmt::join(read->files, ", ")));
    }
    return {};
}

} // namespace

Result<> Program::build(const std::filesystem::path& vertex, const std::filesystem::path& fragment,
                        const Switches& switches) {
    const GLuint name = object_.name();
    return attach(name, GL_VERTEX_SHADER, vertex, switches)
        .and_then([&] { return attach(name, GL_FRAGMENT_SHADER, fragment, switches); })
        .and_then([&]() -> Result<> {
            glLinkProgram(name);
            GLint linked = GL_FALSE;
            glGetProgramiv(name, GL_LINK_STATUS, &linked);
            if (linked == GL_TRUE) {
                use();
                for (int unit = 1; const char* sampler : SAMPLER_NAMES) {
                    set(sampler, unit++);
                }
                return {};
            }
            Log log{};
            glGetProgramInfoLog(name, log.size(), nullptr, log.data());
            return failure(fmt::format("The shaders {} and {} do not link: {}", vertex.string(),
                                       fragment.string(), log.data()));
        });
}

GLint Program::find(const char* name) const {
    const auto known = places_.find(std::string_view{name});
    if (known != places_.end()) {
        return known->second;
    }
    return places_[name] = glGetUniformLocation(object_.name(), name);
}

void Program::set(const char* name, std::span<const int> values) const {
    glUniform1iv(find(name), static_cast<GLsizei>(values.size()), values.data());
}

void Program::set(const char* name, std::span<const Vec3> values) const {
    glUniform3fv(find(name), static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::set(const char* name, std::span<const glm::vec4> values) const {
    glUniform4fv(find(name), static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::set(const char* name, std::span<const glm::mat4> values) const {
    glUniformMatrix4fv(find(name), static_cast<GLsizei>(values.size()), GL_FALSE,
                       &values.front()[0].x);
}

} // namespace blobber::render
