// One line of a script, taken word by word.
#pragma once

#include "base/result.h"

#include <string_view>
#include <vector>

namespace blobber::script {

/// Thrown to end a command that cannot go on; the Interpreter turns it into a Result.
struct Failure {
    std::string why;
};

template <class T>
T or_fail(Result<T> result) {
    if (!result) {
        throw Failure{std::move(result.error())};
    }
    return std::move(*result);
}
void or_fail(Result<> result);

/// Each way of taking a word throws a Failure that names `what` if it is missing or wrong.
class Words {
public:
    /// Spaces part words, double quotes group them, and `#` begins a comment.
    explicit Words(std::string_view line);

    [[nodiscard]] bool empty() const { return next_ == words_.size(); }
    /// Takes the next word only if it is this one.
    bool take(std::string_view wanted);

    std::string word(std::string_view what);
    /// All that is left, joined by spaces.
    std::string rest(std::string_view what);
    std::string one_of(std::initializer_list<std::string_view> choices);
    int integer(std::string_view what, int min, int max);
    float number(std::string_view what, float min, float max);
    /// Fails if words are left over. Call it before acting, so that a wrong line does nothing.
    void end() const;

private:
    template <class Number>
    Number parsed(std::string_view what, Number min, Number max);

    std::vector<std::string> words_;
    std::size_t next_{};
    bool open_quote_ = false;
};

} // namespace blobber::script
