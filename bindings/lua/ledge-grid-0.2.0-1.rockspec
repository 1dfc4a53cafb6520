rockspec_format = "3.0"
package = "ledge-grid" -- "ledge" is another project's rock
version = "0.2.0-1"
source = { url = "file://ledge-grid-0.2.0.tar.gz" } -- bindings/lua/pack makes it
description = {
  summary = "Height for 2D grid game servers, in integers alone",
  license = "MIT",
}
supported_platforms = { "unix" }
dependencies = { "lua >= 5.3, < 5.6" }
build = {
  type = "make",
  makefile = "bindings/lua/Makefile",
  build_variables = { CFLAGS = "$(CFLAGS)", LIBFLAG = "$(LIBFLAG)", LUA_INCDIR = "$(LUA_INCDIR)" },
  install_pass = false,
  install = { lib = { ledge = "ledge.so" } },
}
