pkg_check_modules(IMPORT_FORMATS REQUIRED IMPORTED_TARGET GLOBAL libpng libtiff-4 expat zlib libzstd)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c formats/*.c l2j/*.c tiled/*.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/bake.c)
add_library(ledge_import STATIC ${sources})
target_link_libraries(ledge_import
  PUBLIC ledge_common ledge_mesh
  PRIVATE PkgConfig::IMPORT_FORMATS ${CSV_LIBRARY} ${TINYEXR_LIBRARY})

target_sources(ledge_cli PRIVATE bake.c)
target_link_libraries(ledge_cli PRIVATE ledge_import)
