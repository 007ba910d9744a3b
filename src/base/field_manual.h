// Writes described types out as Markdown tables, so that the manual cannot drift from the loader.
#pragma once

#include "base/fields.h"

#include <typeindex>

namespace blobber {

/// It "loads" a sample of each type, asking for one of everything, so as to be shown every field.
class FieldManual final : public Fields {
public:
    /// Adds a table. Later tables link to it wherever they hold a T.
    template <class T>
    void add(std::string_view title, std::string_view introduction) {
        begin_table(title, introduction);
        T sample{};
        visit_value(*this, sample, Limits{});
        titles_[typeid(T)] = title;
    }
    [[nodiscard]] const std::string& markdown() const { return markdown_; }

    [[nodiscard]] bool loading() const override { return true; }
    [[nodiscard]] bool surveying() const override { return true; }
    void boolean(bool& value) override;
    void integer(std::int64_t& value, const Limits& limits) override;
    void real(double& value, const Limits& limits) override;
    void text(std::string& value, std::string_view refers_to) override;
    void choice(std::size_t& index, std::span<const std::string_view> names) override;
    bool present(bool /*is_present*/) override { return true; }
    std::size_t list(std::size_t size) override;
    std::vector<std::string> table(std::vector<std::string> keys,
                                   std::string_view refers_to) override;
    bool begin_record(const std::type_info& type) override;
    bool enter_field(const Field& field) override;
    void enter_item(std::size_t index) override;
    void enter_entry(const std::string& key, std::size_t index) override;
    void leave() override { frames_.pop_back(); }

private:
    struct Frame {
        std::string path;
        Field field;
        /// What holds the value: "list of ", "3 x " and the like.
        std::string container;
        /// A later item of a list, which would only repeat the first.
        bool silent = false;
    };

    void begin_table(std::string_view title, std::string_view introduction);
    void row(std::string_view value);

    std::vector<Frame> frames_;
    std::map<std::type_index, std::string> titles_;
    std::string markdown_;
};

} // namespace blobber
