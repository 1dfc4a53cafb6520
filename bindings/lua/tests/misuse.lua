-- Mistakes raise errors, and never crash.
local ledge = require "ledge"
local support = require "support"
local same, raises, rock = support.same, support.raises, support.rock

local HERE, THERE, REACH = { 0, 0, 0 }, { 1, 0, 0 }, { range = 8 }
local BOX = { x = 3, y = 0, bottom = 0, top = 9 }
local tests = {}

function tests.errors_name_the_argument_and_the_cause()
  local map = rock()
  raises("#1 to 'sight' (a point must be a table, not nil)", function() map:sight() end)
  raises("#2 to 'sight' (z must be a 32-bit integer, not nil)", function()
    map:sight(HERE, { 1, 0 })
  end)
  raises("x must be a 32-bit integer, not 0.5", map.floor, map, 0.5, 0, 0)
  raises("z must be a 32-bit integer, not 2147483648", map.floor, map, 0, 0, 1 << 31)
  raises("y must be a 32-bit integer, not string", map.floor, map, 0, "0", 0)
  raises("no key 'hight' in a body", map.fits, map, HERE, { hight = 2 })
  raises("no shape 'cube'", ledge.reach, { range = 1, shape = "cube" })
  raises("ledge.map expected, got ledge.search", map.size, ledge.search())
  raises("a 16-bit integer, not 40000", ledge.from_heights, { { 40000 } })
  raises("row 2 differs in length", ledge.from_heights, { { 1, 2 }, { 1 } })
  raises("as many targets as eyes", map.sight_many, map, { HERE }, {})
  raises("a packed point has 12 bytes", map.sight_many, map, "abc", "abc")
  raises("zero byte", ledge.open, "map\0.ledge")
  raises("(bad_argument)", map.fits, map, HERE, { height = -(1 << 31) })
  raises("(bad_argument)", map.fits, map, HERE, { avoid = { 34 } })
  raises("(too_large)", map.view, map, HERE, 1025)
  raises("fork the map first (read_only)", map.add_box, map, "crate", BOX)
  raises("crate (unknown_name)", map.remove_box, map:fork(), "crate")
end

-- A good call of every method, by the name of its type.
local function good_calls()
  local function options() return { budget = 99, search = ledge.search() } end
  local function allow() return true end
  return {
    ["ledge.map"] = {
      save = { "misuse.ledge" }, to_bytes = {}, size = {}, info = {}, doors = {}, placement = {},
      resolve = { {} }, solids = { 0, 0, "sight" }, fork = {}, tables = { {}, 8 },
      world_to_point = { HERE }, point_to_world = { HERE }, share = { "misuse" },
      add_box = { "crate", BOX }, remove_box = { "gate" },
      open_door = { "gate" }, shut_door = { "gate" },
      floor = { 0, 0, 0 }, lowest_floor = { 0, 0 }, surface = { HERE }, fits = { HERE, {}, BOX },
      nearest_fit = { HERE, 1, {} }, in_reach = { HERE, THERE, REACH }, sight = { HERE, THERE },
      sight_many = { { HERE }, { THERE } }, ray = { HERE, THERE }, sight_stepped = { HERE, THERE },
      lob = { HERE, THERE, 1 }, attack = { 0, 0, 0, 1, 0, 0, REACH, {}, 1 },
      attack_box = { HERE, "gate", REACH, {} }, attack_many = { HERE, { THERE }, REACH, {}, { 1 } },
      view = { HERE, 1, 1 }, cover = { HERE, THERE, {} },
      step = { HERE, 1, 0, {}, {} }, jump = { HERE, 1, 0, {}, {} },
      walk_line = { HERE, 1, 0, {}, allow }, push_line = { HERE, 1, 0, {}, allow },
      check_route = { HERE, { THERE }, {}, allow }, waypoints = { HERE, { THERE }, {}, allow },
      path = { HERE, THERE, {}, options() }, path_to_attack = { HERE, THERE, REACH, {}, options() },
      flood = { HERE, 99, {}, options() }, random_floor = { HERE, 1, 99, {}, options() },
      build_field = { ledge.field(), HERE, 99, {}, options() }, traps = { HERE, {}, options() },
      perches = { HERE, REACH, {}, {}, options() },
      thin_boxes = { 0, 0 }, links = {}, set_cells = { 0, 0, 1, 1, 0, 0 },
      restore_cells = { 0, 0, 1, 1 }, land = { HERE, {}, {} }, moves = { HERE, {} },
      move_to = { HERE, THERE, {}, allow, {} }, bodies_share_tables = { {}, {} },
      open_tables = { "misuse.tables", {} }, tables_from_bytes = { "", {} },
    },
    ["ledge.builder"] = {
      set_ground = { 0, 0, { 1 } }, set_surface = { 0, 0, 1 }, add_box = { BOX },
      add_door = { "hatch", BOX }, set_placement = { {} }, build = { {} },
      add_link = { { from = HERE, to = THERE } },
    },
    ["ledge.field"] = { toward = { HERE }, away = { HERE } },
    ["ledge.search"] = { bytes = {}, work = {}, trim = { 1 } },
    ["ledge.tables"] = { bytes = {}, share = { "misuse" },
      save = { "misuse.tables" }, to_bytes = {} },
  }
end

local function new_builder()
  local builder = ledge.builder(5, 1, 4)
  builder:set_ground(0, 0, { 0, 0, 0, 0, 0 })
  builder:add_door("gate", BOX)
  return builder
end

local makers = {
  new_builder, ledge.field, ledge.search,
  function() return new_builder():build():fork() end,
  function() return rock():tables() end,
}

-- Calls visit(make, method, arguments) for every method that there is.
local function each_method(visit)
  for _, make in ipairs(makers) do
    local meta = getmetatable(make())
    for name, method in pairs(meta.__index) do
      if name ~= "close" then
        local arguments = assert(good_calls()[meta.__name][name], name)
        method(make(), table.unpack(arguments))
        pcall(ledge.unshare, "misuse")
        visit(make, method, arguments)
        pcall(ledge.unshare, "misuse")
      end
    end
  end
end

local function replaced(arguments, index, value)
  local copy = { table.unpack(arguments) }
  copy[index] = value
  return table.unpack(copy, 1, #arguments)
end

function tests.every_method_refuses_what_is_closed()
  each_method(function(make, method, arguments)
    local object = make()
    object:close()
    object:close()
    raises("is closed", method, object, table.unpack(arguments))
  end)
end

function tests.every_argument_refuses_a_wrong_type()
  each_method(function(make, method, arguments)
    for _, wrong in ipairs { true, io.stdout, coroutine.create(print), 0 / 0 } do
      raises("bad argument", method, wrong, table.unpack(arguments))
      for i in ipairs(arguments) do
        raises("bad argument", method, make(), replaced(arguments, i, wrong))
      end
    end
  end)
end

function tests.extremes_give_an_answer_or_a_message()
  local most, least = (1 << 31) - 1, -(1 << 31)
  local extremes = {
    most, least, -1, math.mininteger, math.huge, "", {}, { most, least, most }, { { least } },
    { { least, most, least } }, { range = most }, { height = most, eye = most, jump = most },
    { x = most, y = 0, w = most, bottom = least, top = most }, { budget = least },
    setmetatable({}, { __len = function() return -1 end }),
  }
  each_method(function(make, method, arguments)
    for i in ipairs(arguments) do
      for _, extreme in ipairs(extremes) do
        local ok, message = pcall(method, make(), replaced(arguments, i, extreme))
        assert(ok or type(message) == "string")
      end
    end
  end)
end

function tests.closing_while_the_arguments_are_read()
  local map = rock()
  local closer = setmetatable({}, { __index = function() return map:close() or 0 end })
  raises("is closed", map.sight, map, HERE, closer)
end

function tests.a_filter_cannot_disturb_its_call()
  local map, search, field = rock():fork(), ledge.search(), ledge.field()
  local tables = map:tables()
  for _, disturb in ipairs {
    function() map:close() end,
    function() map:add_box("crate", BOX) end,
    function() search:close() end,
    function() tables:close() end,
    function() field:toward(HERE) end,
    function() map:flood(HERE, nil, nil, { search = search }) end,
  } do
    local options = { search = search, tables = tables, allow = disturb }
    raises("in use", map.build_field, map, field, HERE, nil, nil, options)
  end
  raises("yield", coroutine.wrap(map.walk_line), map, HERE, 1, 0, nil, coroutine.yield)
  local token = {}
  local _, thrown = pcall(map.path, map, HERE, THERE, nil, { allow = function() error(token) end })
  assert(thrown == token)
  same(2, #map:flood(HERE, nil, nil, { search = search }))
  for _, object in ipairs { map, search, field, tables } do object:close() end
end

support.run(tests)
