// The controls that hold a value.
#include "editor/kit/kit.h"
#include "editor/schema/wording.h"

#include <fmt/core.h>
#include <glm/exponential.hpp>
#include <imgui_stdlib.h>

namespace blobber::editor {
namespace {

// Dear ImGui cannot wrap what is being typed. So in its field a line ends at a space that has been
// made a line break, and a break that the writer meant is this sign and a space.
constexpr std::string_view BREAK_SIGN = "↵";
constexpr std::string_view MEANT_BREAK = "↵ ";
constexpr float GAMMA = 2.2F;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// It keeps the length, and so the cursor's place.
std::string wrapped(std::string text, float width) {
    std::ranges::replace(text, '\n', ' ');
    std::size_t line = 0;
    for (std::size_t space = text.find(' '); space != std::string::npos;) {
        const std::size_t next = text.find(' ', space + 1);
        const char* word_end = text.data() + std::min(next, text.size());
        if (std::string_view{text}.substr(0, space).ends_with(BREAK_SIGN) ||
            ImGui::CalcTextSize(text.data() + line, word_end).x > width) {
            text[space] = '\n';
            line = space + 1;
        }
        space = next;
    }
    return text;
}

struct Wrapping {
    float width{};
    bool wants_break = false;
};

int keep_wrapped(ImGuiInputTextCallbackData* field) {
    auto& wrapping = *static_cast<Wrapping*>(field->UserData);
    if (field->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) {
        wrapping.wants_break = field->EventChar == '\n' && !ImGui::GetIO().KeyCtrl;
        field->EventChar = field->EventChar == '\n' ? ' ' : field->EventChar;
        return 0;
    }
    if (std::exchange(wrapping.wants_break, false) && field->CursorPos > 0) {
        field->InsertChars(field->CursorPos - 1, BREAK_SIGN.begin(), BREAK_SIGN.end());
    }
    const std::string text = wrapped(field->Buf, wrapping.width);
    if (text != field->Buf) {
        std::ranges::copy(text, field->Buf);
        field->BufDirty = true;
    }
    return 0;
}

/// A value that is only the default is shown faintly.
class Emphasis {
public:
    explicit Emphasis(const Tag& tag) : scope_{tag.key()} {
        ImGui::PushStyleColor(ImGuiCol_Text, ink(tag.lit ? colour::BONE : colour::FAINT));
        ImGui::SetNextItemWidth(Kit::room(tag.width));
    }
    Emphasis(const Emphasis&) = delete;
    Emphasis& operator=(const Emphasis&) = delete;
    ~Emphasis() { ImGui::PopStyleColor(); }

private:
    Scope scope_;
};

} // namespace

bool Kit::check(const Tag& tag, bool& value) {
    const Scope scope{tag.key()};
    ImGui::PushStyleColor(ImGuiCol_CheckMark, ink(tag.lit ? colour::GOLD : colour::FAINT));
    const bool changed = ImGui::Checkbox("##check", &value);
    ImGui::PopStyleColor();
    finish(tag, value ? "true" : "false");
    return changed;
}

bool Kit::number(const Tag& tag, double& value, const Limits& limits, bool whole) {
    constexpr double PLACES = 1e4;
    const Emphasis emphasis{tag};
    const std::string format =
        (whole ? "%.0f" : "%.10g") + replaced(std::string{unit_sign(limits.unit)}, "%", "%%");
    const float fine = limits.max - limits.min <= 1 ? 0.005F : 0.05F;
    const float speed = limits.unit == Unit::Degrees ? 1 : whole ? 0.2F : fine;
    double edited = value;
    ImGui::DragScalar("##number", ImGuiDataType_Double, &edited, speed, nullptr, nullptr,
                      format.c_str());
    finish(tag, fmt::format("{}", value));
    if (edited == value || !std::isfinite(edited)) {
        return false;
    }
    edited = whole ? std::round(edited) : std::round(edited * PLACES) / PLACES;
    edited = std::clamp(edited, limits.min, limits.max);
    return std::exchange(value, edited) != edited;
}

bool Kit::line(const Tag& tag, std::string& value, const char* hint) {
    const Emphasis emphasis{tag};
    const bool changed =
        ImGui::InputTextWithHint("##line", hint, &value, ImGuiInputTextFlags_AutoSelectAll);
    finish(tag, value);
    return changed;
}

bool Kit::prose(const Tag& tag, std::string& value) {
    const Emphasis emphasis{tag};
    const float width = room(tag.width);
    Wrapping wrapping{width - 5 * GAP};
    std::string shown = wrapped(replaced(value, "\n", MEANT_BREAK), wrapping.width);
    const auto lines = static_cast<float>(std::ranges::count(shown, '\n') + 1);
    const ImVec2 size{width, std::max(lines, 2.0F) * ImGui::GetTextLineHeight() + 2 * GAP};
    const bool changed = ImGui::InputTextMultiline("##prose", &shown, size,
                                                   ImGuiInputTextFlags_CallbackAlways |
                                                       ImGuiInputTextFlags_CallbackCharFilter |
                                                       ImGuiInputTextFlags_NoHorizontalScroll,
                                                   keep_wrapped, &wrapping);
    finish(tag, value);
    if (!changed) {
        return false;
    }
    std::ranges::replace(shown, '\n', ' ');
    const std::string meant = replaced(replaced(shown, MEANT_BREAK, "\n"), BREAK_SIGN, "\n");
    return std::exchange(value, meant) != meant;
}

bool Kit::swatch(const Tag& tag, Colour& value) {
    const Scope scope{tag.key()};
    const float strength = std::max({value.r, value.g, value.b, 1.0F});
    Colour seen = glm::pow(glm::max(value, 0.0F) / strength, Colour{1 / GAMMA});
    const bool changed =
        ImGui::ColorEdit3("##colour", &seen.r,
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions |
                              ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoSidePreview);
    finish(tag);
    if (changed) {
        value = glm::pow(seen, Colour{GAMMA}) * strength;
    }
    return changed;
}

} // namespace blobber::editor
