-- Teaches by doing, one task at a time. Nobody can be hurt, and a task that is not done in time is
-- passed over, so nobody can get stuck.
mode.title = "Tutorial"
mode.goal = "Learn by doing: walk, fire, dash, charge, the orb, the actions and their counters."
mode.music = "sandbox"
mode.map = "tutorial/school.csv"
mode.scores = "none"
mode.practice = true
mode.bots = 0
mode.rules = {
  warmup_time = 0, time_limit = 0, score_limit = 0, pickup_time = 0, spawn_shield = 0,
  respawn_time = 1, stun_cooldown = 2, slow_cooldown = 2, drain_cooldown = 2, kill_cooldown = 2,
  stun_time = 2, slow_time = 4, recovery_time = 0,
}
mode.settings = {
  patience = { default = 40, min = 1, help = "seconds before a task is passed over" },
}

local TARGET_HEALTH, PAUSE, FAR, WIND_UP = 21, 0.8, 7, 1.5
local TURRET_POSTS = { { -4, 1 }, { 0, 4 }, { 4, -1 } }

local function place(name)
  for _, mark in ipairs(game.marks("zone")) do
    if mark.name == name then return mark end
  end
end

local function pupil() return game.players()[1] end

local function clear()
  for _, npc in ipairs(game.things("npc")) do npc:remove() end
  for _, pickup in ipairs(game.things("pickup")) do pickup:remove() end
end

local function add_robot(name, chassis, at, down)
  return game.add("npc", { at.x, at.y + (down or 0) }, { name = name, chassis = chassis })
end

local function add_targets(at, spacing)
  clear()
  for row = -1, 1 do add_robot("Target", "ranger", at, row * spacing).health = TARGET_HEALTH end
end

-- It is put back if it is ever lost, as it may be down a pit.
local function restore_partner()
  local role = state.role
  state.partner = add_robot(role.name, role.chassis, role)
  state.partner.rules.kill_windup = WIND_UP
end

local function add_partner(name, chassis, at)
  clear()
  state.role = { name = name, chassis = chassis, x = at.x, y = at.y }
  restore_partner()
end

local function faces(player, thing)
  local turn = math.atan(thing.y - player.y, thing.x - player.x) - player.heading
  return math.cos(turn) > 0.98
end

local function keep_orb(player)
  if not player.orb then player.orb = "lightning" end
end

-- The partner keeps trying to kill. A try that ends without landing has been countered.
local function attack(player)
  local partner = state.partner
  if partner.target then
    state.is_attacking = true
  elseif state.is_attacking then
    state.is_attacking, state.attack_at = false, game.time + 2.2
    return game.time - state.answered_at < WIND_UP
  elseif game.time >= state.attack_at then
    partner:act("kill", player)
    -- A try that is shot in its first tick is never seen, so tries must not keep time with a gun.
    state.attack_at = game.time + 0.4 + 0.3 * math.random()
  end
end

local function begin_attacks()
  state.is_attacking, state.attack_at, state.answered_at = false, game.time + 2.5, -WIND_UP
end

-- A task is done by `times` of the event `by`, or when its `check` says so. One with a `lesson`
-- begins a new list. The player is guided to `at`, and `guards` keeps its robots from harm.
local TASKS = {
  {
    lesson = "Walking", text = "Walk to the beacon with {walk}", at = "range", near = 0,
    check = function(player) return player.x > place("range").x - 1.5 end,
  },
  {
    lesson = "Firing", text = "Aim at a target with {aim}", at = "range",
    begin = function() add_targets(place("targets"), 3) end,
    check = function(player)
      for _, npc in ipairs(game.things("npc")) do
        if faces(player, npc) or npc.health < TARGET_HEALTH then return true end
      end
      return #game.things("npc") == 0
    end,
  },
  {
    text = "Hold {fire} to wreck all three", at = "range",
    check = function() return 1 - #game.things("npc") / 3 end,
  },
  {
    lesson = "Dashing", text = "Walk at the gap, and dash over with {dash}",
    at = "landing", near = 0,
    begin = clear,
    check = function(player) return player.x > place("landing").x - 3 end,
  },
  {
    lesson = "Charging", text = "Hold {charge} and let go to break its armour", at = "bay",
    begin = function() add_partner("Armoured", "bulwark", place("bench")) end,
    by = "charged hit", guards = true,
  },
  {
    lesson = "The orb", text = "Pick up the orb", at = "bay", near = 0,
    begin = function()
      add_partner("Turret", "ranger", place("bench"))
      game.add("pickup", place("bay"), { name = "lightning" })
    end,
    check = function(player) return player.orb ~= nil end, guards = true,
  },
  {
    text = "Hold {swing} to swing it into the shots", at = "bay", by = "block", times = 3,
    check = function(player)
      local bay, post = place("bay"), TURRET_POSTS[state.count + 1]
      post = { x = bay.x + post[1], y = bay.y + post[2] }
      if game.distance(state.partner, post) > 1 then state.partner:move_to(post) end
      state.partner:fire_at(game.time > state.counted_at + 1.5 and player or nil)
      keep_orb(player)
    end,
    guards = true,
  },
  {
    text = "Hold {charge} and let go to release it", at = "bay", by = "release",
    begin = function() add_targets(place("bench"), 2) end,
    check = function(player) keep_orb(player) end,
  },
  {
    lesson = "Actions", text = "Aim at the coach, and follow it with {follow}", guards = true,
    at = "bay", meets = true,
    begin = function()
      for _, player in ipairs(game.players()) do player.orb = nil end
      add_partner("Coach", "sapper", place("bench"))
    end,
    check = function(player)
      if player.target == state.partner then state.partner:walk_to(place("ring")) end
      return game.distance(state.partner, place("ring")) < 1.5
    end,
  },
  {
    text = "Slow it from afar with {slow}", at = "ring", meets = true, by = "slow", guards = true,
    check = function()
      local ring = place("ring")
      state.partner:walk_to({ ring.x + 2, ring.y + (game.time % 2.4 < 1.2 and 3 or -3) })
    end,
  },
  {
    text = "Drain its health with {drain}", at = "ring", meets = true, by = "drain",
    begin = function() state.partner:walk_to(place("ring")) end, guards = true,
  },
  { text = "Stun it with {stun}", at = "ring", meets = true, by = "stun", guards = true },
  { text = "Finish it with {kill}", at = "ring", meets = true, by = "kill", guards = true },
  {
    lesson = "Counters", text = "A red ring is a kill: dash clear with {dash}", at = "ring",
    begin = function()
      local ring = place("ring")
      add_partner("Sparring partner", "lancer", { x = ring.x + 3, y = ring.y })
      begin_attacks()
    end,
    answer = "dash", check = attack, guards = true,
  },
  {
    text = "Or shoot it with {fire} as it winds up", at = "ring",
    begin = begin_attacks, answer = "hit", check = attack, guards = true,
  },
}

local function show(progress)
  game.counter(TASKS[state.task].text, math.floor(100 * progress), { look = "task" })
end

local function begin_task(number)
  local task = TASKS[number]
  if not task or task.lesson then
    for _, earlier in ipairs(TASKS) do game.counter(earlier.text, nil) end
  end
  if not task then return game.win(pupil()) end
  if task.lesson then
    if state.lesson then game.counter(state.lesson, nil) end
    state.lesson = task.lesson
  end
  game.counter(state.lesson, 100 * (number - 1) // #TASKS, { look = "gauge" })
  state.task, state.count, state.began_at, state.is_open = number, 0, game.time, true
  state.counted_at = game.time - 1
  show(0)
  if task.begin then task.begin() end
end

local function end_task(praise)
  local following = TASKS[state.task + 1]
  state.is_open = false
  show(1)
  for _, player in ipairs(game.players()) do player:guide(nil) end
  if state.partner and state.partner.exists then state.partner:fire_at(nil) end
  if praise or not following or following.lesson then
    game.banner(praise or "Well done!", { look = praise and "news" or "captured" })
  end
  local pause = (not following or following.lesson) and 2 * PAUSE or PAUSE
  game.after(pause, function() begin_task(state.task + 1) end)
end

local function count(event)
  local task = state.is_open and TASKS[state.task]
  if task and task.answer == event then state.answered_at = game.time end
  if not task or task.by ~= event then return end
  if state.count > 0 and game.time < state.counted_at + 1 then return end
  state.count, state.counted_at = state.count + 1, game.time
  show(state.count / (task.times or 1))
  if state.count == (task.times or 1) then end_task() end
end

local function pass_over(task)
  for _, player in ipairs(game.players()) do
    if game.distance(player, place(task.at)) > (task.near or FAR) then
      player:move_to(place(task.at))
    end
  end
  end_task("Never mind. On to the next")
end

function mode.on_start()
  begin_task(1)
end

function mode.on_tick()
  local player, task = pupil(), state.is_open and TASKS[state.task]
  if not task then return end
  if not player then
    state.began_at = game.time
    return
  end
  if task.guards and not state.partner.alive then restore_partner() end
  local goal = task.meets and state.partner or place(task.at)
  player:guide(game.distance(player, goal) > (task.near or FAR) and goal or nil)
  local progress = task.check and player.alive and task.check(player)
  if progress == true or progress == 1 then
    end_task()
  elseif game.time > state.began_at + settings.patience then
    pass_over(task)
  elseif progress then
    show(progress)
  end
end

function mode.spawn_point()
  return state.task and state.task > 1 and place(TASKS[state.task].at) or nil
end

-- A guarded robot takes a scratch, so that a hit still interrupts its wind-up where that is asked.
function mode.damage(victim, _, damage)
  local task = state.task and TASKS[state.task]
  if victim.kind == "player" then return 0 end
  if not (task and task.guards) then return damage end
  if task.answer == "dash" or victim.health <= 1 then return 0 end
  return 1
end

function mode.on_hit(victim, attacker)
  if victim.kind ~= "npc" or not attacker then return end
  count("hit")
  local task = state.is_open and TASKS[state.task] or {}
  if task.guards then victim.health = victim.full_health end
  if task.by == "charged hit" and game.time < state.charged_until then
    count("charged hit")
    victim:kill(attacker)
  end
end

function mode.on_action(actor, action, target)
  if actor.kind == "npc" then
    state.answered_at = -WIND_UP
    game.banner("That one landed. Try again", { look = "alarm" })
    return false
  end
  if action == "kill" and state.is_open and TASKS[state.task].by == "kill" then
    target:kill(actor)
  end
  count(action)
end

function mode.on_death(victim)
  if victim.kind == "npc" then victim:remove() end
end

state.charged_until = 0

function mode.on_fire(_, power)
  if power > 0 then state.charged_until = game.time + 1.5 end
end

function mode.on_dash() count("dash") end
function mode.on_block() count("block") end
function mode.on_orb() count("release") end
