-- Grows caves at random, and keeps only those that the solver can finish with time to spare and no soft-lock.
-- They have the layers of the open level, so its terrain and rules dress them.
-- ledge script caves.lua PROJECT -- count=3 margin=100

---@alias Rock boolean[][] By row and then column, from 1.

local rock_share = 0.43
local smoothing_passes = 4
local tries_for_each = 200

---@param width integer
---@param height integer
---@param is_rock fun(x: integer, y: integer): boolean
---@return Rock
local function walled(width, height, is_rock)
    local rock = {}
    for y = 1, height do
        rock[y] = {}
        for x = 1, width do
            rock[y][x] = x == 1 or y == 1 or x == width or y == height or is_rock(x, y)
        end
    end
    return rock
end

---Noise, in which each cell then becomes what most of those around it are.
---@param width integer
---@param height integer
---@return Rock
local function grow(width, height)
    local rock = walled(width, height, function() return math.random() < rock_share end)
    for _ = 1, smoothing_passes do
        local before = rock
        rock = walled(width, height, function(x, y)
            local count = 0
            for row = y - 1, y + 1 do
                for column = x - 1, x + 1 do
                    count = count + (before[row][column] and 1 or 0)
                end
            end
            return count >= 5
        end)
    end
    return rock
end

---The first place to stand among some columns, as a cell of the level.
---@param rock Rock
---@param first integer
---@param last integer
---@return integer?, integer?
local function footing(rock, first, last)
    for x = first, last, first < last and 1 or -1 do
        for y = #rock - 1, 3, -1 do
            if rock[y + 1][x] and not rock[y][x] and not rock[y - 1][x] then
                return x - 1, y - 1
            end
        end
    end
end

---@param level Level
---@return Layer
local function walls_of(level)
    for _, layer in ipairs(level.layers) do
        if layer.kind == "collision" then
            return layer
        end
    end
    return level:add_layer("Collision", "collision")
end

---What the level's walls are mostly made of, since that is what its rules dress.
---@param level Level?
---@return Tile
local function rock_of(level)
    local counts, most = {}, project:tile("Solid")
    for _, layer in ipairs(level and level.layers or {}) do
        if layer.kind == "collision" then
            for _, _, tile in layer:cells() do
                counts[tile] = (counts[tile] or 0) + 1
            end
        end
    end
    for tile, count in pairs(counts) do
        most = tile:has("solid") and count > (counts[most] or 0) and tile or most
    end
    return most
end

---@param level Level
---@param rock Rock
---@param tile Tile
---@return boolean has_ends
local function build(level, rock, tile)
    local width = #rock[1]
    local start_x, start_y = footing(rock, 2, width // 5)
    local goal_x, goal_y = footing(rock, width - 1, width - width // 5)
    if not (start_x and start_y and goal_x and goal_y) then
        return false
    end
    local rows = {}
    for y, row in ipairs(rock) do
        rows[y] = {}
        for x, is_rock in ipairs(row) do
            rows[y][x] = is_rock and tile
        end
    end
    walls_of(level):write(0, 0, rows)
    for _, earlier in ipairs(level:entities()) do
        earlier:remove()
    end
    if project.entity_types.Goal then
        level:add_entity("Goal", goal_x, goal_y)
    else
        walls_of(level):set(goal_x, goal_y, "Goal")
    end
    level:add_entity("Player start", start_x, start_y)
    return true
end

---Looking for places from which there is no way on takes longest, so it comes last.
---@param level Level
---@param found table
---@param margin integer
---@return boolean
local function is_good(level, found, margin)
    return found.verdict == "completable" and found.margin_ms >= margin and #level:check().traps == 0
end

---@param form table
local function generate(form)
    math.randomseed(form.seed)
    local model = ledge.level()
    local tile = rock_of(model)
    for number = 1, form.count do
        local level = project:add_level("Cave", form.width, form.height, model)
        for try = 1, tries_for_each + 1 do
            assert(try <= tries_for_each, "no cave was good enough; try a smaller margin or size")
            local found = build(level, grow(form.width, form.height), tile) and level:check({ goal_only = true })
            if found and is_good(level, found, form.margin) then
                level:save_run(level.name, found.proof)
                print(("%s: try %d takes %d ticks, with a margin of %d ms"):format(level.name, try, found.ticks,
                    found.margin_ms))
                break
            end
        end
        ledge.open(level)
        ledge.progress(number / form.count)
    end
end

ledge.add_command({
    name = "Generate proven caves",
    shortcut = "Ctrl+Alt+G",
    form = {
        { key = "count", default = 1, minimum = 1, maximum = 100 },
        { key = "width", default = 40, minimum = 20, maximum = 200 },
        { key = "height", default = 23, minimum = 12, maximum = 100 },
        { key = "margin", label = "Margin, ms", default = 100, minimum = 0, maximum = 500 },
        { key = "seed", default = 1 },
    },
    run = generate,
})
