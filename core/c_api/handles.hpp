// What the C API's handles are, and how a call on one turns exceptions into error values.
#pragma once

#include <ledge/ledge.h>
#include <ledge/runtime.hpp>

#include <deque>
#include <type_traits>

struct LedgeGame {
    ledge::Runtime runtime;
    ledge::Data result;
    std::vector<LedgeSprite> sprites;
};

struct LedgeFiles {
    ledge::Shared<std::map<std::string, ledge::Shared<std::string>>> bytes;
    std::deque<std::string> needed{std::string(ledge::index_file_name)};

    /// It has the files as they are now.
    [[nodiscard]] ledge::FileReader reader() const;
};

namespace ledge::c_api {

class BadCall : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

/// Keeps the message for `ledge_error`, and returns the code.
std::int32_t note_error(LedgeError code, const char* message);

template <class Handle>
Handle& required(Handle* handle, const char* what) {
    if (handle == nullptr) {
        throw BadCall(std::string(what) + " is NULL");
    }
    return *handle;
}

inline std::string_view required_text(const char* text, const char* what) {
    return &required(text, what);
}

inline std::string_view optional_text(const char* text) {
    return text != nullptr ? text : "";
}

std::string_view required_bytes(const char* bytes, std::int32_t size);

/// Runs `call`, which returns a pointer or a number that is not negative.
template <class Call>
auto guarded(Call call) noexcept {
    using Result = decltype(call());
    std::int32_t code = 0;
    try {
        return call();
    } catch (const BadCall& error) {
        code = note_error(LEDGE_BAD_CALL, error.what());
    } catch (const std::bad_alloc&) {
        code = note_error(LEDGE_NO_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        code = note_error(LEDGE_BAD_INPUT, error.what());
    }
    if constexpr (std::is_pointer_v<Result>) {
        static_cast<void>(code);
        return Result{};
    } else {
        return code;
    }
}

inline const LedgeValue* handle_of(const Data& data) {
    return reinterpret_cast<const LedgeValue*>(&data);
}

/// Runs `call` on the game's Runtime. A Data that it returns is kept in the game; nothing becomes 0.
template <class Call>
auto on_game(LedgeGame* game, Call call) noexcept {
    return guarded([&] {
        Runtime& runtime = required(game, "the game").runtime;
        using Result = decltype(call(runtime));
        if constexpr (std::is_void_v<Result>) {
            call(runtime);
            return std::int32_t{0};
        } else if constexpr (std::is_arithmetic_v<Result>) {
            return static_cast<std::int32_t>(call(runtime));
        } else {
            game->result = call(runtime);
            return handle_of(game->result);
        }
    });
}

/// Throws InputError unless it is a place that a level could have.
double checked_pixels(double pixels);
/// The pixel that holds the point.
Area::Corner checked_pixel(double x, double y);

Data box_data(const Box& box);
/// `LEVEL/ENTITY` or `LEVEL/LAYER/COLUMN/ROW`.
std::string thing_text(const World& world, const Thing& thing);
Data parsed_json(std::string_view text);

} // namespace ledge::c_api
