-- Exports each level as a C header, with an array of tile numbers for each layer of cells. 0 is an empty cell.
-- ledge export PROJECT --script c_array.lua --to DIR

---Gives out names that C accepts, each of them once.
---@param prefix string
---@return fun(name: string): string
local function namer(prefix)
    local taken = {}
    return function(name)
        local wanted = prefix .. name:lower():gsub("[^a-z0-9]+", "_")
        local free, number = wanted, 1
        while taken[free] do
            number = number + 1
            free = wanted .. "_" .. number
        end
        taken[free] = true
        return free
    end
end

---@type table<Tile|false, integer>
local numbers = { [false] = 0 }
---@type string[]
local constants = {}
local name_tile = namer("tile_")
for _, tileset in ipairs(project.tilesets) do
    for _, tile in ipairs(tileset.types) do
        local number = #constants + 1
        numbers[tile] = number
        local name = tile.name ~= "" and tile.name or tostring(number)
        constants[number] = ("    %s = %d,"):format(name_tile(name):upper(), number)
    end
end
local number_type = #constants < 256 and "uint8_t" or #constants < 65536 and "uint16_t" or "uint32_t"

local name_array = namer("level_")

---@param level Level
---@return string
local function header_of(level)
    local lines = { "#pragma once", "#include <stdint.h>" }
    for _, layer in ipairs(level.layers) do
        local width, height = layer:size()
        if width > 0 then
            local name = name_array(level.name .. " " .. layer.name)
            lines[#lines + 1] = ("\nstatic const %s %s[%d][%d] = {"):format(number_type, name, height, width)
            for y = 0, height - 1 do
                local row = {}
                for x, tile in ipairs(layer:read(0, y, width, 1)[1]) do
                    row[x] = assert(numbers[tile], "a tile is in no tileset")
                end
                lines[#lines + 1] = "    {" .. table.concat(row, ", ") .. "},"
            end
            lines[#lines + 1] = "};"
        end
    end
    return table.concat(lines, "\n") .. "\n"
end

ledge.add_export({
    name = "C arrays",
    extension = ".h",
    level = header_of,
    others = function()
        local list = table.concat(constants, "\n")
        return { ["tile-numbers.inc"] = "enum tile {\n    NO_TILE = 0,\n" .. list .. "\n};\n" }
    end,
})
