#include "base/json.h"

#include "base/files.h"
#include "base/overloaded.h"
#include "base/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace blobber {
namespace {

using Json = nlohmann::json;

/// Overwrites comments and trailing commas with spaces, so that every position stays true.
void blank_out_extras(std::string& text) {
    std::size_t last_comma = std::string::npos;
    char last_seen = '[';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            const bool block = text[at + 1] == '*';
            const std::size_t close = text.find(block ? "*/" : "\n", at + 2);
            if (block && close == std::string::npos) {
                return;
            }
            for (const std::size_t end = block ? close + 2 : std::min(close, text.size()); at < end;
                 ++at) {
                text[at] = text[at] == '\n' ? '\n' : ' ';
            }
            --at;
        } else if (letter != ' ' && letter != '\t' && letter != '\n') {
            if ((letter == ']' || letter == '}') && last_comma != std::string::npos) {
                text[last_comma] = ' ';
            }
            last_comma = letter == ',' && last_seen != '[' && last_seen != '{' ? at : text.npos;
            last_seen = letter;
            while (letter == '"' && ++at < text.size() && text[at] != '"') {
                at += text[at] == '\\' ? 1 : 0;
            }
        }
    }
}

/// Hears nlohmann's parser. How far that has read in the stream tells where each token began.
class Builder {
public:
    explicit Builder(const std::string& text) : text_{text}, stream_{text} {}

    tl::expected<Value, Fault> build(const std::string& file) {
        if (Json::sax_parse(stream_, this)) {
            return std::move(root_);
        }
        fault_.file = file;
        return tl::unexpected{fault_};
    }

    /// After a failure: what was read before it, and the offset of the token that was not taken.
    [[nodiscard]] Value& so_far() { return root_; }
    [[nodiscard]] std::size_t next_token() const {
        return text_.find_first_not_of(" \t\n,:]}", read_);
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add({value}); }
    bool number_integer(std::int64_t value) { return add({value}); }
    bool number_unsigned(std::uint64_t value) {
        return value > INT64_MAX ? add({static_cast<double>(value)})
                                 : add({static_cast<std::int64_t>(value)});
    }
    bool number_float(double value, const std::string& /*text*/) { return add({value}); }
    bool string(std::string& value) { return add({std::move(value)}); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open({Value::Object{}}); }
    bool start_array(std::size_t /*size*/) { return open({Value::List{}}); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& key) {
        const Position position = token_start();
        if (!open_.back().keys.insert(key).second) {
            return fail(position, fmt::format("the key \"{}\" is given twice", key));
        }
        std::get<Value::Object>(open_.back().value->data).push_back({std::move(key), {}});
        return true;
    }

    bool parse_error(std::size_t end, const std::string& /*token*/, const Json::exception& error) {
        // The library's words start with its own error number and idea of the position.
        std::string_view cause = error.what();
        for (const std::string_view preamble : {"] ", " - "}) {
            if (const std::size_t at = cause.find(preamble); at != std::string_view::npos) {
                cause.remove_prefix(at + preamble.size());
            }
        }
        cause = cause.substr(0, cause.find("; last read"));
        return fail(position_at(end - 1), fmt::format("not valid JSON: {}", cause));
    }

private:
    struct Open {
        Value* value;
        std::set<std::string> keys;
    };

    Position position_at(std::size_t offset) {
        for (; counted_ < std::min(offset, text_.size()); ++counted_) {
            if (text_[counted_] == '\n') {
                position_ = {position_.line + 1, 1};
            } else if ((text_[counted_] & 0xC0) != 0x80) {
                ++position_.column;
            }
        }
        return position_;
    }

    Position token_start() {
        const std::size_t start = next_token();
        read_ =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return position_at(start);
    }

    Value& place(Value value) {
        value.position = token_start();
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        if (auto* object = std::get_if<Value::Object>(&open_.back().value->data)) {
            return object->back().value = std::move(value);
        }
        return open_.back().value->append(std::move(value));
    }
    bool add(Value value) {
        place(std::move(value));
        return true;
    }
    bool open(Value value) {
        open_.push_back({&place(std::move(value)), {}});
        return open_.size() <= MAX_JSON_DEPTH ||
               fail(position_, fmt::format("nested more than {} deep", MAX_JSON_DEPTH));
    }
    bool close() {
        open_.pop_back();
        return true;
    }
    bool fail(Position position, std::string cause) {
        fault_ = {{}, position, std::move(cause)};
        return false;
    }

    const std::string& text_;
    std::istringstream stream_;
    std::size_t read_{};
    std::size_t counted_{};
    Position position_{1, 1};
    Value root_;
    std::vector<Open> open_;
    Fault fault_;
};

template <class Scalar>
std::string scalar_text(const Scalar& scalar) {
    return Json(scalar).dump(-1, ' ', false, Json::error_handler_t::replace);
}

void write(std::string& out, const Value& value, std::optional<int> depth);

/// `depth` is nothing on one line.
template <class Items, class WriteItem>
void write_items(std::string& out, const Items& items, std::string_view brackets,
                 std::optional<int> depth, WriteItem write_item) {
    const auto new_line = [&](int indent) {
        out.append(1, '\n').append(static_cast<std::size_t>(indent) * 2, ' ');
    };
    out += brackets[0];
    for (const auto& item : items) {
        if (&item != &items.front()) {
            out += depth ? "," : ", ";
        }
        if (depth) {
            new_line(*depth + 1);
        }
        write_item(item, depth ? std::optional{*depth + 1} : std::nullopt);
    }
    if (depth && !items.empty()) {
        new_line(*depth);
    }
    out += brackets[1];
}

void write(std::string& out, const Value& value, std::optional<int> depth) {
    const auto write_list = [&](const Value::List& list) {
        const bool numbers = std::ranges::all_of(list, [](const Value& item) {
            return item.as<double>() != nullptr || item.as<std::int64_t>() != nullptr;
        });
        write_items(out, list, "[]", numbers ? std::nullopt : depth,
                    [&](const Value& item, std::optional<int> inner) { write(out, item, inner); });
    };
    const auto write_object = [&](const Value::Object& object) {
        write_items(out, object, "{}", depth, [&](const Entry& entry, std::optional<int> inner) {
            out += scalar_text(entry.key) + ": ";
            write(out, entry.value, inner);
        });
    };
    std::visit(Overloaded{[&](std::monostate) { out += "null"; }, write_list, write_object,
                          [&](const auto& scalar) { out += scalar_text(scalar); }},
               value.data);
}

std::string strict_json(std::string_view text) {
    std::string plain = plain_text(text);
    blank_out_extras(plain);
    // The parser would take a zero byte for the end, and pass over whatever follows.
    std::ranges::replace(plain, '\0', '\x01');
    return plain;
}

} // namespace

Value salvage_json(std::string_view text) {
    constexpr int MOST_COMMAS = 50;
    std::string plain = strict_json(text);
    Value best;
    std::size_t mended = 0;
    for (int commas = 0; commas < MOST_COMMAS; ++commas) {
        Builder builder{plain};
        if (auto whole = builder.build({})) {
            return std::move(*whole);
        }
        best = std::move(builder.so_far());
        const std::size_t stop = builder.next_token();
        if (stop == std::string::npos || stop <= mended) {
            break;
        }
        plain.insert(stop, 1, ',');
        mended = stop + 1;
    }
    return best;
}

tl::expected<Value, Fault> parse_json(std::string_view text, const std::string& file) {
    const std::string plain = strict_json(text);
    if (plain.find_first_not_of(" \t\n") == std::string::npos) {
        return tl::unexpected{Fault{file, {1, 1}, "the file is empty"}};
    }
    return Builder{plain}.build(file);
}

tl::expected<Value, Fault> read_json(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return tl::unexpected{Fault{file.string(), {}, bytes.error()}};
    }
    return parse_json(*bytes, file.string());
}

std::string to_json(const Value& value, JsonStyle style) {
    std::string out;
    write(out, value, style == JsonStyle::Indented ? std::optional{0} : std::nullopt);
    return out;
}

} // namespace blobber
