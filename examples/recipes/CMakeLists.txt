# The code that docs/porting.md shows. tests/arena runs it.
add_library(recipes STATIC veto.c servers.c mechanics.c chase.c)
target_include_directories(recipes PUBLIC .)
target_link_libraries(recipes PUBLIC ledge::ledge)
