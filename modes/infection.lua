-- Nobody has a gun. The infected drain and kill; the crew can only stun, slow and run.
mode.title = "Infection"
mode.goal = "Stay clean for as long as you can. Once you are caught, catch the rest."
mode.start_call = "RUN"
mode.map = "stacks"
mode.teams = { "Crew", "Infected" }
mode.scores = "leaders"
mode.rules = {
  score_limit = 0, time_limit = 300, pickup_time = 0, blaster_damage = 0,
  respawn_time = 1.5, spawn_shield = 1, recovery_time = 0, chase_ratio = 1.2,
  drain_amount = 35, drain_cooldown = 1.2, drain_reach = 3, kill_cooldown = 6,
  stun_time = 1.5, stun_cooldown = 7, slow_time = 3, slow_cooldown = 6,
}
mode.settings = {
  outbreaks = { default = 4, min = 1, max = 20, help = "how many make a round" },
  seconds = { default = 60, min = 10, max = 600, help = "for which the crew must hold out" },
}

local CATCH_POINTS, SURVIVAL_POINTS, SECONDS_A_POINT = 5, 10, 2

local function heal(player)
  player.team = "Crew"
  player.rules.walk_speed = nil
  player:forbid("kill", "drain")
  player:allow("stun", "slow")
  player:guide()
end

local function infect(player)
  player.team = "Infected"
  player.rules.walk_speed = game.rules.walk_speed * 1.05
  player:forbid("stun", "slow")
  player:allow("kill", "drain")
end

-- One in six starts it, and those who have done so least often go first.
local function draw_lots()
  local players = game.players()
  for _, player in ipairs(players) do
    player.data.lot = player.data.turns + math.random()
  end
  table.sort(players, function(a, b) return a.data.lot < b.data.lot end)
  for i = 1, (#players + 4) // 6 do
    players[i].data.turns = players[i].data.turns + 1
    infect(players[i])
    game.banner("You are infected: drain them!", { to = players[i], look = "alarm" })
  end
end

local function break_out()
  draw_lots()
  state.ends_at = game.time + settings.seconds
  state.outbreak = state.outbreak + 1
  local warning = "Outbreak " .. state.outbreak .. "! Stun, slow and run"
  game.banner(warning, { to = "Crew", look = "alarm" })
end

local function end_outbreak(crew)
  state.ends_at = nil
  for _, player in ipairs(crew) do
    player.score = player.score + SURVIVAL_POINTS
  end
  game.banner(#crew > 0 and #crew .. " held out" or "Nobody is left", { look = "scored" })
  if state.outbreak == settings.outbreaks then game.time_left = 1 end -- Only a tie goes on.
  for _, player in ipairs(game.players()) do
    heal(player)
    player:respawn()
  end
  game.after(5, break_out)
end

-- The infected are drawn to the nearest of the crew, so nobody can hide for long.
local function give_scent(crew)
  for _, hunter in ipairs(game.players("Infected")) do
    local prey, nearest = nil, math.huge
    for i = 1, math.min(#crew, 8) do
      local distance = game.distance(hunter, crew[i])
      if distance < nearest then prey, nearest = crew[i], distance end
    end
    hunter:guide(nearest > 8 and prey or nil, "Scent")
  end
end

local function count_second()
  if not state.ends_at then return end
  if #game.players("Infected") == 0 then draw_lots() end -- They have all left.
  if #game.players("Infected") == 0 then -- The clock waits for someone to hunt a lone player.
    state.ends_at = state.ends_at + 1
    return
  end
  local crew, left = game.players("Crew"), math.floor(state.ends_at - game.time + 0.5)
  game.counter("Hold out", left, { look = "clock" })
  game.counter("Crew", #crew)
  if left <= 0 or #crew == 0 then return end_outbreak(crew) end
  give_scent(crew)
  if left % SECONDS_A_POINT == 0 then
    for _, player in ipairs(crew) do player.score = player.score + 1 end
  end
end

function mode.on_begin()
  game.forbid("guns")
end

function mode.on_join(player)
  player.data.turns = 0
  if state.ends_at then infect(player) else heal(player) end
end

function mode.on_spawn(player)
  player.chassis = "ranger" -- The others are faster or slower.
end

function mode.on_start()
  state.outbreak = 0
  game.after(3, break_out)
  game.every(1, count_second)
end

-- Whoever falls gets up infected, on the spot unless that was down a pit.
function mode.on_death(victim, killer)
  if not state.ends_at or victim.kind ~= "player" or victim.team ~= "Crew" then return end
  infect(victim)
  victim:reward(-CATCH_POINTS)
  victim.data.rises_at = { victim.x, victim.y }
  if killer then killer.score = killer.score + CATCH_POINTS end
  game.banner(victim.name .. " is infected", { look = "eliminated", team = "Infected" })
end

-- To leave with a hunter at one's heels is to be caught.
function mode.on_leave(player)
  if game.phase ~= "playing" or not state.ends_at or player.team ~= "Crew" then return end
  for _, other in ipairs(game.near(player, 2 * game.rules.drain_reach, "player")) do
    if other.team == "Infected" then
      other.score = other.score + CATCH_POINTS
      return
    end
  end
end

function mode.spawn_point(player)
  local place = player.data.rises_at
  player.data.rises_at = nil
  return player.team == "Infected" and place or nil
end
