# Needs only the library and libc, so that the inspector can compile it too.
add_library(ledge_cutoff STATIC areas.c floors.c reason.c words.c)
target_include_directories(ledge_cutoff PUBLIC ..)
target_link_libraries(ledge_cutoff PUBLIC ledge::ledge)
target_link_libraries(ledge_cli PRIVATE ledge_cutoff)
