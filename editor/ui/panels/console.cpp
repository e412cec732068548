#include "ui/panels/console.hpp"

#include "base/work_meter.hpp"
#include "ui/kit/fields.hpp"

namespace ledge::editor {

void ConsoleLog::add(std::string_view text, Kind kind) {
    constexpr std::size_t most_lines = 2000;
    constexpr std::size_t longest_line = 2000;
    const std::lock_guard lock(mutex_);
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find('\n', start);
        std::string line(text.substr(start, std::min(end - start, longest_line)));
        std::ranges::replace(line, '\t', ' ');
        lines_.push_back({std::move(line), kind});
        ++added_;
        if (lines_.size() > most_lines) {
            lines_.pop_front();
        }
    }
}

void ConsoleLog::read(const std::function<void(const std::deque<Line>&, std::size_t)>& use) const {
    const std::lock_guard lock(mutex_);
    use(lines_, added_);
}

ScriptOptions Console::options() const {
    return {[log = log_](const std::string& line) { log->add(line, ConsoleLog::Kind::printed); }, report_work};
}

void Console::draw_lines(float height) {
    ImGui::BeginChild("lines", {0, std::max(height, 1.0F)});
    log_->read([this](const std::deque<ConsoleLog::Line>& lines, std::size_t added) {
        const TightRows rows;
        if (lines.empty()) {
            paragraph(R"(Type a line of Lua, such as  #project.levels  or  ledge.layer():fill(0, 0, 8, 2, "Solid"))");
        }
        for (const ConsoleLog::Line& line : lines) {
            const std::array shades{colors().muted, colors().text, colors().danger};
            paragraph(line.text, shades[static_cast<std::size_t>(line.kind)]);
        }
        if (std::exchange(lines_seen_, added) != added) {
            ImGui::SetScrollHereY(1);
            request_frame();
        }
    });
    ImGui::EndChild();
}

bool Console::draw_field() {
    const auto recall = [](ImGuiInputTextCallbackData* field) {
        Console& console = *static_cast<Console*>(field->UserData);
        const std::size_t count = console.history_.size();
        console.recalled_ = field->EventKey == ImGuiKey_UpArrow ? std::max<std::size_t>(console.recalled_, 1) - 1
                                                                : std::min(console.recalled_ + 1, count);
        field->DeleteChars(0, field->BufTextLen);
        field->InsertChars(0, console.recalled_ < count ? console.history_[console.recalled_].c_str() : "");
        return 0;
    };
    if (std::exchange(wants_keys, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    return line_input("Lua", typed_, recall, this);
}

void Console::draw(Actions& actions, const Performer& perform) {
    draw_lines(free_area().height - control_height() - scaled(6));
    const bool is_entered = draw_field();
    if (ImGui::IsItemActive() && typed_.empty() && ui().modifiers.control && key_pressed(key_of('Z'))) {
        actions.request(ui().modifiers.shift ? "edit.redo" : "edit.undo");
    }
    if (!is_entered) {
        return;
    }
    wants_keys = true;
    if (typed_.empty()) {
        return;
    }
    const std::string line = history_.emplace_back(std::exchange(typed_, {}));
    recalled_ = history_.size();
    log_->add("> " + line, ConsoleLog::Kind::typed);
    const auto action = [lua = lua_, log = log_, line, options = options()](Workspace& workspace) {
        try {
            lua->run(workspace, line, options);
        } catch (const Error& failure) {
            log->add(failure.what(), ConsoleLog::Kind::failure);
        }
        return Feedback{};
    };
    actions.request([perform, action] { perform("Running the script", action); });
}

} // namespace ledge::editor
