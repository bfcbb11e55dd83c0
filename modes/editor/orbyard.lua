---@meta
-- Orbyard's API, for the Lua language server. docs/scripting-reference.md says more.
-- Lengths are in cells and times in seconds. x grows to the right, and y downwards.

---@alias Place Thing|{x: number, y: number}|[number, number]
---@alias Team string One of the names in mode.teams.
---@alias Kind "item"|"zone"|"goal"|"door"|"waypoint"|"hazard"|"sign"|"player"|"npc"|"enemy"|"pickup"
---@alias Cell "floor"|"wall"|"pit"|"crate"|"barrel"|"conveyor_up"|"conveyor_right"|"conveyor_down"|"conveyor_left"|"steam"
---@alias Action "follow"|"stun"|"slow"|"kill"|"drain"
---@alias Ability Action|"walk"|"dash"|"fire"|"charge"|"swing"|"guns"|"actions"
---@alias Chassis "ranger"|"bulwark"|"lancer"|"sapper"
---@alias Orb "lightning"|"rapid"|"magnetic"|"crystal"
---@alias Look "core"|"ball"|"key"|"flag"|"zone"|"stand"|"net"|"door"|"beacon"|"sign"|"base"|"vacuum"|"fire"
---@alias CounterLook "number"|"clock"|"gauge"|"task"
---@alias BannerLook "news"|"taken"|"dropped"|"returned"|"scored"|"captured"|"alarm"|"overtime"|"revived"|"eliminated"
---@alias Change "taken"|"dropped"|"thrown"|"lost"|"captured"|"opened"
---@alias Setting number|boolean|{default: number|boolean|string, min: number?, max: number?, choices: string[]?, help: string?}

---What the mode is, and its hooks. Set these as the file loads.
---@class Mode
---@field name string? As it is typed. By default it is the file's.
---@field title string?
---@field goal string? One line that says how to win.
---@field start_call string? It is shown as play begins.
---@field out_notice string? It is shown to one who is dead for good.
---@field practice boolean? It is a lesson, which earns no records.
---@field music string? "fight", "waves", "boss" or "sandbox".
---@field bots integer? How many the Host menu offers.
---@field teams Team[]? With none, all play for themselves.
---@field scores "leaders"|"teams"|"own"|"none"? Which scores are shown, and decide the round.
---@field rules table<string, number> Its changes to what orbyard-server --list-rules shows.
---@field settings table<string, Setting> What a host can change with --set.
---@field commands table<string, fun(player: Thing, text: string)> Players type these as /NAME.
---@field map string? A shipped map's name, a map file beside the script, or a drawing.
---@field sprites {file: string, size: integer}? A PNG beside the script, of squares of this size.
---@field on_begin fun()? The round's world has been made, and nobody is in it yet.
---@field on_start fun()? Play begins, and everyone is about to spawn.
---@field on_tick fun()? It is called 60 times a second.
---@field on_time_up fun()? The scores are about to decide the round.
---@field on_join fun(player: Thing)?
---@field on_leave fun(player: Thing)?
---@field on_spawn fun(player: Thing)?
---@field on_death fun(victim: Thing, killer: Thing?, cause: string?)?
---@field on_hit fun(victim: Thing, attacker: Thing?, damage: integer)?
---@field on_fire fun(player: Thing, charge: number)? The charge is from 0 to 1.
---@field on_dash fun(player: Thing)?
---@field on_block fun(player: Thing, attacker: Thing?)?
---@field on_orb fun(player: Thing, orb: Orb)? A charged shot has let an orb go.
---@field on_action (fun(actor: Thing, action: Action, target: Thing): boolean?)? False cancels it.
---@field on_touch (fun(player: Thing, thing: Thing): boolean?)? False leaves an item or a pickup.
---@field on_objective fun(thing: Thing, change: Change, player: Thing?)?
---@field spawn_point (fun(player: Thing): Place?)? It may not change the world.
---@field damage (fun(victim: Thing, attacker: Thing?, damage: integer, cause: string): number?)? Nor may this.
mode = {}

---All that the mode remembers: numbers, strings, booleans, things, and tables of those.
---@type table<any, any>
state = {}

---The values of mode.settings for this round.
---@type table<string, any>
settings = {}

---A player, an npc, an enemy, a pickup or a piece. A field that its kind lacks is nil.
---@class Thing
---@field exists boolean It is false once the thing has gone.
---@field id integer
---@field kind Kind
---@field name string
---@field x number
---@field y number
---@field vx number It can be set on a hazard.
---@field vy number It can be set on a hazard.
---@field data table<any, any> Your own values, kept as state is.
---@field team Team? It can be set.
---@field sprite integer? One of mode.sprites, from 1. It can be set.
---@field alive boolean
---@field health integer It can be set.
---@field full_health integer
---@field heading number In radians, clockwise from the right.
---@field score integer It can be set.
---@field target Thing? What it chases.
---@field stunned boolean
---@field slowed boolean
---@field dashing boolean
---@field shielded boolean
---@field bot boolean A program plays it.
---@field rank integer
---@field kills integer
---@field deaths integer
---@field item Thing? What it carries.
---@field chassis Chassis It can be set.
---@field orb Orb? It can be set.
---@field respawn_in number It can be set on the dead, and math.huge is never.
---@field rules table<string, number?> Set up to six of these for this character alone.
---@field look Look It can be set.
---@field active boolean It can be set.
---@field width number It can be set.
---@field height number It can be set.
---@field shown_to Thing|Team? It can be set.
---@field arrow boolean Whether it is known, and pointed to, from afar. It can be set.
---@field open boolean It can be set on a door.
---@field carrier Thing? It can be set on an item.
---@field last_carrier Thing?
---@field damage integer A hazard's, a second. It can be set.
---@field progress number How far a zone has been taken, from 0 to 1.
local Thing = {}

---@param place Place
function Thing:move_to(place) end

---Sends a character or an item sliding so far.
---@param dx number
---@param dy number
function Thing:push(dx, dy) end

---@param place Place
---@return boolean
function Thing:contains(place) end

function Thing:remove() end

---@param damage number
---@param attacker Thing?
function Thing:hurt(damage, attacker) end

---@param killer Thing?
function Thing:kill(killer) end

---Gives a character a new life, with no death: here at once, or at its spawn point.
---@param place Place?
function Thing:respawn(place) end

---@param seconds number
function Thing:stun(seconds) end

---@param seconds number
function Thing:slow(seconds) end

---@param ... Ability
function Thing:forbid(...) end

---@param ... Ability
function Thing:allow(...) end

---Shows this player alone a beacon, to which a bot walks. With no place, it takes that away.
---@param place Place?
---@param label string?
function Thing:guide(place, label) end

---Adds to an agent's reward in training.
---@param amount number
function Thing:reward(amount) end

---For an npc. With no place, it stops.
---@param place Place?
function Thing:walk_to(place) end

---For an npc. With no place, it stops.
---@param place Place?
function Thing:fire_at(place) end

---For an npc.
---@param action Action
---@param target Thing
function Thing:act(action, target) end

---@class Game
---@field time number Since play began.
---@field time_left number It can be set, and math.huge is no limit.
---@field phase "warmup"|"playing"|"results"
---@field width integer The map's.
---@field height integer The map's.
---@field rules table<string, number> They can be set.
---@field scores table<Team, integer> They can be set.
game = {}

---@param kind Kind
---@param place Place
---@param options table? Its name, its width and height, and any field that can be set.
---@return Thing
function game.add(kind, place, options) end

---@param team Team?
---@return Thing[] # Best first.
function game.players(team) end

---@param kind Kind?
---@return Thing[] # Oldest first.
function game.things(kind) end

---@param place Place
---@param radius number
---@param kind Kind?
---@return Thing[] # Nearest first, without the dead or the place itself.
function game.near(place, radius, kind) end

---@param place Place
---@return Cell|"door"|"teleporter"
function game.cell(place) end

---@param place Place
---@param kind Cell
function game.set_cell(place, kind) end

---@param from Place
---@param to Place
---@return number
function game.distance(from, to) end

---@param from Place
---@param to Place
---@return boolean
function game.sees(from, to) end

---@param from Place
---@param to Place
---@return {x: number, y: number}[]? # The cells to walk through, or nil if there is no way.
function game.path(from, to) end

---@return {x: number, y: number}
function game.random_place() end

---@param what string A letter or digit of a drawn map, or "spawn", "pickup", "base", "zone", "core" or "district".
---@return {x: number, y: number, width: integer, height: integer, name: string?, team: Team?}[]
function game.marks(what) end

---@param text string|number
---@param options {to: Thing|Team?, look: BannerLook?, team: Team?}? It is good news for `team`.
function game.banner(text, options) end

---@param label string
---@param value number? With nil, the counter goes.
---@param options {to: Thing|Team?, look: CounterLook?}?
function game.counter(label, value, options) end

---@param text string|number
---@param player Thing? With none, everyone hears it.
function game.say(text, player) end

---@param seconds number
---@param action fun()
function game.after(seconds, action) end

---@param seconds number
---@param action fun(): boolean? False stops it.
function game.every(seconds, action) end

---For every player, and those who join later.
---@param ... Ability
function game.forbid(...) end

---@param ... Ability
function game.allow(...) end

---@param winner Thing|Team? Where all are one team, there need be none.
function game.win(winner) end

function game.draw() end

---Everyone has lost together.
function game.lose() end
