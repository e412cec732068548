#include "script/form_values.hpp"

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "storage/json_reader.hpp"

#include <fmt/format.h>

namespace ledge::editor::script {
namespace {

FormValue parse_form_value(const FormField& field, const std::string& text) {
    if (std::holds_alternative<std::string>(field.value)) {
        if (!field.choices.empty() && std::ranges::count(field.choices, text) == 0) {
            throw Error(fmt::format("{}: expected one of {}", field.key, fmt::join(field.choices, ", ")));
        }
        return text;
    }
    const bool is_switch = std::holds_alternative<bool>(field.value);
    const bool has_range = field.maximum > field.minimum;
    const double least = has_range ? field.minimum : -limits::coordinate;
    const double most = has_range ? field.maximum : limits::coordinate;
    try {
        const JsonDocument document(text, field.key);
        if (std::holds_alternative<int>(field.value)) {
            return static_cast<int>(document.root().integer(std::llround(least), std::llround(most)));
        }
        return is_switch ? FormValue(document.root().boolean()) : document.root().number(least, most);
    } catch (const Error&) {
        const char* const kind = std::holds_alternative<int>(field.value) ? "a whole number" : "a number";
        throw Error(fmt::format(R"({}: expected {}, not "{}")", field.key,
                                is_switch ? "true or false" : fmt::format("{} from {} to {}", kind, least, most),
                                text));
    }
}

} // namespace

void fill_form(std::vector<FormField>& form, const std::vector<std::string>& arguments) {
    for (const std::string& argument : arguments) {
        const std::size_t sign = argument.find('=');
        FormField* const field = first_with(form, &FormField::key, argument.substr(0, sign));
        if (sign == std::string::npos || field == nullptr) {
            throw Error(fmt::format(R"("{}" is not KEY=VALUE with one of the command's keys: {})", argument,
                                    fmt::join(mapped(form, &FormField::key), ", ")));
        }
        field->value = parse_form_value(*field, argument.substr(sign + 1));
    }
}

} // namespace ledge::editor::script
