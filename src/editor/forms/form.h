// A form for any described value, made from its Schema. A control's id is its value's path.
#pragma once

#include "editor/checks/problems.h"
#include "editor/kit/picker.h"
#include "editor/schema/schema.h"

namespace blobber::editor {

/// Whether a problem is about that value, or one inside it.
[[nodiscard]] bool is_within(const Problem& problem, const Address& address);

class Form {
public:
    /// `address` is that of the value to be shown, by which its problems are marked.
    Form(Kit& kit, Catalogue& catalogue, const Problems& problems, Address address)
        : kit_{kit}, catalogue_{catalogue}, problems_{problems}, root_{std::move(address)} {}

    /// Fields of the record that the tool shows in its own way.
    Form& without(std::vector<std::string_view> fields);
    /// These come first, since they are the ones that matter here.
    Form& leading(std::vector<std::string_view> fields);

    /// Begins each control's id, for a form that shares the window with another.
    Form& named(std::string name);

    /// Of a record. Answers whether it was changed.
    bool show(const Schema& schema, Value& value);

private:
    /// Steps down the path while it lives.
    class Inside {
    public:
        Inside(Form& form, std::string step) : form_{form} {
            form.path_.push_back(std::move(step));
        }
        Inside(const Inside&) = delete;
        Inside& operator=(const Inside&) = delete;
        ~Inside() { form_.path_.pop_back(); }

    private:
        Form& form_;
    };

    /// Sets what follows in from the left, beside a thin line.
    class Indent {
    public:
        Indent();
        Indent(const Indent&) = delete;
        Indent& operator=(const Indent&) = delete;
        ~Indent();

    private:
        Vec2 top_;
    };

    /// Room at the right of a row for a sign such as ×.
    static constexpr float SIGN = 18;
    static constexpr float ADD_WIDTH = 50;

    // In form.cpp.
    bool record(const Schema& schema, Value& value);
    /// Offers the choice, for a record that is long.
    bool hides_defaults(const Schema& record, const Value& object);
    /// Unless it is to `keep_default`, a field that is changed to that is left out.
    bool field(const Schema& record, const Schema& about, Value& object, bool keep_default);
    bool strangers(const Schema& record, Value& object);
    /// Any value, in a row or under a head that folds. `signs` is the room to leave at the right;
    /// `after_head` fills it.
    bool labelled(const Schema& schema, Value& value, Tag tag, float signs,
                  const std::function<void()>& after_head);
    bool fold(const Tag& tag, const std::string& summary, bool at_first, float signs);
    void label(const Tag& tag);
    [[nodiscard]] std::string trouble() const;
    [[nodiscard]] std::string id(std::string_view more = {}) const;

    // In form_values.cpp.
    [[nodiscard]] static bool is_prose(const Schema& schema);
    bool control(const Schema& schema, Value& value, const Tag& tag);
    bool numbers(const Schema& schema, Value& value, const Tag& tag);
    bool reference(const Schema& schema, Value& value, const Tag& tag);
    [[nodiscard]] Choosing ids_of(const std::string& kind);

    // In form_lists.cpp.
    bool list(const Schema& schema, Value& value);
    bool table(const Schema& schema, Value& value);
    bool adder(const Schema& schema, Value& value);

    Kit& kit_;
    Catalogue& catalogue_;
    const Problems& problems_;
    Address root_;
    Path path_;
    std::string prefix_;
    std::vector<std::string_view> hidden_;
    std::vector<std::string_view> leading_;
};

} // namespace blobber::editor
