-- What the shared questions leave out.
local ledge = require "ledge"
local support = require "support"
local same, point, rock = support.same, support.point, support.rock

local WEST, EAST, JUMPER = point(0, 0, 0), point(4, 0, 0), { jump = 8 }
local tests = {}

function tests.every_form_of_a_point_and_of_a_list()
  local map = rock()
  local hero = setmetatable({}, { __index = point(0, 0, 7) })
  for z, clear in pairs { [6] = false, [7] = true } do
    same(clear, map:sight(0, 0, z, 4, 0, z))
    same(clear, map:sight({ 0, 0, z }, 4.0, 0, z))
    same(clear, map:sight(hero, point(4, 0, z)))
  end
  local packed = string.pack(("i4"):rep(6), 4, 0, 6, 4, 0, 7)
  same({ false, true }, map:sight_many({ hero, { 0, 0, 7 } }, packed))
  same({}, map:sight_many({}, ""))
end

function tests.a_body_and_a_reach_read_ahead_of_time()
  local map = rock()
  same(7, map:jump(1, 0, 0, 1, 0, ledge.body(JUMPER)).z)
  same(true, map:in_reach(WEST, EAST, ledge.reach { range = 16 }))
  same({ false, "out_of_reach" }, { map:in_reach(WEST, EAST, ledge.reach { range = 15 }) })
  local body = map:resolve(ledge.body { height = 12, avoid = { 5, "water" } })
  same({ 9, 4, { 2, 5 } }, { body.eye, body.step, body.avoid })
  same(body, map:resolve(body))
end

function tests.a_step_into_a_table_makes_no_garbage()
  local map, hero = rock(), point(0, 0, 0)
  assert(map:step(hero, 1, 0, nil, hero) == hero)
  same(map:step(WEST, 1, 0), hero)
  same({ nil, "too_high", hero }, { map:step(hero, 1, 0, nil, hero) })
  collectgarbage("stop")
  local before = collectgarbage("count")
  for i = 1, 1000 do map:step(hero, i % 2 * 2 - 1, 0, nil, hero) end
  local kibibytes = collectgarbage("count") - before
  collectgarbage("restart")
  assert(kibibytes < 1)
end

function tests.the_builder()
  local builder = ledge.builder(4, 1, 2)
  builder:set_ground(0, 0, { 1, 2, ledge.WALL, ledge.VOID })
  builder:set_surface(1, 0, "water")
  builder:add_box { x = 0, y = 0, bottom = 8, top = 9, surface = 5, see_through = true }
  builder:add_door("gate", { x = 1, y = 0, bottom = 2, top = 20 })
  builder:set_placement { origin = { 10, 20, 0.5 }, cell_width = 2, axes = { 1, -2, 3 } }
  local map = builder:build { lean = true, simd = false }
  same({ 4, 1, 2 }, { map:size() })
  same({ nil, "wall" }, { map:lowest_floor(2, 0) })
  same({ nil, "void" }, { map:lowest_floor(3, 0) })
  same(point(0, 0, 1), map:lowest_floor(0, 0))
  same({ 5, 2, 1 }, { map:surface(0, 0, 9), #map:solids(0, 0), #map:solids(0, 0, "sight") })
  same({ origin = point(10, 20, 0.5), cell_width = 2, axes = point(1, -2, 3) }, map:placement())
  same(point(13, 19, 2.5), map:point_to_world(1, 0, 2))
  local instance = map:fork()
  instance:open_door("gate")
  same({ 2, 0 }, { instance:surface(1, 0, 2), map:surface(1, 0, 2) })
end

function tests.files_and_bytes()
  local map, path = rock(), os.tmpname()
  same(true, map:save(path))
  same(map:info().hash, ledge.open(path):info().hash)
  same(map:info().hash, ledge.from_bytes(map:to_bytes()):info().hash)
  os.remove(path)
  same({ nil, path .. ": No such file or directory", "file_error" }, { ledge.open(path) })
  same("file_error", select(3, map:save(path .. "/map.ledge")))
  same("not_a_map", select(3, ledge.from_bytes(("text"):rep(99))))
  same("damaged_map", select(3, ledge.from_bytes(map:to_bytes():sub(1, -2))))
end

function tests.scratch_and_tables()
  local map, search = rock(), ledge.search()
  local tables = map:tables(JUMPER)
  local steps, cost = map:path(WEST, EAST, JUMPER, { search = search, tables = tables })
  map:flood(EAST, nil, nil, { search = search })
  same({ { point(1, 0, 0), point(2, 0, 7), point(3, 0, 0), EAST }, 420 }, { steps, cost })
  assert(search:bytes() > 0 and tables:bytes() > 0)
  support.raises("(bad_argument)", map.path, map, WEST, EAST, nil, { tables = tables })
  support.raises("(scratch_full)", map.flood, map, WEST, nil, nil, { search = ledge.search(1) })
end

function tests.a_view_of_more_floors_than_cells()
  local map = rock():fork()
  map:add_box("grating", { x = 0, y = 0, bottom = 20, top = 21, see_through = true })
  same({ WEST, point(0, 0, 21) }, map:view(0, 0, 10, 0))
end

function tests.an_instance_outlives_its_map()
  local map = rock()
  local instance = map:fork()
  if _VERSION == "Lua 5.3" then map:close() else load("local map <close> = ...")(map) end
  support.raises("closed", map.size, map)
  collectgarbage()
  same(point(2, 0, 7), instance:floor(2, 0, 0))
end

function tests.a_filter_may_ask_and_search()
  local map = rock()
  local function allow(x, y, z) return map:path(x, y, z, WEST) end
  same({ WEST, point(1, 0, 0), point(2, 0, 7) }, map:flood(WEST, nil, JUMPER, { allow = allow }))
end

function tests.a_resolved_body_has_its_links_and_costs()
  local body = rock():resolve { width = 3, links = { 31, 1 }, costs = { water = 300, [5] = 150 } }
  same({ 3, { 1, 31 }, { [2] = 300, [5] = 150 } }, { body.width, body.links, body.costs })
  same({ 0 }, rock():resolve().links)
end

function tests.a_route_takes_a_ladder_one_move_at_a_time()
  local builder, top, climber = ledge.builder(3, 1, 4), point(2, 0, 30), { links = { 1 } }
  builder:set_ground(0, 0, { 0, 0, 30 })
  builder:add_link { from = { 1, 0 }, to = top, kind = 1 }
  local map, hero = builder:build(), point(0, 0, 0)
  same({ { from = point(1, 0, 0), to = top, kind = 1, cost = 70, both_ways = false } }, map:links())
  local steps, _, moves = map:path(hero, top, climber)
  same({ "step", "link" }, moves)
  for _, step in ipairs(steps) do assert(map:move_to(hero, step, climber, nil, hero)) end
  same(30, hero.z)
  same({ nil, "nearest", { point(1, 0, 0) }, 70, { "step" } },
    { map:path(WEST, top, nil, { nearest = true }) })
end

function tests.saved_tables_serve_only_their_own_body()
  local map, path = rock(), os.tmpname()
  same("damaged_tables", select(3, map:open_tables(path)))
  same(true, map:tables(JUMPER):save(path))
  local tables = assert(map:open_tables(path, JUMPER))
  same("stale_tables", select(3, map:open_tables(path)))
  os.remove(path)
  same("file_error", select(3, map:open_tables(path)))
  same(420, (select(2, map:path(WEST, EAST, JUMPER, { tables = tables }))))
  assert(map:bodies_share_tables(nil, { eye = 1 }) and not map:bodies_share_tables(nil, JUMPER))
end

function tests.scratch_gives_its_memory_back()
  local search = ledge.search()
  rock():flood(WEST, nil, nil, { search = search })
  local work, bytes = search:work(), search:bytes()
  search:trim()
  assert(work > 0 and search:bytes() < bytes)
end

support.run(tests)
