// A Lua state that can reach nothing outside itself, has a limit on its memory, and can be stopped.
#pragma once

#include "base/error.hpp"

// Not lua.hpp, which asks for the linkage of C that only some builds as C++ have.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <functional>
#include <string>

namespace ledge::editor::script {

class Stage;

/// A failure that the script cannot catch.
struct Stop : Error {
    using Error::Error;
};

/// Lua is compiled as C++, so its errors unwind the stack as any exception does.
class Sandbox {
public:
    static constexpr std::size_t most_bytes = std::size_t{512} << 20U;

    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Throws Error for any failure in `body` or in the Lua that it calls, with the file and the line if there are
    /// such.
    void run(Stage& stage, const std::function<void(lua_State*)>& body);
    /// It is then of no more use.
    [[nodiscard]] bool was_stopped() const { return !stop_cause_.empty(); }

    static Stage& stage_of(lua_State* lua) { return *of(lua).stage_; }

    /// Calls `work` for Lua, and turns what it throws into Lua's error.
    template <class Work>
    static int guarded(lua_State* lua, Work work) {
        try {
            return work();
        } catch (const std::exception& failure) {
            return raise(lua, failure);
        }
    }

private:
    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }
    static void* allocate(void* owner, void* block, std::size_t old_size, std::size_t new_size);
    static void look_up(lua_State* lua, lua_Debug* event);
    static int raise(lua_State* lua, const std::exception& failure);
    static int enter(lua_State* lua);
    static void open_libraries(lua_State* lua);
    [[nodiscard]] std::string failure_text(int status) const;

    std::size_t bytes_ = 0;
    std::string stop_cause_;
    bool has_libraries_ = false;
    Stage* stage_ = nullptr;
    const std::function<void(lua_State*)>* body_ = nullptr;
    lua_State* main_ = nullptr;
    lua_State* thread_ = nullptr; ///< Bodies run on it, as only a coroutine keeps its frames after any kind of error.
};

/// Pushes the compiled text. Bytecode is refused.
void load_source(lua_State* lua, std::string_view source, const std::string& name);

} // namespace ledge::editor::script
