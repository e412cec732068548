// Modal dialogs: what one is, and the stack that shows them.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace ledge::editor {

class Dialog {
public:
    using Outcome = std::function<void()>;

    /// The width is in unscaled pixels.
    Dialog(std::string title, float width) : title_(std::move(title)), width_(width) {}
    virtual ~Dialog() = default;

protected:
    virtual void draw() = 0;
    /// What Cancel and Escape do.
    virtual void cancel() { close(); }

    /// The outcome runs after the frame is drawn, so it may throw and may open other dialogs.
    void close(Outcome outcome = {});

    /// True in the dialog's first frame, when a field should take the focus.
    [[nodiscard]] bool just_opened() const { return frames_shown_ == 0; }

    [[nodiscard]] bool enter_pressed() const;

    /// The row of Cancel and a main button, which Enter also presses. Returns true for the main one.
    bool confirm_buttons(std::string_view label, bool enabled = true);

private:
    friend class Dialogs;

    std::string title_;
    float width_;
    std::uint64_t serial_ = 0; ///< Keeps it from inheriting the size and the field states of an earlier dialog.
    int frames_shown_ = 0;
    bool list_was_open_ = false; ///< Escape and Enter are then for that drop-down list alone.
    bool closed_ = false;
    Outcome outcome_;
};

/// Only the newest dialog shows.
class Dialogs {
public:
    void open(std::unique_ptr<Dialog> dialog);
    [[nodiscard]] bool any() const { return !stack_.empty(); }

    /// Returns the outcome of a dialog that has closed, which may be empty.
    Dialog::Outcome draw();

private:
    std::vector<std::unique_ptr<Dialog>> stack_;
};

/// Moves the cursor so that buttons with these labels end at the right edge.
void align_buttons_right(const std::vector<std::string_view>& labels);

} // namespace ledge::editor
