// A description of what is on the screen, so that tests can address controls by name and not by pixel.
#pragma once

#include "render/view.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::editor {

/// It records nothing until it is enabled.
class Probe {
public:
    void enable() { enabled_ = true; }
    [[nodiscard]] bool enabled() const { return enabled_; }
    void begin_frame();

    /// The panel or dialog that is being drawn. A control's full name is "SCOPE/NAME".
    void set_scope(std::string_view scope) { scope_ = scope; }
    [[nodiscard]] const std::string& scope() const { return scope_; }

    /// `area` is the part of the control that can be seen, and is empty if it is scrolled away.
    void add_control(std::string_view name, ScreenRect area);
    /// A view in which tests address pixels of the level or sheet.
    void add_view(std::string_view name, const View& view);
    void add_fact(std::string_view name, std::string_view value);

    /// A test presses Scroll Lock and waits for this count, which shows that all earlier input has been handled.
    void count_marker() { ++markers_; }

    [[nodiscard]] std::string to_json() const;

private:
    bool enabled_ = false;
    int markers_ = 0;
    std::string scope_;
    std::vector<std::pair<std::string, ScreenRect>> controls_;
    std::map<std::string, View> views_;
    std::map<std::string, std::string> facts_;
};

} // namespace ledge::editor
