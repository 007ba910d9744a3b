// Turns described types into Values, for saves, dumps and files.
#pragma once

#include "base/fields.h"
#include "base/value.h"

namespace blobber {

class FieldWriter final : public Fields {
public:
    explicit FieldWriter(Value& target) : path_{&target} {}

    [[nodiscard]] bool loading() const override { return false; }
    void boolean(bool& value) override;
    void integer(std::int64_t& value, const Limits& limits) override;
    void real(double& value, const Limits& limits) override;
    void text(std::string& value, std::string_view refers_to) override;
    void choice(std::size_t& index, std::span<const std::string_view> names) override;
    bool present(bool is_present) override { return is_present; }
    std::size_t list(std::size_t size) override;
    std::vector<std::string> table(std::vector<std::string> keys,
                                   std::string_view refers_to) override;
    bool begin_record(const std::type_info& type) override;
    bool enter_field(const Field& field) override;
    void enter_item(std::size_t index) override;
    void enter_entry(const std::string& key, std::size_t index) override;
    void leave() override { path_.pop_back(); }

private:
    void enter_member(std::string_view key);

    std::vector<Value*> path_;
};

template <class T>
[[nodiscard]] Value write_fields(const T& source) {
    Value result;
    FieldWriter writer{result};
    // One description serves reading and writing; a visitor that is not loading changes nothing.
    visit_value(writer, const_cast<T&>(source), Limits{});
    return result;
}

} // namespace blobber
