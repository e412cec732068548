#include <ledge/replay.hpp>

#include "io/text.hpp"
#include "world/arithmetic.hpp"

namespace ledge {
namespace {

constexpr std::array<std::string_view, 7> button_names{"left", "right", "up", "down", "jump", "dash", "use"};
constexpr std::array button_fields{&Input::left, &Input::right, &Input::up, &Input::down,
                                   &Input::jump, &Input::dash,  &Input::use};
constexpr std::array<std::string_view, 2> scope_names{"level", "game"};
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Removes the first word from `text` and returns it.
std::string_view take_word(std::string_view& text) {
    text = detail::trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = detail::trimmed(text.substr(word.size()));
    return word;
}

std::string_view without_comment(std::string_view line) {
    return detail::trimmed(line.substr(0, line.find('#')));
}

std::size_t required_word(std::span<const std::string_view> names, std::string_view word, const char* what) {
    const auto index = detail::index_of(names, detail::lower_case(word));
    if (!index) {
        throw InputError(detail::in_quotes(word) + " is not " + what + "; use " + detail::list_of(names));
    }
    return *index;
}

/// A name in double quotes, in which a backslash makes the next character plain, or else all before a comment.
std::string read_name(std::string_view text) {
    if (!text.starts_with('"')) {
        return std::string(without_comment(text));
    }
    std::string name;
    for (std::size_t index = 1; index < text.size(); ++index) {
        if (text[index] == '"' && without_comment(text.substr(index + 1)).empty()) {
            return name;
        }
        const bool escaped = text[index] == '\\' && index + 1 < text.size();
        const char letter = text[escaped ? ++index : index];
        name += escaped && letter == 'n' ? '\n' : letter;
    }
    throw InputError("the name has no closing quote");
}

std::string written_name(const std::string& name) {
    if (name.find_first_of("#\"\r\n") == std::string::npos && detail::trimmed(name) == name) {
        return name;
    }
    std::string text = "\"";
    for (const char letter : name) {
        if (letter == '\n' || letter == '\r') {
            text += "\\n";
        } else {
            text.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
        }
    }
    return text + '"';
}

TilePlace read_start(std::string_view text) {
    const auto x = detail::read_number(take_word(text));
    const auto y = detail::read_number(take_word(text));
    if (!x || !y || !text.empty() || std::max(std::abs(*x), std::abs(*y)) > max_world_cells) {
        throw InputError("start needs X and Y in tiles, such as \"start 2 10.5\"");
    }
    return {*x, *y};
}

void read_version(Replay& replay, std::string_view text) {
    const auto level = detail::read_hexadecimal(take_word(text));
    const auto version = detail::read_hexadecimal(take_word(text));
    if (!level || !version || !text.empty()) {
        throw InputError("version needs a level's id and its version, each of up to 16 hexadecimal digits");
    }
    replay.versions[*level] = *version;
}

/// False if the word opens no heading line.
bool read_heading(Replay& replay, const std::string& word, std::string_view rest) {
    const std::string_view value = without_comment(rest);
    if (word == "level") {
        replay.level = read_name(rest);
        if (replay.level.empty()) {
            throw InputError("level needs a name");
        }
    } else if (word == "start") {
        replay.start = read_start(value);
    } else if (word == "tick_rate") {
        replay.tick_rate = static_cast<int>(parse_setting("tick_rate=" + std::string(value)).second);
    } else if (word == "scope") {
        replay.whole_game = required_word(scope_names, value, "a scope") == 1;
    } else if (word == "variable") {
        const Condition held = parse_condition(read_name(rest));
        if (held.unreadable || held.is != Relation::equal) {
            throw InputError("variable needs a name and a whole number, such as \"variable Red key = 1\"");
        }
        replay.variables[held.variable] = held.value;
    } else if (word == "ability") {
        const auto [key, number] = parse_setting(value);
        if (!is_possible_ability(key, number)) {
            throw InputError(key + " cannot be an ability");
        }
        replay.abilities[key] = number;
    } else if (word == "version") {
        read_version(replay, value);
    } else if (word == "expect") {
        replay.expect = static_cast<Outcome>(required_word(outcome_names, value, "an outcome"));
    } else {
        return false;
    }
    if (!replay.holds.empty()) {
        throw InputError(word + " must come before the first line of ticks");
    }
    return true;
}

Hold read_hold(std::string_view line, std::int64_t ticks_so_far) {
    const std::string_view count = take_word(line);
    const std::optional<double> ticks = detail::read_number(count);
    if (!ticks || count.find_first_not_of("0123456789") != std::string_view::npos) {
        throw InputError("expected a whole number of ticks and then buttons, such as \"30 right jump\", not " +
                         detail::in_quotes(count));
    }
    if (*ticks > static_cast<double>(max_replay_ticks - ticks_so_far)) {
        throw InputError("the run is longer than " + std::to_string(max_replay_ticks) + " ticks");
    }
    Hold hold{static_cast<std::int64_t>(*ticks)};
    while (!line.empty()) {
        hold.input.*button_fields[required_word(button_names, take_word(line), "a button")] = true;
    }
    return hold;
}

/// Removes the first line from `text` and returns it.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    return line;
}

} // namespace

void Replay::append(Input input) {
    if (holds.empty() || holds.back().input != input) {
        holds.push_back({0, input});
    }
    ++holds.back().ticks;
}

std::int64_t Replay::ticks() const {
    std::int64_t total = 0;
    for (const Hold& hold : holds) {
        total += hold.ticks;
    }
    return total;
}

Replay parse_replay(std::string_view text, std::string_view source) {
    if (text.find('\0') != std::string_view::npos) {
        throw InputError(std::string(source) + ": this is not UTF-8 text; save it as UTF-8");
    }
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    Replay replay;
    std::int64_t ticks = 0;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view rest = take_line(text);
        const std::string_view line = without_comment(rest);
        try {
            const std::string word = detail::lower_case(take_word(rest));
            if (!line.empty() && !read_heading(replay, word, rest)) {
                ticks += replay.holds.emplace_back(read_hold(line, ticks)).ticks;
            }
        } catch (const InputError& error) {
            throw InputError(std::string(source) + ": line " + std::to_string(number) + ": " + error.what());
        }
    }
    return replay;
}

std::string format_replay(const Replay& replay) {
    std::string text = replay.whole_game ? "scope game\n" : "";
    if (!replay.level.empty()) {
        text += "level " + written_name(replay.level) + '\n';
    }
    if (replay.start) {
        text += "start " + detail::number_text(replay.start->x) + ' ' + detail::number_text(replay.start->y) + '\n';
    }
    if (replay.tick_rate) {
        text += "tick_rate " + std::to_string(*replay.tick_rate) + '\n';
    }
    for (const auto& [name, value] : replay.variables) {
        text += "variable " + written_name(format_condition({name, Relation::equal, value})) + '\n';
    }
    for (const auto& [key, value] : replay.abilities) {
        text += "ability " + key + '=' + detail::number_text(value) + '\n';
    }
    for (const auto& [level, version] : replay.versions) {
        text += "version " + detail::hexadecimal(level) + ' ' + detail::hexadecimal(version) + '\n';
    }
    if (replay.expect) {
        text.append("expect ").append(outcome_names[static_cast<std::size_t>(*replay.expect)]).append("\n");
    }
    for (const Hold& hold : replay.holds) {
        text += std::to_string(hold.ticks);
        for (std::size_t button = 0; button < button_names.size(); ++button) {
            if (hold.input.*button_fields[button]) {
                text.append(" ").append(button_names[button]);
            }
        }
        text += '\n';
    }
    return text;
}

} // namespace ledge
