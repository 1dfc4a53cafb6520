find_library(CSV_LIBRARY csv REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.c)
target_sources(ledge_cli PRIVATE ${sources})
target_link_libraries(ledge_cli PRIVATE ledge_cutoff ledge_draw ledge_import ${CSV_LIBRARY})
