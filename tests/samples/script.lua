mode.teams = { "Red", "Blue" }
mode.rules = { health = 50 }
mode.settings = { laps = { default = 2, max = 9 }, size = { default = "big", choices = { "big" } } }
mode.map = [[
  ####
  #@A#
  ####
]]
local WORDS = { "a^b", [[c]] }
state.list = { 1, 2 ^ 0.5, { true } }
function mode.on_tick()
  for word in ("one (two) 3"):gmatch("%f[%w]%w+") do state[word] = #WORDS end
  table.insert(state.list, (("x%d"):format(1):gsub("(%a)(%d?)", "%2%1")))
  local laps = settings.laps
  game.after(0, function() game.say(laps) end)
end
