-- As tour.mjs.
local ledge = require("ledge")

local function tell(what, ...)
    local parts = {}
    for place = 1, select("#", ...) do
        parts[place] = tostring((select(place, ...)))
    end
    print(what .. ": " .. table.concat(parts, " "))
end

local function read(name)
    return assert(io.open(name, "rb")):read("*a")
end

local function write(name, bytes)
    local file = assert(io.open(name, "wb"))
    file:write(bytes)
    file:close()
end

local function sum(sprites)
    local all = 0
    for s in sprites do
        all = (all * 31 + s.image + s.source_x + 2 * s.source_y + 3 * s.source_width + 4 * s.source_height + 5 * s.x +
            6 * s.y + 7 * s.width + 8 * s.height + s.angle + 9 * s.mirrored + s.blend + s.red + 2 * s.green +
            3 * s.blue + 4 * s.alpha + 100000) % 1000003
    end
    return all
end

local game = ledge.open("levels")
local other = ledge.open(function(name) return read("levels/" .. name) end)
local events, tick = 0, 0
for buttons in io.lines("buttons") do
    events = events + #game:tick(tonumber(buttons))
    if tick == 2000 then
        other:restore(game:save())
    elseif tick > 2000 then
        other:tick(tonumber(buttons))
    end
    tick = tick + 1
end
tell("ticked", game:state().hash)
tell("restored", other:state().hash)
tell("replayed", game:replay(read("run.inputs")).hash)
tell("events", events, game:variable("Coins"))
write("lua.inputs", game:run())
write("lua.save", game:save())

game:start()
tell("read", game:index().name, #game:index().levels, game:level("Headland").name)
local x, y, height = game:player().x, game:player().y, game:player().height
local column, row = math.floor(x / 16), math.floor(y / 16)
game:set_tile("Ground", column + 2, row, "Crate", 1)
local swept = game:sweep({ x = x, y = y, width = 4, height = 6 }, 100, 0)
local ray = game:ray(x, y + 1, x + 100, y + 2, "solid")
tell("hit", swept.blocked_x, game:describe(swept.hit_x.thing).name, ray.normal_x,
    game:tile("Ground", column + 2, row).name)
tell("found", swept.x, ray.x, #game:contacts({ x = x, y = y, width = 60, height = height + 2 }, "solid"))

local crab = game:add_entity("Crab", 100, 50)
game:move_entity(crab.thing, 200, 60)
local earlier = game:copy()
tell("added", crab.type_name, game:describe(crab.thing).x, #earlier:entities(crab.id, "Landing"),
    game:remove(crab.thing), game:remove(crab.thing))
earlier:close()

game:set_view_size(200, 100)
game:show("Bat", { x = x, y = y - 20, width = 12, height = 12 }, "idle", "west")
tell("drawn", #game:images(), game:view().width, sum(game:draw(2)),
    sum(game:draw_view({ x = 10, y = 20, width = 300, height = 200 }, 3, ledge.draw_flag.shapes)))

game:set_variable("Coins", 7)
game:grant_ability("air_jumps", 1)
game:push_player(-60, -240)
game:set_time_scale(0.5)
game:shake(2, 1)
tell("pushed", game:advance(0.21), #game:tick(ledge.button.left), math.floor(game:player().velocity_y),
    game:variable("Coins"))
local sign = game:entities("Sign")[1]
game:move_player(sign.x + 8, sign.y + sign.height)
tell("sign", game:message().text:sub(1, 12), game:prompt() == nil)
game:enter("Well")
tell("moved", game:state().level, game:hurt_player(), game:player().outcome, game:run() == nil)
tell("reloaded", other:reload())
tell("error", select(2, pcall(game.start, game, "Grenier d'été")))
local solution = other:solve()
tell("solved", solution.verdict, other:replay(solution.proof).outcome)
tell("proof", solution.ticks)
