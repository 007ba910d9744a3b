// Loads described types from Values, and reports every fault with its place.
#pragma once

#include "base/fields.h"
#include "base/value.h"

#include <functional>

namespace blobber {

/// An id that a file used. Whoever knows the tables checks that it exists.
struct Reference {
    std::string kind;
    std::string id;
    std::string file;
    Position position;
};

/// What reading found, beside the values.
struct Findings {
    Faults faults;
    std::vector<Reference> references;
};

/// Reads one Value. A field that is wrong keeps the value it had, and the rest still load.
class FieldReader final : public Fields {
public:
    FieldReader(const Value& source, std::string file, Findings& findings);

    /// Answers what an id of this table is to be read as.
    using Rename = std::function<std::string(std::string_view kind, const std::string& id)>;
    void rename_by(Rename rename) { rename_ = std::move(rename); }

    [[nodiscard]] bool loading() const override { return true; }
    void fault(std::string_view cause) override;
    void boolean(bool& value) override;
    void integer(std::int64_t& value, const Limits& limits) override;
    void real(double& value, const Limits& limits) override;
    void text(std::string& value, std::string_view refers_to) override;
    void choice(std::size_t& index, std::span<const std::string_view> names) override;
    bool present(bool is_present) override;
    std::size_t list(std::size_t size) override;
    std::vector<std::string> table(std::vector<std::string> keys,
                                   std::string_view refers_to) override;
    bool begin_record(const std::type_info& type) override;
    void end_record() override;
    bool enter_field(const Field& field) override;
    void enter_item(std::size_t index) override;
    void enter_entry(const std::string& key, std::size_t index) override;
    void leave() override;

private:
    struct Frame {
        const Value* value{};
        std::string_view name;
        bool required = false;
        /// The keys that the description asked for.
        std::vector<std::string_view> known;
        bool at_fault = false;
        /// So many of its first keys have been asked for. In what the game writes, that is all.
        int in_order{};
    };

    [[nodiscard]] const Value& here() const { return *frames_.back().value; }
    template <class T>
    const T* expect(std::string_view what);
    std::optional<double> number(const Limits& limits);
    [[nodiscard]] std::string renamed(std::string_view kind, const std::string& id) const {
        return rename_ && !kind.empty() ? rename_(kind, id) : id;
    }

    std::vector<Frame> frames_;
    std::string file_;
    Findings& findings_;
    Rename rename_;
};

template <class T>
void read_fields(const Value& source, const std::string& file, T& target, Findings& findings) {
    FieldReader reader{source, file, findings};
    visit_value(reader, target, Limits{});
}

} // namespace blobber
