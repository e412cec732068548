-- Plays the export in the folder `levels` with LÖVE. Arrows move, Space jumps, Shift dashes and Enter uses. F5 saves,
-- F9 loads, and F2 takes up a new export.
local ledge = require("ledge")

local zoom = 3
local keys = { left = "left", right = "right", up = "up", down = "down", jump = "space", dash = "lshift",
    use = "return" }
local blends = { [0] = "alpha", "add", "multiply", "screen" }

---@type ledge.Game
local game
---@type table<integer, table>
local images = {}
local quad = love.graphics.newQuad(0, 0, 1, 1, 1, 1)

local function load_images()
    for place, file in ipairs(game:images()) do
        images[place - 1] = love.graphics.newImage("levels/" .. file)
    end
end

function love.load()
    game = ledge.open(function(name) return love.filesystem.read("levels/" .. name) end)
    love.window.setMode(game:view().width * zoom, game:view().height * zoom)
    love.window.setTitle(game:index().name)
    love.graphics.setDefaultFilter("nearest")
    love.graphics.setNewFont(20)
    load_images()
end

---@param key string
function love.keypressed(key)
    if key == "f5" then
        love.filesystem.write("save", game:save())
    elseif key == "f9" and love.filesystem.getInfo("save") then
        game:restore(love.filesystem.read("save"))
    elseif key == "f2" and game:reload() then
        load_images()
    end
end

---@param seconds number
function love.update(seconds)
    local buttons = 0
    for button, key in pairs(keys) do
        buttons = buttons + (love.keyboard.isDown(key) and ledge.button[button] or 0)
    end
    for _ = 1, game:advance(seconds) do
        for _, event in ipairs(game:tick(buttons)) do
            if event.kind == "died" then
                game:shake(4, 0.3)
            end
        end
    end
end

---@param sprite ledge.Sprite
local function draw_sprite(sprite)
    love.graphics.setBlendMode(blends[sprite.blend], sprite.blend < 2 and "alphamultiply" or "premultiplied")
    love.graphics.setColor(sprite.red / 255, sprite.green / 255, sprite.blue / 255, sprite.alpha / 255)
    local image, width, height = images[sprite.image], sprite.source_width, sprite.source_height
    if not image then
        return love.graphics.rectangle("fill", sprite.x, sprite.y, sprite.width, sprite.height)
    end
    quad:setViewport(sprite.source_x, sprite.source_y, width, height, image:getDimensions())
    love.graphics.draw(image, quad, sprite.x + sprite.width / 2, sprite.y + sprite.height / 2, math.rad(sprite.angle),
        (1 - 2 * sprite.mirrored) * sprite.width / width, sprite.height / height, width / 2, height / 2)
end

function love.draw()
    for sprite in game:draw(zoom) do
        draw_sprite(sprite)
    end
    local state, message = game:state(), game:message()
    love.graphics.setBlendMode("alpha")
    love.graphics.setColor(1, 1, 1)
    love.graphics.print(("%s: %d collected"):format(state.level, state.collected), 12, 8)
    local text = state.outcome == "goal" and "You made it!" or message and message.text or ""
    love.graphics.printf(text, 120, 80, love.graphics.getWidth() - 240, "center")
end
