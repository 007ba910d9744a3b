#include "editor/tools/desk.h"

#include "content/content_files.h"
#include "editor/schema/renaming.h"

namespace blobber::editor {

bool Desk::owns(const Address& address) const {
    return find_in(workspace.documents(), address.whole()) != nullptr;
}

bool Desk::is_faulty(const Address& address) const {
    return std::ranges::any_of(checker.problems(),
                               [&](const Problem& problem) { return is_within(problem, address); });
}

Value* Desk::open(const Address& address) {
    if (loan_ && loan_->kept) {
        loan_->address = {}; // Its value stays, since a tool may still be looking at it.
    }
    if (owns(address)) {
        return workspace.find(address);
    }
    if (!loan_ || loan_->address != address.whole()) {
        const Value* theirs =
            address.kind == MANIFEST_KIND ? nullptr : catalogue.find(address.whole());
        if (theirs == nullptr && !is_single(address.kind)) {
            return nullptr;
        }
        loan_ = {address.whole(), theirs != nullptr ? *theirs : Value{Value::Object{}}};
    }
    return reach(loan_->value, address.path);
}

void Desk::changed(const Address& address) {
    if (loan_ && loan_->address == address.whole() && (loan_->kept || !owns(address))) {
        workspace.add(loan_->address, loan_->value);
        loan_->kept = true;
    } else {
        workspace.changed(address);
    }
}

void Desk::edit(Form shown, const Schema& schema, const Address& address) {
    if (Value* value = open(address); value != nullptr && shown.show(schema, *value)) {
        changed(address);
    }
}

void Desk::tell(std::string words) {
    news_ = std::move(words);
    news_seconds_ = 0;
    news_revision_.reset();
}

void Desk::age_news(float seconds) {
    constexpr float NEWS_SECONDS = 9;
    const int revision = workspace.revision();
    news_seconds_ += seconds;
    if (std::exchange(news_revision_, revision).value_or(revision) != revision ||
        news_seconds_ >= NEWS_SECONDS) {
        news_.clear();
    }
}

bool Desk::attempt(const Result<>& done) {
    if (!done) {
        tell(done.error());
    }
    return done.has_value();
}

void Desk::ask_name(std::string title, std::string verb, std::string name,
                    std::function<void(const std::string&)> act) {
    const auto typed = std::make_shared<std::string>(std::move(name));
    const auto body = [this, typed] {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        kit.line({.label = "Name", .width = REST, .lit = true}, *typed);
    };
    dialogs.push_back(
        {std::move(title),
         {},
         {{std::move(verb), [typed, go = std::move(act)] { go(*typed); }}, {"Cancel"}},
         body});
}

void Desk::ask_new_id(const Address& address, std::function<void(const Address&)> then) {
    const Value* part = address.path.empty() ? nullptr : open(address);
    const bool listed = part != nullptr && part->find("id") != nullptr;
    const std::string old =
        listed ? text_at(*part, "id") : (address.path.empty() ? address.id : address.path.back());
    const auto is_taken = [=, this](const std::string& id) {
        if (address.path.empty()) {
            return catalogue.find({address.kind, id}) != nullptr;
        }
        const Value& others = *open({address.kind, address.id, {address.path.front()}});
        return others.find(id) != nullptr ||
               std::ranges::any_of(items_of(others),
                                   [&](const Value& other) { return text_at(other, "id") == id; });
    };
    ask_name("Change its id", "Change", old,
             [=, this, after = std::move(then)](const std::string& name) {
                 const std::string id = id_from(name, old);
                 if (id == old || open(address) == nullptr) {
                     return;
                 }
                 if (is_taken(id)) {
                     tell("The id \"" + id + "\" is taken.");
                     return;
                 }
                 changed(address);
                 rename(workspace, address, id);
                 Address now = address;
                 if (!listed) {
                     (now.path.empty() ? now.id : now.path.back()) = id;
                 }
                 workspace.changed(now); // So that undoing it comes back here.
                 after(now);
             });
}

} // namespace blobber::editor
