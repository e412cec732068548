#include "platform/file_chooser.hpp"

#include <stdexcept>

#ifdef __linux__

#include "platform/disk.hpp"

#include <dbus/dbus.h>
#include <dlfcn.h>
#include <fmt/core.h>

#include <cctype>
#include <charconv>
#include <cstdlib>
#include <functional>
#include <memory>

namespace ledge::editor {
namespace {

constexpr const char* portal_name = "org.freedesktop.portal.Desktop";
constexpr const char* request_interface = "org.freedesktop.portal.Request";

/// It is loaded when it is needed, so that a system without it still starts the program.
void* bus_library() {
    static void* const library = ::dlopen("libdbus-1.so.3", RTLD_NOW);
    return library;
}

#define LEDGE_BUS(name) reinterpret_cast<decltype(&dbus_##name)>(::dlsym(bus_library(), "dbus_" #name))

void check_portal(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("the desktop portal shows no file dialog");
    }
}

using BusMessage = std::unique_ptr<DBusMessage, void (*)(DBusMessage*)>;

BusMessage owned_message(DBusMessage* message) {
    return {message, LEDGE_BUS(message_unref)};
}

/// Adds values to a message, or to a container in one.
class BusWriter {
public:
    using Fill = std::function<void(BusWriter&)>;

    explicit BusWriter(DBusMessage& message) { LEDGE_BUS(message_iter_init_append)(&message, &place_); }

    void add(int type, auto value) {
        LEDGE_BUS(message_iter_append_basic)(&place_, type, static_cast<const void*>(&value));
    }

    /// libdbus would end the program for a text that is not UTF-8.
    void text(const std::string& text) {
        add(DBUS_TYPE_STRING, LEDGE_BUS(validate_utf8)(text.c_str(), nullptr) != 0 ? text.c_str() : "");
    }

    void container(int type, const char* signature, const Fill& fill) {
        BusWriter inner;
        LEDGE_BUS(message_iter_open_container)(&place_, type, signature, &inner.place_);
        fill(inner);
        LEDGE_BUS(message_iter_close_container)(&place_, &inner.place_);
    }

    void option(const char* name, const char* signature, const Fill& fill) {
        container(DBUS_TYPE_DICT_ENTRY, nullptr, [&](BusWriter& entry) {
            entry.text(name);
            entry.container(DBUS_TYPE_VARIANT, signature, fill);
        });
    }

private:
    BusWriter() = default;

    DBusMessageIter place_{};
};

/// The portal's patterns heed letter case, so "png" gives "*.[pP][nN][gG]".
std::string pattern_in_any_case(std::string_view extension) {
    std::string pattern = "*.";
    for (const char letter : extension) {
        pattern += {'[', letter, static_cast<char>(std::toupper(letter)), ']'};
    }
    return pattern;
}

void write_filter(BusWriter& filter, const ChooserQuestion& question) {
    constexpr std::uint32_t by_pattern = 0;
    filter.text(question.filter_name);
    filter.container(DBUS_TYPE_ARRAY, "(us)", [&](BusWriter& rules) {
        for (const std::string& extension : question.extensions) {
            rules.container(DBUS_TYPE_STRUCT, nullptr, [&](BusWriter& rule) {
                rule.add(DBUS_TYPE_UINT32, by_pattern);
                rule.text(pattern_in_any_case(extension));
            });
        }
    });
}

void write_options(BusWriter& options, const ChooserQuestion& question) {
    options.option("accept_label", "s", [&](BusWriter& value) { value.text(question.verb); });
    options.option("current_folder", "ay", [&](BusWriter& value) {
        value.container(DBUS_TYPE_ARRAY, "y", [&](BusWriter& bytes) {
            for (const char byte : question.folder.native() + '\0') {
                bytes.add(DBUS_TYPE_BYTE, byte);
            }
        });
    });
    if (question.kind == ChooserQuestion::Kind::new_name) {
        options.option("current_name", "s", [&](BusWriter& value) { value.text(question.name); });
    }
    if (question.kind == ChooserQuestion::Kind::folder) {
        options.option("directory", "b", [](BusWriter& value) { value.add(DBUS_TYPE_BOOLEAN, dbus_bool_t{1}); });
    }
    if (!question.extensions.empty()) {
        options.option("filters", "a(sa(us))", [&](BusWriter& value) {
            value.container(DBUS_TYPE_ARRAY, "(sa(us))", [&](BusWriter& filters) {
                filters.container(DBUS_TYPE_STRUCT, nullptr, [&](BusWriter& one) { write_filter(one, question); });
            });
        });
    }
}

/// Returns the object path of the request.
std::string send_question(DBusConnection* bus, const ChooserQuestion& question) {
    constexpr int patience_milliseconds = 10'000;
    const BusMessage call = owned_message(LEDGE_BUS(message_new_method_call)(
        portal_name, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
        question.kind == ChooserQuestion::Kind::new_name ? "SaveFile" : "OpenFile"));
    BusWriter arguments(*call);
    arguments.text(question.window != 0 ? fmt::format("x11:{:x}", question.window) : "");
    arguments.text(question.title);
    arguments.container(DBUS_TYPE_ARRAY, "{sv}", [&](BusWriter& options) { write_options(options, question); });
    const BusMessage reply =
        owned_message(LEDGE_BUS(connection_send_with_reply_and_block)(bus, call.get(), patience_milliseconds, nullptr));
    const char* request = nullptr;
    check_portal(reply && LEDGE_BUS(message_get_args)(reply.get(), nullptr, DBUS_TYPE_OBJECT_PATH, &request,
                                                      DBUS_TYPE_INVALID) != 0);
    return request;
}

/// The first text at any depth that is the address of a file.
std::string_view first_file_address(DBusMessageIter& place) {
    std::string_view found;
    for (int type = 0; found.empty() && (type = LEDGE_BUS(message_iter_get_arg_type)(&place)) != DBUS_TYPE_INVALID;
         LEDGE_BUS(message_iter_next)(&place)) {
        if (DBusMessageIter inner{}; LEDGE_BUS(type_is_container)(type) != 0) {
            LEDGE_BUS(message_iter_recurse)(&place, &inner);
            found = first_file_address(inner);
        } else if (const char* text = nullptr; type == DBUS_TYPE_STRING) {
            LEDGE_BUS(message_iter_get_basic)(&place, static_cast<void*>(&text));
            found = std::string_view(text).starts_with("file:///") ? text : "";
        }
    }
    return found;
}

std::filesystem::path path_of_address(std::string_view address) {
    constexpr int hexadecimal = 16;
    std::string path;
    for (std::size_t index = std::string_view("file://").size(); index < address.size(); ++index) {
        auto byte = static_cast<unsigned char>(address[index]);
        if (byte == '%' && index + 2 < address.size()) {
            std::from_chars(&address[index + 1], &address[index + 1] + 2, byte, hexadecimal);
            index += 2;
        }
        path += static_cast<char>(byte);
    }
    return path;
}

std::optional<std::filesystem::path> read_response(DBusMessage& response) {
    constexpr std::uint32_t chosen = 0;
    std::uint32_t code = chosen;
    DBusMessageIter place{};
    check_portal(LEDGE_BUS(message_get_args)(&response, nullptr, DBUS_TYPE_UINT32, &code, DBUS_TYPE_INVALID) != 0);
    if (code != chosen) {
        return std::nullopt;
    }
    LEDGE_BUS(message_iter_init)(&response, &place);
    const std::string_view address = first_file_address(place);
    check_portal(!address.empty());
    return path_of_address(address);
}

void close_bus(DBusConnection* bus) {
    LEDGE_BUS(connection_close)(bus);
    LEDGE_BUS(connection_unref)(bus);
}

} // namespace

bool may_have_file_chooser() {
    // With neither, libdbus would start a bus of its own.
    const char* const runtime = std::getenv("XDG_RUNTIME_DIR");
    return (std::getenv("DBUS_SESSION_BUS_ADDRESS") != nullptr ||
            (runtime != nullptr && is_there(std::filesystem::path(runtime) / "bus"))) &&
           bus_library() != nullptr;
}

std::optional<std::filesystem::path> ask_file_chooser(const ChooserQuestion& question,
                                                      const std::atomic<bool>& withdrawn) {
    constexpr int milliseconds_between_looks = 100;
    // The portal closes its dialog when this connection ends.
    const std::unique_ptr<DBusConnection, decltype(&close_bus)> bus(
        LEDGE_BUS(bus_get_private)(DBUS_BUS_SESSION, nullptr), close_bus);
    check_portal(bus != nullptr);
    LEDGE_BUS(connection_set_exit_on_disconnect)(bus.get(), 0);
    LEDGE_BUS(bus_add_match)(bus.get(), fmt::format("type='signal',interface='{}'", request_interface).c_str(),
                             nullptr);
    const std::string request = send_question(bus.get(), question);
    while (!withdrawn) {
        const BusMessage message = owned_message(LEDGE_BUS(connection_pop_message)(bus.get()));
        if (!message) {
            check_portal(LEDGE_BUS(connection_read_write)(bus.get(), milliseconds_between_looks) != 0);
        } else if (LEDGE_BUS(message_is_signal)(message.get(), request_interface, "Response") != 0 &&
                   LEDGE_BUS(message_has_path)(message.get(), request.c_str()) != 0) {
            return read_response(*message);
        }
    }
    return std::nullopt;
}

} // namespace ledge::editor

#else

bool ledge::editor::may_have_file_chooser() {
    return false;
}

std::optional<std::filesystem::path> ledge::editor::ask_file_chooser(const ChooserQuestion& /*question*/,
                                                                     const std::atomic<bool>& /*withdrawn*/) {
    throw std::runtime_error("this system's file dialog is not used");
}

#endif
