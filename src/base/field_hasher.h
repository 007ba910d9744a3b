// Digests described types, several times faster than writing them out would.
#pragma once

#include "base/fields.h"

namespace blobber {

/// Sees values and their order, but not the names of fields.
class FieldHasher final : public Fields {
public:
    template <class T>
    void add(const T& source) {
        // A visitor that is not loading changes nothing.
        visit_value(*this, const_cast<T&>(source), Limits{});
    }
    /// Of all that was added, as 16 hexadecimal digits.
    [[nodiscard]] std::string hash() const;

    [[nodiscard]] bool loading() const override { return false; }
    void boolean(bool& value) override { take(value); }
    void integer(std::int64_t& value, const Limits& /*limits*/) override { take(value); }
    void real(double& value, const Limits& /*limits*/) override { take(value); }
    void text(std::string& value, std::string_view refers_to) override;
    void choice(std::size_t& index, std::span<const std::string_view> /*names*/) override {
        take(index);
    }
    bool present(bool is_present) override { return take(is_present); }
    std::size_t list(std::size_t size) override { return take(size); }
    std::vector<std::string> table(std::vector<std::string> keys,
                                   std::string_view refers_to) override;
    bool begin_record(const std::type_info& /*type*/) override { return true; }
    bool enter_field(const Field& /*field*/) override { return true; }
    void enter_item(std::size_t /*index*/) override {}
    void enter_entry(const std::string& /*key*/, std::size_t /*index*/) override {}
    void leave() override {}

private:
    template <class Number>
    Number take(Number number) {
        bytes_.append(reinterpret_cast<const char*>(&number), sizeof number);
        return number;
    }

    std::string bytes_;
};

} // namespace blobber
