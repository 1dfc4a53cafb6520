add_subdirectory(game)
add_subdirectory(server)

if(LEDGE_TOOLS)
  set(levels ${PROJECT_SOURCE_DIR}/examples/levels)
  add_custom_command(OUTPUT village.ledge
                     DEPENDS ledge_cli ${levels}/village.json ${levels}/valley.json
                     COMMAND ledge_cli bake ${levels}/village.json -o village.ledge > village.txt)
  add_custom_target(arena_level ALL DEPENDS village.ledge)
endif()
