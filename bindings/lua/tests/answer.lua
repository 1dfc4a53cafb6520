-- Answers the shared questions. Usage: lua answer.lua FOLDER > replies.jsonl
local json = require "dkjson"
local ledge = require "ledge"

local map = assert(ledge.open(arg[1] .. "/map.ledge")):fork()

local function each(list, convert)
  local converted = {}
  for i, item in ipairs(list) do converted[i] = convert(item) end
  return converted
end

local function triple(point) return { point.x, point.y, point.z } end

-- The reply to a call: its refusal, or what `describe` makes of its results.
local function reply(describe, result, ...)
  if not result then return { status = ... } end
  return describe(result, ...)
end

local function nothing() return {} end
local function spot(point) return { at = triple(point) } end
local function floors(points) return { count = #points, floors = each(points, triple) } end

local function shot(ok, why, hit)
  return { status = not ok and why or nil, at = hit and { hit.x, hit.y }, z = hit and hit.z }
end

local function moved(move, why, stopped)
  move = move or stopped
  move.status, move.at, move.taken = why, triple(move), move.steps
  return move
end

local function allow(q)
  if not q.blocked then return nil end
  local blocked = {}
  for _, point in ipairs(q.blocked) do blocked[table.concat(point, " ")] = true end
  return function(...) return not blocked[table.concat({ ... }, " ")] end
end

local function options(q)
  return { budget = q.budget, allow = allow(q) }
end

local function path_options(q)
  local chosen = options(q)
  for _, key in ipairs { "target_eye", "target_width", "limit", "nearest" } do
    chosen[key] = q[key]
  end
  chosen.tables = q.brief and assert(map:tables_from_bytes(map:tables(q.body):to_bytes(), q.body))
  return chosen
end

local function solid(s)
  if s.bottom == -(1 << 31) then s.bottom = json.null end
  if s.top == (1 << 31) - 1 then s.top = json.null end
  return s
end

local ops = {}

function ops.info()
  local info = map:info()
  info.doors, info.links = map:doors(), map:links()
  for _, link in ipairs(info.links) do link.from, link.to = triple(link.from), triple(link.to) end
  return info
end

function ops.solids(q)
  local x, y = table.unpack(q.at)
  return reply(function(s) return { solids = each(s, solid), thin = map:thin_boxes(x, y) } end,
    map:solids(x, y, q.stops))
end

function ops.set_cells(q)
  local ground = q.ground == "#" and ledge.WALL or q.ground or ledge.VOID
  return { map:set_cells(q.x, q.y, q.w or 1, q.h or 1, ground, q.surface) }
end

function ops.restore_cells(q) return { map:restore_cells(q.x, q.y, q.w or 1, q.h or 1) } end

function ops.to_world(q)
  return reply(function(world) return { world = triple(world) } end, map:point_to_world(q.at))
end

function ops.from_world(q) return reply(spot, map:world_to_point(q.world)) end

for _, op in ipairs { "add_box", "remove_box", "open_door", "shut_door" } do
  ops[op] = function(q) return { map[op](map, q.name, q.box) } end
end

function ops.reach(q) return reply(nothing, map:in_reach(q.from, q.to, q.reach)) end

function ops.sight(q)
  return shot((q.stepped and map.sight_stepped or map.ray)(map, q.from, q.to))
end

function ops.lob(q) return shot(map:lob(q.from, q.to, q.apex)) end
function ops.view(q) return reply(floors, map:view(q.from, q.radius, q.target_eye)) end

function ops.attack(q)
  return shot(map:attack(q.from, q.to, q.reach, q.body, q.target_eye, q.target_width))
end

function ops.attack_box(q)
  local struck, why, hit = map:attack_box(q.from, q.name, q.reach, q.body)
  return struck and { struck = triple(struck) } or shot(struck, why, hit)
end

function ops.attack_many(q)
  return reply(function(hits) return { hits = each(hits, function(i) return i - 1 end) } end,
    map:attack_many(q.from, q.targets, q.reach, q.body, q.eyes or q.target_eye, q.target_width))
end

function ops.cover(q)
  return reply(function(hidden) return { hidden = hidden, height = map:resolve(q.body).height } end,
    map:cover(q.from, q.to, q.body))
end

function ops.floor(q)
  return reply(function(at) return { at = triple(at), surface = map:surface(q.at, q.body) } end,
    map:floor(q.at, q.body))
end

function ops.fits(q) return reply(nothing, map:fits(q.at, q.body, q.box)) end
function ops.nearest_fit(q) return reply(spot, map:nearest_fit(q.at, q.radius, q.body)) end

function ops.step(q)
  return moved(map[q.jump and "jump" or "step"](map, q.from, q.by[1], q.by[2], q.body))
end

for _, op in ipairs { "walk_line", "push_line" } do
  ops[op] = function(q) return moved(map[op](map, q.from, q.to[1], q.to[2], q.body, allow(q))) end
end

function ops.moves(q)
  local function edge(e) return { ["end"] = triple(e), kind = e.kind, cost = e.cost } end
  return reply(function(list) return { edges = each(list, edge) } end, map:moves(q.from, q.body))
end

function ops.land(q) return moved(map:land(q.at, q.body)) end
function ops.move_to(q) return moved(map:move_to(q.from, q.to, q.body, allow(q))) end
function ops.check_route(q) return moved(map:check_route(q.from, q.steps, q.body, allow(q))) end

function ops.path(q)
  local found = q.reach and { map:path_to_attack(q.from, q.to, q.reach, q.body, path_options(q)) }
    or { map:path(q.from, q.to, q.body, path_options(q)) }
  local steps, cost, moves = table.unpack(found, found[1] and 1 or 3, 5)
  local start = map:floor(q.from, q.body)
  return {
    status = not found[1] and found[2] or nil,
    cost = cost,
    moves = moves,
    steps = steps and each(steps, triple),
    waypoints = steps and each(map:waypoints(start, steps, q.body, allow(q)), triple),
  }
end

function ops.flood(q) return reply(floors, map:flood(q.from, q.limit, q.body, options(q))) end
function ops.traps(q) return reply(floors, map:traps(q.from, q.body, options(q))) end

function ops.perches(q)
  return reply(floors, map:perches(q.from, q.reach, q.player, q.monster, options(q)))
end

function ops.random_floor(q)
  return reply(spot, map:random_floor(q.from, q.seed, q.limit, q.body, options(q)))
end

function ops.field(q)
  local field = ledge.field()
  local _, why = map:build_field(field, q.to, q.limit, q.body, options(q))
  local function move(monster)
    local at, refusal = map:floor(monster, q.body)
    if not at then return { status = refusal } end
    return reply(function(toward, cost)
      return { status = "ok", cost = cost, toward = triple(toward), away = triple(field:away(at)) }
    end, field:toward(at))
  end
  return { status = why, moves = each(q.monsters, move) }
end

for line in io.lines(arg[1] .. "/questions.jsonl") do
  local question = json.decode(line)
  local ok, answer = pcall(ops[question.op], question)
  if not ok then
    assert(answer:match "%([%l_]+%)$", answer) -- an error of the library's
    answer = { status = "bad_request" }
  end
  answer.status = answer.status or "ok"
  print(json.encode(answer))
end
