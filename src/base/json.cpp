// JSON text as Values, by nlohmann's parser.
#include "base/json.h"

#include "base/files.h"
#include "base/json_leniency.h"
#include "base/repeated_keys.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

namespace blobber {
namespace {

using Json = nlohmann::json;

constexpr std::string_view BLANKS = " \t\n\r";
/// Each costs one more reading of the text.
constexpr std::size_t MOST_COMMAS_SUPPLIED = 50;
/// Room for a point or a small record, which most lists and objects are.
constexpr std::size_t FIRST_CAPACITY = 3;

/// The library's words start with its own error number and idea of the position.
std::string_view bare_cause(std::string_view cause) {
    for (const std::string_view preamble : {"] ", " - "}) {
        if (const std::size_t at = cause.find(preamble); at != std::string_view::npos) {
            cause.remove_prefix(at + preamble.size());
        }
    }
    return cause.substr(0, cause.find("; last read"));
}

/// An iterator that tells its owner how far it has gone.
struct Cursor {
    using iterator_category = std::input_iterator_tag; // NOLINT(*-identifier-naming)
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;   // NOLINT(*-identifier-naming)
    using reference = const char&; // NOLINT(*-identifier-naming)

    const char* place{};
    const char** told{};

    char operator*() const { return *place; }
    Cursor& operator++() {
        *told = ++place;
        return *this;
    }
    bool operator==(const Cursor& other) const { return place == other.place; }
};

/// Hears the parser. How far that has read tells where each token began.
class Builder {
public:
    explicit Builder(std::string_view text) : text_{text} {}

    JsonReading build() {
        reading_.whole = Json::sax_parse(Cursor{text_.data(), &parsed_},
                                         Cursor{text_.data() + text_.size()}, this);
        return std::move(reading_);
    }
    /// After a failure for want of a comma: the offset just past the value before it.
    [[nodiscard]] std::optional<std::size_t> missing_comma() const { return missing_comma_; }

    bool null() { return add(std::monostate{}); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add_number(value); }
    bool number_unsigned(std::uint64_t value) {
        return value > INT64_MAX ? add_number(static_cast<double>(value))
                                 : add_number(static_cast<std::int64_t>(value));
    }
    bool number_float(double value, const std::string& /*text*/) { return add_number(value); }
    bool string(const std::string& value) { return add(value); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open<Value::Object>(); }
    bool start_array(std::size_t /*size*/) { return open<Value::List>(); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& key) {
        Entry& entry = extend(std::get<Value::Object>(open_.back()->data));
        entry.key = key;
        entry.position = token_start();
        return true;
    }

    bool parse_error(std::size_t end, const std::string& /*token*/, const Json::exception& error) {
        const std::string_view what = error.what();
        const std::size_t token = next_token();
        const std::size_t before = token > 0 ? text_.find_last_not_of(BLANKS, token - 1) : token;
        const bool wants_comma = what.ends_with("expected ']'") || what.ends_with("expected '}'");
        const std::string_view cause = bare_cause(what);
        const bool two_values = wants_comma && before < token && starts_a_value(cause);
        if (cause.starts_with("unexpected number") && has_leading_zero(end)) {
            fault(position_, "not valid JSON: leave out the 0 that this number begins with");
        } else if (two_values) {
            missing_comma_ = before + 1;
            fault(position_at(before + 1), "not valid JSON: a comma is missing here");
        } else if (cause.ends_with("ill-formed UTF-8 byte")) {
            fault(position_at(end - 1),
                  "this letter is in an old encoding; save the file as UTF-8");
        } else if (cause.find("U+000A") != std::string_view::npos) {
            fault(position_at(token), "not valid JSON: this text has no closing quote on its line");
        } else {
            const std::string_view advice = token < end ? advice_on_token(text_.substr(token)) : "";
            fault(position_at(advice.empty() ? end - 1 : token),
                  fmt::format("not valid JSON: {}{}", cause, advice));
        }
        return false;
    }

private:
    static bool starts_a_value(std::string_view cause) {
        return cause.starts_with("unexpected '{'") || cause.starts_with("unexpected '['") ||
               (cause.starts_with("unexpected") && cause.find(" literal;") != cause.npos);
    }

    /// Of the number that ends at this offset.
    [[nodiscard]] bool has_leading_zero(std::size_t end) const {
        const std::size_t start = text_.find_last_not_of("0123456789.", end - 1) + 1;
        return start + 1 < end && text_[start] == '0' && text_[start + 1] != '.';
    }

    /// The text's size if there is none.
    [[nodiscard]] std::size_t next_token() const {
        const auto lies_between = [](char byte) {
            return byte == ' ' || byte == ',' || byte == '\n' || byte == ':' || byte == ']' ||
                   byte == '}' || byte == '\t' || byte == NO_COLUMN;
        };
        return std::ranges::find_if_not(text_.substr(read_), lies_between) - text_.begin();
    }

    Position position_at(std::size_t offset) {
        const std::size_t end = std::clamp(offset, counted_, text_.size());
        Position position = position_;
        for (const char byte : text_.substr(counted_, end - counted_)) {
            if (byte == '\n') {
                position = {position.line + 1, 1};
            } else if ((byte & 0xC0) != 0x80 && byte != NO_COLUMN) {
                ++position.column;
            }
        }
        counted_ = end;
        return position_ = position;
    }

    Position token_start() {
        const std::size_t start = next_token();
        read_ = static_cast<std::size_t>(parsed_ - text_.data());
        return position_at(start);
    }

    template <class Part>
    static Part& extend(std::vector<Part>& parts) {
        parts.reserve(FIRST_CAPACITY);
        return parts.emplace_back();
    }

    /// Where the value that has just been read belongs.
    Value& place() {
        Value* value = &reading_.value;
        if (!open_.empty()) {
            auto* list = std::get_if<Value::List>(&open_.back()->data);
            value = list != nullptr ? &extend(*list)
                                    : &std::get<Value::Object>(open_.back()->data).back().value;
        }
        value->position = token_start();
        return *value;
    }
    template <class Scalar>
    bool add(const Scalar& scalar) {
        place().data.emplace<Scalar>(scalar);
        return true;
    }
    template <class Number>
    bool add_number(Number number) {
        add(number);
        // To find a number's end, the parser has read one letter more.
        if (text_[read_ - 1] < '0' || text_[read_ - 1] > '9') {
            --read_;
        }
        return true;
    }
    template <class Container>
    bool open() {
        open_.emplace_back(&place())->data.template emplace<Container>();
        if (open_.size() > MAX_JSON_DEPTH) {
            fault(position_, fmt::format("nested more than {} deep", MAX_JSON_DEPTH));
        }
        return open_.size() <= MAX_JSON_DEPTH;
    }
    bool close() {
        open_.pop_back();
        return true;
    }
    void fault(Position position, std::string cause) {
        reading_.faults.push_back({{}, position, std::move(cause)});
    }

    std::string_view text_;
    const char* parsed_ = text_.data();
    /// Up to the end of the last token that was given a position.
    std::size_t read_{};
    std::size_t counted_{};
    Position position_{1, 1};
    std::vector<Value*> open_;
    JsonReading reading_;
    std::optional<std::size_t> missing_comma_;
};

JsonReading examine(std::string_view bytes, const std::string& file, std::size_t most_commas) {
    std::string text = strict_json(bytes);
    if (text.find_first_not_of(BLANKS) == std::string::npos) {
        return {{}, {{file, {1, 1}, "the file is empty"}}, false};
    }
    Faults commas;
    while (true) {
        Builder builder{text};
        JsonReading reading = builder.build();
        const std::optional<std::size_t> gap = builder.missing_comma();
        if (gap && commas.size() < most_commas) {
            commas.push_back(reading.faults.back());
            // In place of a space if there is one, so that later columns stay true.
            text.replace(*gap, text[*gap] == ' ' ? 1 : 0, 1, ',');
            continue;
        }
        find_repeated_keys(reading.value, reading.faults);
        reading.faults.insert(reading.faults.end(), commas.begin(), commas.end());
        std::ranges::stable_sort(reading.faults, {}, [](const Fault& fault) {
            return std::pair{fault.position.line, fault.position.column};
        });
        for (Fault& fault : reading.faults) {
            fault.file = file;
        }
        return reading;
    }
}

} // namespace

JsonReading examine_json(std::string_view text, const std::string& file) {
    return examine(text, file, MOST_COMMAS_SUPPLIED);
}

tl::expected<Value, Fault> parse_json(std::string_view text, const std::string& file) {
    JsonReading reading = examine(text, file, 0);
    if (!reading.faults.empty()) {
        return tl::unexpected{std::move(reading.faults.front())};
    }
    return std::move(reading.value);
}

tl::expected<Value, Fault> read_json(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_file(file, MAX_JSON_BYTES);
    if (!bytes) {
        return tl::unexpected{Fault{file.string(), {}, bytes.error()}};
    }
    return parse_json(*bytes, file.string());
}

} // namespace blobber
