-- A team's rule: nothing that kills lies within three cells of where the player starts.
-- ledge check PROJECT --script fair_starts.lua

local clearance = 3

---@param entity Entity
---@return boolean
local function kills(entity)
    local own = entity.behaviour.flags.hazard
    if own ~= nil or not entity.type then
        return own == true
    end
    for _, flag in ipairs(entity.type.behaviour.flags) do
        if flag == "hazard" then
            return true
        end
    end
    return false
end

---@param level Level
---@param start Entity
---@param report Report
local function check_start(level, start, report)
    local start_x, start_y = start:cell()
    for _, layer in ipairs(level.layers) do
        if layer.kind == "collision" or layer.collides then
            for y = start_y - clearance, start_y + clearance do
                for x = start_x - clearance, start_x + clearance do
                    local tile = layer:size() > 0 and layer:get(x, y)
                    if tile and tile:has("hazard") then
                        report("a hazard lies close to the start", x, y)
                    end
                end
            end
        end
    end
    for _, entity in ipairs(level:entities()) do
        local x, y = entity:cell()
        if kills(entity) and math.max(math.abs(x - start_x), math.abs(y - start_y)) <= clearance then
            report("an enemy stands close to the start", entity)
        end
    end
end

ledge.add_check({
    name = "Fair starts",
    level = function(level, report)
        for _, entity in ipairs(level:entities()) do
            if entity.type and entity.type.role == "player_start" then
                check_start(level, entity, report)
            end
        end
    end,
})
