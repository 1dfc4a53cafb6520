# ledge inspect. Its page needs Node and clang to build, so the command can also do without it.
set(LEDGE_INSPECTOR AUTO CACHE STRING
    "Build the inspector's page: ON, OFF, or AUTO for only without tests, examples and benchmarks")
set_property(CACHE LEDGE_INSPECTOR PROPERTY STRINGS AUTO ON OFF)
set(wanted ${LEDGE_INSPECTOR})
if(wanted STREQUAL "AUTO" AND (LEDGE_TESTS OR LEDGE_EXAMPLES OR LEDGE_BENCH)
   AND NOT EXISTS ${CMAKE_CURRENT_BINARY_DIR}/page.html)
  set(wanted OFF)
endif()

if(wanted)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${root}/src/*.[ch] ${root}/web/inspector/*
       ${root}/tools/cutoff/*.[ch]
       ${root}/web/terrain/* ${root}/bindings/js/src/* ${root}/bindings/js/build/*)
  add_custom_command(OUTPUT page.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -P ${CMAKE_CURRENT_SOURCE_DIR}/BuildPage.cmake
    DEPENDS BuildPage.cmake page.c.in ${inputs} ${root}/include/ledge.h ${root}/web/bundle.js
            ${root}/web/package-lock.json
    COMMENT "Building the inspector's page" VERBATIM)
  set(page page.c)
else()
  configure_file(page.c.in no_page.c @ONLY)
  set(page no_page.c)
endif()

pkg_check_modules(INSPECT_ZLIB REQUIRED IMPORTED_TARGET GLOBAL zlib)
add_library(ledge_inspector_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/${page})
target_sources(ledge_cli PRIVATE inspect.c)
target_link_libraries(ledge_cli PRIVATE ledge_inspector_page PkgConfig::INSPECT_ZLIB)
