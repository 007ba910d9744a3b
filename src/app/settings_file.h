// settings.json in the user folder, which holds only what differs from the defaults.
#pragma once

#include "ui/settings.h"

#include <filesystem>

namespace blobber {

class SettingsFile {
public:
    /// Applies every value that it can read. A file with a fault is kept aside under another name.
    explicit SettingsFile(const std::filesystem::path& user_folder);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// What was wrong with the file, for the player; empty if nothing was.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }

    /// What differs from the defaults, as one line of JSON.
    [[nodiscard]] std::string changes() const;

    /// Applies them even where the file cannot be written. Only the first such failure in a row is
    /// answered, since a slider changes its setting at every step.
    [[nodiscard]] Result<> replace(const Settings& changed);

    // Each of these writes the file, and changes nothing if it fails.

    /// `key` is a path such as `gameplay/playback_rate`, and `value` is JSON or a bare word.
    [[nodiscard]] Result<> set(std::string_view key, const std::string& value);
    /// Answers the actions that lost the binding.
    [[nodiscard]] Result<std::vector<Action>> bind(Action action, Binding binding);

private:
    Result<> store(const Settings& changed);
    void keep_aside();

    std::filesystem::path file_;
    Settings settings_;
    std::string trouble_;
    bool unwritable_ = false;
};

} // namespace blobber
