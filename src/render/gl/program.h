// A pair of shaders from assets/shaders, and their uniforms.
#pragma once

#include "base/geometry.h"
#include "base/result.h"
#include "render/art/shader_text.h"
#include "render/gl/object.h"

#include <glm/mat4x4.hpp>

#include <filesystem>
#include <map>
#include <span>

namespace blobber::render {

class Program {
public:
    /// Each of `switches` is defined as a macro in both shaders, and each sampler is given its
    /// Unit. The error names the file.
    [[nodiscard]] Result<> build(const std::filesystem::path& vertex,
                                 const std::filesystem::path& fragment,
                                 const Switches& switches = {});

    void use() const { glUseProgram(object_.name()); }

    /// These need it to be in use. A uniform that it lacks is passed over.
    void set(const char* name, int value) const { glUniform1i(find(name), value); }
    void set(const char* name, float value) const { glUniform1f(find(name), value); }
    void set(const char* name, Vec2 value) const { glUniform2fv(find(name), 1, &value.x); }
    void set(const char* name, Vec3 value) const { glUniform3fv(find(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) const { set(name, std::span{&value, 1}); }
    void set(const char* name, std::span<const int> values) const;
    void set(const char* name, std::span<const Vec3> values) const;
    void set(const char* name, std::span<const glm::vec4> values) const;
    void set(const char* name, std::span<const glm::mat4> values) const;

private:
    [[nodiscard]] GLint find(const char* name) const;

    Object<ObjectKind::Program> object_;
    /// Asking a threaded driver makes it catch up first.
    mutable std::map<std::string, GLint, std::less<>> places_;
};

} // namespace blobber::render
