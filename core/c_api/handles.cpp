// Errors, values, files and the lives of games.
#include "handles.hpp"

#include "io/export_values.hpp"
#include "io/text.hpp"

#include <cstring>

namespace ledge::c_api {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> last_error;

const Data& data_of(const LedgeValue* value) {
    static const Data none;
    return value != nullptr ? *reinterpret_cast<const Data*>(value) : none;
}

template <class Item>
const Item* item_at(std::span<const Item> items, std::int32_t place) {
    return place >= 0 && place < std::ssize(items) ? &items[place] : nullptr;
}

std::deque<std::string> level_files_in(std::string_view index) {
    return detail::read_export(index, index_file_name, [](detail::JsonNode root) {
        detail::check_heading(root, detail::index_kind);
        std::deque<std::string> files;
        for (const detail::JsonNode level : root.at("levels").items()) {
            files.push_back(detail::read_file_name(level.at("file")));
        }
        return files;
    });
}

} // namespace

std::int32_t note_error(LedgeError code, const char* message) {
    const std::size_t size = std::min(std::strlen(message), last_error.size() - 1);
    *std::copy_n(message, size, last_error.begin()) = '\0';
    return code;
}

std::string_view required_bytes(const char* bytes, std::int32_t size) {
    if (size < 0) {
        throw BadCall("the size is negative");
    }
    return size == 0 ? std::string_view() : std::string_view(&required(bytes, "the bytes' pointer"), size);
}

double checked_pixels(double pixels) {
    if (!(std::abs(pixels) <= max_world_pixels)) {
        throw InputError("a place or a length is a number of at most " + std::to_string(max_world_pixels) + " pixels");
    }
    return pixels;
}

Area::Corner checked_pixel(double x, double y) {
    return {static_cast<int>(std::floor(checked_pixels(x))), static_cast<int>(std::floor(checked_pixels(y)))};
}

Data box_data(const Box& box) {
    return Data::Members{{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

std::string thing_text(const World& world, const Thing& thing) {
    const std::uint64_t level = thing.level != 0 ? thing.level : world.parts().id;
    const std::string text = detail::id_text(level) + '/' + detail::id_text(thing.id);
    return thing.is_entity ? text : text + '/' + std::to_string(thing.x) + '/' + std::to_string(thing.y);
}

Data parsed_json(std::string_view text) {
    return detail::read_export(text, "the state", [](detail::JsonNode root) { return root.data(); });
}

} // namespace ledge::c_api

ledge::FileReader LedgeFiles::reader() const {
    return [files = bytes](const std::string& name) {
        const auto found = files->find(name);
        if (found == files->end()) {
            throw ledge::InputError(name + ": is not among the files that were put in");
        }
        return *found->second;
    };
}

using namespace ledge;
using namespace ledge::c_api;

const char* ledge_error(void) {
    return last_error.data();
}

int32_t ledge_kind(const LedgeValue* value) {
    return static_cast<int32_t>(data_of(value).kind());
}

double ledge_number(const LedgeValue* value) {
    return data_of(value).boolean() ? 1 : data_of(value).number();
}

const char* ledge_text(const LedgeValue* value) {
    return data_of(value).text().c_str();
}

int32_t ledge_size(const LedgeValue* value) {
    const Data& data = data_of(value);
    return static_cast<int32_t>(data.text().size() + data.items().size() + data.members().size());
}

const LedgeValue* ledge_item(const LedgeValue* value, int32_t place) {
    if (const Data::Member* const member = item_at(data_of(value).members(), place)) {
        return handle_of(member->second);
    }
    const Data* const item = item_at(data_of(value).items(), place);
    return item != nullptr ? handle_of(*item) : nullptr;
}

const char* ledge_key(const LedgeValue* object, int32_t place) {
    const Data::Member* const member = item_at(data_of(object).members(), place);
    return member != nullptr ? member->first.c_str() : "";
}

const LedgeValue* ledge_get(const LedgeValue* object, const char* key) {
    const Data& member = data_of(object)[optional_text(key)];
    return member.is_null() ? nullptr : handle_of(member);
}

LedgeFiles* ledge_files_new(void) {
    return guarded([] { return new LedgeFiles; });
}

const char* ledge_files_needed(LedgeFiles* files) {
    return guarded([&] {
        std::deque<std::string>& needed = required(files, "the files' handle").needed;
        while (!needed.empty() && files->bytes->contains(needed.front())) {
            needed.pop_front();
        }
        return needed.empty() ? "" : needed.front().c_str();
    });
}

int32_t ledge_files_put(LedgeFiles* files, const char* name, const char* bytes, int32_t size) {
    return guarded([&] {
        LedgeFiles& own = required(files, "the files' handle");
        const std::string file(required_text(name, "the name"));
        const std::string_view content = required_bytes(bytes, size);
        if (file == index_file_name) {
            own.needed = level_files_in(content);
        }
        own.bytes.edit()[file] = Shared(std::string(content));
        return int32_t{0};
    });
}

void ledge_files_free(LedgeFiles* files) {
    delete files;
}

#ifndef __wasm__
LedgeGame* ledge_open(const char* path) {
    return guarded([&] {
        const std::string_view text = required_text(path, "the path");
        return new LedgeGame{Runtime::open(std::u8string(text.begin(), text.end()))};
    });
}
#endif

LedgeGame* ledge_open_files(const LedgeFiles* files) {
    return guarded([&] { return new LedgeGame{Runtime(required(files, "the files' handle").reader())}; });
}

LedgeGame* ledge_copy(const LedgeGame* game) {
    return guarded([&] { return new LedgeGame{required(game, "the game").runtime}; });
}

void ledge_close(LedgeGame* game) {
    delete game;
}
