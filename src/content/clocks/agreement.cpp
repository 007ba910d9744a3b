#include "content/clocks/agreement.h"

#include "base/text.h"
#include "content/clocks/unchanged.h"

#include <fmt/core.h>

namespace blobber::clocks {
namespace {

/// Finding the nearest spelling takes the product of these.
constexpr std::size_t MOST_MODES_SUGGESTED = 50;
constexpr std::size_t LONGEST_MODE_SUGGESTED = 50;

class Judge {
public:
    Judge(std::span<const Chapter> chapters, const Declaration& declaration, FindingList& findings)
        : clocks_{declaration.clocks}, findings_{findings} {
        for (const std::string& mode : declaration.modes) {
            modes_.insert(mode);
            if (suggested_.size() < MOST_MODES_SUGGESTED && mode.size() <= LONGEST_MODE_SUGGESTED) {
                suggested_.emplace_back(mode);
            }
        }
        for (std::size_t index = 0; index < clocks_.size(); ++index) {
            for (const std::string& value : clocks_[index].advances) {
                advancers_.emplace(value, index);
            }
        }
        for (const Chapter& chapter : chapters) {
            mentioned_.insert(chapter.values.begin(), chapter.values.end());
        }
    }

    void check_tag(const std::string& tag, const Place& heading) {
        const std::string mode = lower_case(tag);
        if (modes_.contains(mode) || findings_.is_full_of(Code::ModeTagDangling)) {
            return;
        }
        findings_.add(Code::ModeTagDangling, heading,
                      fmt::format("the heading's tag {} is no declared mode{}",
                                  in_quotes('[' + tag + ']'),
                                  mode == "all" ? "; a section for every mode needs no tag"
                                                : suggestion(mode, suggested_)));
    }

    void check_promise(const Unchanged& promise, const Place& fence) {
        for (const std::string& mode : promise.modes) {
            if (!modes_.contains(mode) && !findings_.is_full_of(Code::UnchangedMode)) {
                findings_.add(Code::UnchangedMode, fence,
                              fmt::format("\"unchanged\" names the undeclared mode {}{}",
                                          in_quotes(mode), suggestion(mode, suggested_)));
            }
        }
        std::map<std::size_t, std::vector<std::string_view>> values_by_clock;
        for (const std::string& value : promise.values) {
            if (const auto advancer = advancers_.find(value); advancer != advancers_.end()) {
                values_by_clock[advancer->second].emplace_back(value);
            } else if (!mentioned_.contains(value)) {
                findings_.add(Code::RuntimeUndeclared, fence,
                              fmt::format("{} is in no clock's \"advances\", and stands alone as "
                                          "inline code in no chapter",
                                          in_quotes(value)));
            }
        }
        for (const auto& [index, values] : values_by_clock) {
            for (const auto& [mode, word] : clocks_[index].modes) {
                if (word != Word::Paused && promise.modes.contains(mode)) {
                    report_conflicts(values, clocks_[index], mode, fence);
                }
            }
        }
    }

private:
    /// Of values whose clock is not paused in the mode.
    void report_conflicts(std::span<const std::string_view> values, const Clock& clock,
                          const std::string& mode, const Place& fence) {
        const Word word = clock.modes.at(mode);
        const Code code = word == Word::None ? Code::UnchangedUndefined : Code::UnchangedAdvances;
        for (const std::string_view value : values) {
            if (findings_.is_full_of(code)) {
                return;
            }
            findings_.add(code, fence,
                          fmt::format("{} is called unchanged in mode {}, where its clock {} is {}",
                                      in_quotes(value), in_quotes(mode), in_quotes(clock.name),
                                      in_quotes(name_of(word))));
        }
    }

    const std::vector<Clock>& clocks_;
    FindingList& findings_;
    std::set<std::string_view> modes_;
    std::vector<std::string_view> suggested_;
    /// For each runtime value, the index of its clock.
    std::map<std::string_view, std::size_t> advancers_;
    std::set<std::string_view> mentioned_;
};

} // namespace

std::vector<Unchanged> check_chapters(std::span<const Chapter> chapters,
                                      const Declaration& declaration, FindingList& findings) {
    Judge judge{chapters, declaration, findings};
    const bool has_modes = !declaration.modes.empty();
    std::vector<Unchanged> promises;
    for (const Chapter& chapter : chapters) {
        for (const Passage& tag : chapter.tags) {
            if (has_modes) {
                judge.check_tag(tag.text, {chapter.name, tag.line});
            }
        }
        for (const Passage& test : chapter.tests) {
            const Place fence{chapter.name, test.line};
            if (std::optional<Unchanged> promise = read_unchanged(test.text, fence, findings)) {
                if (has_modes) {
                    judge.check_promise(*promise, fence);
                }
                promises.push_back(std::move(*promise));
            }
        }
    }
    return promises;
}

} // namespace blobber::clocks
