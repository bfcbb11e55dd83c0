-- A race through three locked halls, whose walls are new each time. A stun knocks a key loose.
mode.title = "Maze"
mode.goal = "Carry a key to each door, and be the first out. Stun a carrier to take its key."
mode.start_call = "FIND A KEY"
mode.music = "waves"
mode.bots = 3
mode.rules = {
  score_limit = 0, time_limit = 360, pickup_time = 0, spawn_shield = 0, blaster_damage = 0,
  carry_ratio = 0.85, stun_time = 1.2, stun_cooldown = 10, immunity_time = 4,
}
mode.settings = {
  mazes = { default = 8, min = 1, max = 20, help = "how many make a round" },
  shortcuts = { default = 0.15, max = 1, help = "the share of the walls that is left out" },
}

-- The map is a lattice of rooms with a post at each corner. The script builds the walls between.
local HALLS, COLUMNS, ROWS, PITCH = 3, 5, 7, 3
local KEY_POINTS, DOOR_POINTS, EXIT_POINTS = 1, 3, 5
local ROOMS_ACROSS = HALLS * COLUMNS + 1

local edge = ("#"):rep(ROOMS_ACROSS * PITCH + 1) .. "\n"
local rooms = ("#" .. ("."):rep(ROOMS_ACROSS * PITCH - 1) .. "#\n"):rep(PITCH - 1)
local posts = ("#.."):rep(ROOMS_ACROSS) .. "#\n"
mode.map = edge .. rooms:rep(ROWS, posts) .. edge

local function middle_of(column, row)
  return { x = column * PITCH + 2, y = row * PITCH + 2 }
end

-- Sets the two cells on the right of a room, or those below it.
local function set_side(column, row, is_right, kind)
  for along = 1, PITCH - 1 do
    local x, y = column * PITCH, row * PITCH
    game.set_cell(is_right and { x + PITCH, y + along } or { x + along, y + PITCH }, kind)
  end
end

-- Walks at random, and notes each side that leads to a room where it has not been.
local function carve(column, row, first, seen, open)
  seen[column * ROWS + row] = true
  local ways = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
  for left = 4, 1, -1 do
    local way = table.remove(ways, math.random(left))
    local x, y = column + way[1], row + way[2]
    if x >= first and x < first + COLUMNS and y >= 0 and y < ROWS and not seen[x * ROWS + y] then
      open[(math.min(x, column) * ROWS + math.min(y, row)) * 2 + math.abs(way[1])] = true
      carve(x, y, first, seen, open)
    end
  end
end

local function build_hall(hall)
  local first, last, open = (hall - 1) * COLUMNS, hall * COLUMNS - 1, {}
  local door_row = math.random(0, ROWS - 1)
  carve(first, 0, first, {}, open)
  local function side_kind(number)
    return (open[number] or math.random() < settings.shortcuts) and "floor" or "wall"
  end
  for column = first, last do
    for row = 0, ROWS - 1 do
      local number = (column * ROWS + row) * 2
      set_side(column, row, true, column == last and "wall" or side_kind(number + 1))
      if row < ROWS - 1 then set_side(column, row, false, side_kind(number)) end
    end
  end
  local place = { (last + 1) * PITCH + 0.5, middle_of(last, door_row).y }
  state.doors[hall] = game.add("door", place, { name = "Door " .. hall, height = 2, arrow = false })
end

local function guide(player)
  local door = state.doors[state.hall]
  if not door then
    player:guide(state.exit, "Exit")
  else
    player:guide(player.item and { door.x - 1, door.y } or nil, "Door")
  end
end

-- The last hall's keys go, and the next has one for every three players.
local function enter_hall(hall)
  state.hall = hall
  for _, key in ipairs(game.things("item")) do key:remove() end
  for _ = 1, hall <= HALLS and math.min((#game.players() + 2) // 3, 8) or 0 do
    local column = (hall - 1) * COLUMNS + math.random(1, COLUMNS - 2)
    game.add("item", middle_of(column, math.random(0, ROWS - 1)), { name = "Key", look = "key" })
  end
  for _, player in ipairs(game.players()) do guide(player) end
end

local function build_maze()
  for _, thing in ipairs(game.things("door")) do thing:remove() end
  state.maze, state.doors = (state.maze or 0) + 1, {}
  for hall = 1, HALLS do build_hall(hall) end
  local place = middle_of(ROOMS_ACROSS - 1, math.random(0, ROWS - 1))
  state.exit = game.add("goal", place, { name = "Exit", width = 2, height = 2, active = false })
  game.counter("Maze", state.maze)
end

function mode.on_begin()
  game.forbid("guns", "kill", "drain")
  state.hall = 1
  build_maze()
end

function mode.on_start() enter_hall(1) end
function mode.spawn_point() return middle_of(0, math.random(0, ROWS - 1)) end

function mode.on_spawn(player)
  player.chassis = "ranger" -- The others are faster or slower.
  guide(player)
end

function mode.on_objective(thing, change, player)
  if not player then return end
  if change == "taken" and not thing.data.was_found then
    thing.data.was_found = true
    player.score = player.score + KEY_POINTS
  end
  guide(player)
end

local function escape(player)
  player.score = player.score + EXIT_POINTS
  game.banner(player.name .. " is out!", { look = "scored" })
  state.exit:remove()
  if state.maze == settings.mazes then game.time_left = 1 end -- Only a tie goes on from here.
  game.after(2, function()
    build_maze()
    for _, each in ipairs(game.players()) do each:respawn() end
    enter_hall(1)
  end)
end

function mode.on_touch(player, thing)
  if thing == state.doors[state.hall] and player.item then
    thing.open = true
    player.score = player.score + DOOR_POINTS
    game.banner(player.name .. " has opened door " .. state.hall, { look = "captured" })
    enter_hall(state.hall + 1)
    state.exit.active = state.hall > HALLS
  elseif thing == state.exit and thing.active then
    escape(player)
  end
end
