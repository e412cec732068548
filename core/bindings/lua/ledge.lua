-- Ledge's runtime for LuaJIT and LÖVE: each method is one function of ledge.h. A mistake raises an error, and leaves
-- the game as it was. A `level` is a level's name, id or file; without one it is where the player is.
local ffi = require("ffi")

ffi.cdef([[
typedef struct LedgeGame LedgeGame;
typedef struct LedgeFiles LedgeFiles;
typedef const struct LedgeValue* LedgeResult;
typedef struct LedgeSprite {
    int32_t image, source_x, source_y, source_width, source_height;
    float x, y, width, height, angle;
    int32_t mirrored, blend;
    uint8_t red, green, blue, alpha;
} LedgeSprite;
const char* ledge_error(void);
int32_t ledge_kind(LedgeResult);
double ledge_number(LedgeResult);
const char* ledge_text(LedgeResult);
int32_t ledge_size(LedgeResult);
LedgeResult ledge_item(LedgeResult, int32_t);
const char* ledge_key(LedgeResult, int32_t);
LedgeFiles* ledge_files_new(void);
const char* ledge_files_needed(LedgeFiles*);
int32_t ledge_files_put(LedgeFiles*, const char*, const char*, int32_t);
void ledge_files_free(LedgeFiles*);
LedgeGame* ledge_open(const char*);
LedgeGame* ledge_open_files(const LedgeFiles*);
LedgeGame* ledge_copy(const LedgeGame*);
void ledge_close(LedgeGame*);
int32_t ledge_start(LedgeGame*, const char*);
int32_t ledge_advance(LedgeGame*, double);
LedgeResult ledge_tick(LedgeGame*, int32_t);
int32_t ledge_set_time_scale(LedgeGame*, double);
LedgeResult ledge_state(LedgeGame*);
LedgeResult ledge_player(LedgeGame*);
LedgeResult ledge_message(LedgeGame*);
LedgeResult ledge_prompt(LedgeGame*);
LedgeResult ledge_index(LedgeGame*);
LedgeResult ledge_level(LedgeGame*, const char*);
LedgeResult ledge_entities(LedgeGame*, const char*, const char*);
LedgeResult ledge_tile(LedgeGame*, const char*, int32_t, int32_t, const char*);
LedgeResult ledge_describe(LedgeGame*, const char*);
int32_t ledge_variable(LedgeGame*, const char*);
LedgeResult ledge_sweep(LedgeGame*, double, double, int32_t, int32_t, double, double);
LedgeResult ledge_ray(LedgeGame*, double, double, double, double, const char*);
LedgeResult ledge_contacts(LedgeGame*, double, double, double, double, const char*);
int32_t ledge_set_tile(LedgeGame*, const char*, int32_t, int32_t, const char*, int32_t, const char*);
LedgeResult ledge_add_entity(LedgeGame*, const char*, double, double, const char*);
int32_t ledge_move_entity(LedgeGame*, const char*, double, double);
int32_t ledge_remove(LedgeGame*, const char*);
int32_t ledge_set_variable(LedgeGame*, const char*, int32_t);
int32_t ledge_grant_ability(LedgeGame*, const char*, double);
int32_t ledge_push_player(LedgeGame*, double, double);
int32_t ledge_hurt_player(LedgeGame*);
int32_t ledge_move_player(LedgeGame*, double, double, const char*);
int32_t ledge_enter(LedgeGame*, const char*);
LedgeResult ledge_images(LedgeGame*);
int32_t ledge_set_view_size(LedgeGame*, double, double);
LedgeResult ledge_view(LedgeGame*);
int32_t ledge_shake(LedgeGame*, double, double);
int32_t ledge_show(LedgeGame*, const char*, double, double, double, double, const char*, const char*);
int32_t ledge_draw(LedgeGame*, double, int32_t);
int32_t ledge_draw_view(LedgeGame*, double, double, double, double, double, int32_t);
const LedgeSprite* ledge_sprites(const LedgeGame*);
LedgeResult ledge_save(LedgeGame*);
int32_t ledge_restore(LedgeGame*, const char*, int32_t);
int32_t ledge_reload(LedgeGame*, const LedgeFiles*);
LedgeResult ledge_run(LedgeGame*);
LedgeResult ledge_replay(LedgeGame*, const char*);
LedgeResult ledge_solve(LedgeGame*, const char*, int32_t, int32_t);
]])

---@alias ledge.Box {x: number, y: number, width: number, height: number}
---@alias ledge.Reader fun(name: string): string?, (string|integer)?

---@class ledge.Sprite
---@field image integer 0 is the first of `images()`, and -1 is a plain box.
---@field source_x integer
---@field source_y integer
---@field source_width integer
---@field source_height integer
---@field x number
---@field y number
---@field width number
---@field height number
---@field angle number Degrees clockwise about the middle, after any mirroring.
---@field mirrored integer 0 or 1.
---@field blend integer
---@field red integer From 0 to 255, as are the next three.
---@field green integer
---@field blue integer
---@field alpha integer

local ledge = {
    button = { left = 1, right = 2, up = 4, down = 8, jump = 16, dash = 32, use = 64 },
    draw_flag = { no_background = 1, no_placeholders = 2, shapes = 4 },
    blend = { normal = 0, add = 1, multiply = 2, screen = 3 },
    --- The shared library's name or path. Set it before the first `open`.
    library = "ledge",
}

---@type any
local c

---@param result integer
---@return integer
local function number(result)
    return result >= 0 and result or error(ffi.string(c.ledge_error()), 0)
end

---@param result ffi.cdata*
---@return ffi.cdata*
local function pointer(result)
    return result ~= nil and result or error(ffi.string(c.ledge_error()), 0)
end

---@param handle ffi.cdata*
---@return any
local function converted(handle)
    local kind = c.ledge_kind(handle)
    if kind == 0 then
        return nil
    elseif kind == 1 then
        return c.ledge_number(handle) ~= 0
    elseif kind == 2 then
        return c.ledge_number(handle)
    elseif kind == 3 then
        return ffi.string(c.ledge_text(handle), c.ledge_size(handle))
    end
    local parts = {}
    for place = 0, c.ledge_size(handle) - 1 do
        local key = kind == 4 and place + 1 or ffi.string(c.ledge_key(handle, place))
        parts[key] = converted(c.ledge_item(handle, place))
    end
    return parts
end

---@param read ledge.Reader
---@return ffi.cdata*
local function files_from(read)
    local files = ffi.gc(pointer(c.ledge_files_new()), c.ledge_files_free)
    while true do
        local name = ffi.string(c.ledge_files_needed(files))
        if name == "" then
            return files
        end
        local bytes, failure = read(name)
        bytes = bytes or error(("%s: cannot be read: %s"):format(name, failure), 0)
        number(c.ledge_files_put(files, name, bytes, #bytes))
    end
end

---@class ledge.Game
---@field handle ffi.cdata*
---@field read ledge.Reader?
local Game = {}
Game.__index = Game

---@param handle ffi.cdata*
---@param read ledge.Reader?
---@return ledge.Game
local function game_of(handle, read)
    return setmetatable({ handle = ffi.gc(pointer(handle), c.ledge_close), read = read }, Game)
end

--- A value belongs to its game, which must not be collected while that is being read.
---@param game ledge.Game
---@param result ffi.cdata*
---@return any
local function value(game, result)
    local copy = converted(pointer(result))
    return game.handle and copy
end

--- Opens what `ledge export` wrote.
---@param source string|ledge.Reader Its folder, or a function that reads one of its files.
---@return ledge.Game
function ledge.open(source)
    c = c or ffi.load(ledge.library)
    if type(source) == "string" then
        return game_of(c.ledge_open(source))
    end
    return game_of(c.ledge_open_files(files_from(source)), source)
end

--- It plays on by itself, as for rewinding.
---@return ledge.Game
function Game:copy() return game_of(c.ledge_copy(self.handle), self.read) end

--- Frees it at once. The collector would in time, but it does not know how much a game holds.
function Game:close()
    c.ledge_close(ffi.gc(self.handle, nil))
    self.handle = ffi.cast("LedgeGame*", nil)
end

--- A new game, in that level or the first.
---@param level string?
function Game:start(level) number(c.ledge_start(self.handle, level)) end

---@param seconds number
---@return integer ticks How many to play in a frame of that length.
function Game:advance(seconds) return number(c.ledge_advance(self.handle, seconds)) end

---@param buttons integer The sum of each `ledge.button` that is down.
---@return table[] events
function Game:tick(buttons) return value(self, c.ledge_tick(self.handle, buttons)) end

---@param scale number
function Game:set_time_scale(scale) number(c.ledge_set_time_scale(self.handle, scale)) end

---@return table state As `ledge play` prints it.
function Game:state() return value(self, c.ledge_state(self.handle)) end

---@return table
function Game:player() return value(self, c.ledge_player(self.handle)) end

---@return table?
function Game:message() return value(self, c.ledge_message(self.handle)) end

---@return ledge.Box? box Of what the use button would act on.
function Game:prompt() return value(self, c.ledge_prompt(self.handle)) end

---@return table
function Game:index() return value(self, c.ledge_index(self.handle)) end

---@param level string?
---@return table
function Game:level(level) return value(self, c.ledge_level(self.handle, level)) end

---@param name_or_type string?
---@param level string?
---@return table[]
function Game:entities(name_or_type, level) return value(self, c.ledge_entities(self.handle, name_or_type, level)) end

---@param layer string
---@param column integer From 0, as is the row.
---@param row integer
---@param level string?
---@return table?
function Game:tile(layer, column, row, level)
    return value(self, c.ledge_tile(self.handle, layer, column, row, level))
end

---@param thing string
---@return table?
function Game:describe(thing) return value(self, c.ledge_describe(self.handle, thing)) end

---@param name string
---@return integer
function Game:variable(name) return number(c.ledge_variable(self.handle, name)) end

---@param box ledge.Box
---@param by_x number
---@param by_y number
---@return table
function Game:sweep(box, by_x, by_y)
    return value(self, c.ledge_sweep(self.handle, box.x, box.y, box.width, box.height, by_x, by_y))
end

---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param flags string?
---@return table?
function Game:ray(from_x, from_y, to_x, to_y, flags)
    return value(self, c.ledge_ray(self.handle, from_x, from_y, to_x, to_y, flags))
end

---@param box ledge.Box
---@param flags string?
---@return table[]
function Game:contacts(box, flags)
    return value(self, c.ledge_contacts(self.handle, box.x, box.y, box.width, box.height, flags))
end

---@param layer string
---@param column integer
---@param row integer
---@param tile string? Without one, the cell is cleared.
---@param orientation integer?
---@param level string?
function Game:set_tile(layer, column, row, tile, orientation, level)
    number(c.ledge_set_tile(self.handle, layer, column, row, tile, orientation or 0, level))
end

---@param type_name string
---@param feet_x number
---@param feet_y number
---@param level string?
---@return table entity
function Game:add_entity(type_name, feet_x, feet_y, level)
    return value(self, c.ledge_add_entity(self.handle, type_name, feet_x, feet_y, level))
end

---@param thing string
---@param feet_x number
---@param feet_y number
function Game:move_entity(thing, feet_x, feet_y) number(c.ledge_move_entity(self.handle, thing, feet_x, feet_y)) end

---@param thing string
---@return boolean was_there
function Game:remove(thing) return number(c.ledge_remove(self.handle, thing)) ~= 0 end

---@param name string
---@param count integer
function Game:set_variable(name, count) number(c.ledge_set_variable(self.handle, name, count)) end

---@param key string
---@param setting number
function Game:grant_ability(key, setting) number(c.ledge_grant_ability(self.handle, key, setting)) end

---@param x number Pixels per second, as is y.
---@param y number
function Game:push_player(x, y) number(c.ledge_push_player(self.handle, x, y)) end

---@return boolean killed
function Game:hurt_player() return number(c.ledge_hurt_player(self.handle)) ~= 0 end

---@param feet_x number
---@param feet_y number
---@param level string?
function Game:move_player(feet_x, feet_y, level) number(c.ledge_move_player(self.handle, feet_x, feet_y, level)) end

--- Moves the player to a level's start, with all that they hold.
---@param level string
function Game:enter(level) number(c.ledge_enter(self.handle, level)) end

---@return string[] files
function Game:images() return value(self, c.ledge_images(self.handle)) end

---@param width number
---@param height number
function Game:set_view_size(width, height) number(c.ledge_set_view_size(self.handle, width, height)) end

---@return ledge.Box
function Game:view() return value(self, c.ledge_view(self.handle)) end

---@param pixels number
---@param seconds number
function Game:shake(pixels, seconds) number(c.ledge_shake(self.handle, pixels, seconds)) end

--- Puts one of the game's own actors into the next draw list.
---@param type_name string
---@param box ledge.Box
---@param clip string?
---@param facing string?
function Game:show(type_name, box, clip, facing)
    number(c.ledge_show(self.handle, type_name, box.x, box.y, box.width, box.height, clip, facing))
end

---@param game ledge.Game
---@param count integer
---@return fun(): ledge.Sprite?
local function sprites_of(game, count)
    local place = -1
    return function()
        place = place + 1
        return place < count and c.ledge_sprites(game.handle)[place] or nil
    end
end

--- For a `for` loop: what the camera sees, from back to front, in pixels of the screen. Each lasts until the next draw.
---@param zoom number?
---@param flags integer?
---@return fun(): ledge.Sprite?
function Game:draw(zoom, flags) return sprites_of(self, number(c.ledge_draw(self.handle, zoom or 1, flags or 0))) end

---@param view ledge.Box
---@param zoom number?
---@param flags integer?
---@return fun(): ledge.Sprite?
function Game:draw_view(view, zoom, flags)
    local count = c.ledge_draw_view(self.handle, view.x, view.y, view.width, view.height, zoom or 1, flags or 0)
    return sprites_of(self, number(count))
end

---@return string bytes All progress and changes.
function Game:save() return value(self, c.ledge_save(self.handle)) end

---@param bytes string
function Game:restore(bytes) number(c.ledge_restore(self.handle, bytes, #bytes)) end

--- Reads the export again, and plays on in it.
---@return boolean had_changed
function Game:reload() return number(c.ledge_reload(self.handle, self.read and files_from(self.read))) ~= 0 end

---@return string? inputs The buttons so far, for `ledge play`. None once the game has changed anything.
function Game:run() return value(self, c.ledge_run(self.handle)) end

---@param inputs string
---@return table state
function Game:replay(inputs) return value(self, c.ledge_replay(self.handle, inputs)) end

---@param level string?
---@param whole boolean? Also look for soft-locks.
---@param most_ticks integer?
---@return table
function Game:solve(level, whole, most_ticks)
    return value(self, c.ledge_solve(self.handle, level, whole and 1 or 0, most_ticks or 0))
end

return ledge
