-- One map in many Lua states.
local ledge = require "ledge"
local states = require "states"
local support = require "support"
local same, raises, rock = support.same, support.raises, support.rock

local tests = {}

function tests.threads_share_the_terrain_and_keep_their_own_boxes()
  local rows = {}
  for y = 1, 200 do rows[y] = { string.byte(("\0"):rep(200), 1, -1) } end
  local map = ledge.from_heights(rows, 4)
  local tables = map:tables()
  map:share("plain")
  tables:share("plain's tables")
  assert(map:info().bytes > 80000)
  map:close()
  tables:close()
  states.run(8, [[
    local ledge, id = require "ledge", ...
    for _ = 1, 50 do
      local map = assert(ledge.shared("plain"))
      local tables = assert(ledge.shared("plain's tables"))
      assert(map:info().bytes < 4096)
      map:add_box("post", { x = 1, y = id, bottom = 0, top = 99 })
      for y = 1, 8 do assert(map:sight(0, y, 1, 2, y, 1) == (y ~= id)) end
      assert(select(2, map:path(0, 20, 0, 30, 20, 0, nil, { tables = tables })) == 30 * 70)
      map:share("own " .. id)
      ledge.unshare("own " .. id)
      map:close()
      tables:close()
    end
  ]])
end

function tests.a_name_ends_with_the_state_that_shared_it()
  states.run(1, [[require("ledge").from_heights({ { 1 } }):share("brief")]])
  same({ nil, "nothing is shared as 'brief'" }, { ledge.shared("brief") })
end

function tests.what_was_taken_outlives_its_name()
  rock():share("rock")
  collectgarbage()
  local taken = ledge.shared("rock")
  ledge.unshare("rock")
  same(nil, (ledge.shared("rock")))
  same(7, taken:floor(2, 0, 0).z)
end

function tests.a_name_has_one_owner()
  rock():share("mine")
  raises("mine (name_taken)", states.run, 1,
    [[require("ledge").from_heights({ { 1 } }):share("mine")]])
  raises("shares nothing as 'mine'", states.run, 1, [[require("ledge").unshare("mine")]])
  same(5, (ledge.shared("mine"):size()))
end

support.run(tests)
