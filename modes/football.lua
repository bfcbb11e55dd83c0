-- Run into the ball to take it, fire to kick it, and stun whoever has it to tackle.
mode.title = "Football"
mode.goal = "Put the ball in their net. Fire kicks it, and a stun is a tackle."
mode.start_call = "KICK OFF"
mode.map = "football/pitch.csv"
mode.teams = { "Home", "Away" }
mode.rules = {
  score_limit = 10, time_limit = 240, pickup_time = 0, spawn_shield = 0, blaster_damage = 0,
  carry_ratio = 0.75, throw_range = 12, stun_time = 0.7, stun_cooldown = 3, immunity_time = 1,
}

local OTHER = { Home = "Away", Away = "Home" }
local FORWARD = { Home = 1, Away = -1 } -- Each team's way along the pitch.
local GOAL_POINTS, ASSIST_POINTS = 3, 1

local function centre_spot()
  return { x = game.width / 2, y = game.height / 2 }
end

-- A team lines up in its own half, in rows of three.
local function place_in_line(team, number)
  local spot, row, rank = centre_spot(), (number - 1) // 3, (number - 1) % 3
  local back = 4 + (row * 4 + rank) % 13
  return { spot.x - FORWARD[team] * back, spot.y + (rank == 2 and -5 or rank * 5) }
end

-- The living take it in turns.
local function choose_taker(team)
  local taker
  for _, player in ipairs(game.players(team)) do
    local is_due = not taker or (player.data.kicked_off or 0) < (taker.data.kicked_off or 0)
    if player.alive and is_due then taker = player end
  end
  if taker then taker.data.kicked_off = game.time end
  return taker
end

local function kick_off()
  state.is_live, state.kicker, state.passer = false, nil, nil
  state.ball:move_to(centre_spot())
  for team in pairs(OTHER) do
    for number, player in ipairs(game.players(team)) do
      player:respawn(place_in_line(team, number))
    end
  end
  game.forbid("walk", "dash")
  game.after(1.5, function()
    game.allow("walk", "dash")
    state.is_live, state.ball.active = true, true
    state.ball.carrier = state.conceded and choose_taker(state.conceded)
  end)
end

local function score(team)
  local scorer, passer = state.kicker, state.passer
  game.scores[team] = game.scores[team] + 1
  state.ball:push(0, 0)
  state.is_live, state.ball.active = false, false
  state.conceded = OTHER[team] -- It starts with the ball.
  if scorer and scorer.team == team then
    scorer.score = scorer.score + GOAL_POINTS
    if passer and passer.team == team then passer.score = passer.score + ASSIST_POINTS end
    game.banner("Goal! " .. scorer.name .. " scores", { look = "scored", team = team })
  else
    game.banner("An own goal!", { look = "scored", team = team })
  end
  game.after(2.5, kick_off)
end

-- The bot nearest the ball goes for it by itself. The farthest back keeps goal, and the rest find
-- room ahead of the ball when their team has it, or behind it when it has not.
local function coach(team)
  local ball, own_net, bots = state.ball, state.nets[OTHER[team]], {}
  local x, y, carrier = ball.x, ball.y, ball.carrier
  local chaser, nearest, keeper = nil, math.huge, nil
  for _, player in ipairs(game.players(team)) do
    local distance = game.distance(player, ball)
    if distance < nearest then chaser, nearest = player, distance end
    if player.bot then bots[#bots + 1] = player end
  end
  for _, bot in ipairs(bots) do
    if #bots > 2 and bot ~= chaser and (not keeper or bot.id < keeper.id) then keeper = bot end
  end
  local ahead = FORWARD[team] * (carrier and carrier.team == team and 7 or -4)
  for _, bot in ipairs(bots) do
    if bot == chaser then
      bot:guide()
    elseif bot == keeper then
      bot:guide({ own_net.x + FORWARD[team] * 2.5, own_net.y + (y - own_net.y) / 5 })
    else
      local across = (y + game.height / 2) / 2 + (bot.id // 2 % 3 - 1) * 5
      bot:guide({ math.max(7, math.min(x + ahead, game.width - 7)), across })
    end
  end
end

local function coach_both()
  coach("Home")
  coach("Away")
end

-- The map marks each team's net as its base, and a goal belongs to the team that scores in it.
function mode.on_begin()
  game.forbid("guns", "kill", "drain", "slow")
  state.nets = {}
  for _, base in ipairs(game.marks("base")) do
    state.nets[OTHER[base.team]] = game.add("goal", base, {
      name = "Goal", look = "net", team = OTHER[base.team],
      width = base.width, height = base.height,
    })
  end
  state.ball = game.add("item", centre_spot(), { name = "Ball", look = "ball", active = false })
end

function mode.on_start()
  game.after(0.1, kick_off)
  game.every(0.4, coach_both)
end

function mode.spawn_point(player)
  return place_in_line(player.team, math.random(9))
end

function mode.on_spawn(player)
  player.chassis = "ranger" -- The others are faster or slower.
end

function mode.on_objective(_, change, player)
  if change == "taken" and player and player ~= state.kicker then
    state.kicker, state.passer = player, state.kicker
    player:guide()
    player:reward(0.05)
  end
end

function mode.on_tick()
  local ball = state.ball
  local team = ball.x > game.width / 2 and "Home" or "Away"
  if state.is_live and state.nets[team]:contains(ball) then score(team) end
end
