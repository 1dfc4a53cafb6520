pkg_check_modules(BENCH_BULLET REQUIRED IMPORTED_TARGET bullet)
find_library(BENCH_EMBREE embree3)

add_library(bench_sight_peers STATIC bullet.cpp embree.c flat.c)
target_link_libraries(bench_sight_peers PUBLIC bench_common PkgConfig::BENCH_BULLET ${BENCH_EMBREE})
foreach(program race cases storeys walls costs)
  add_executable(bench_sight_${program} ${program}.c)
  target_link_libraries(bench_sight_${program} PRIVATE bench_sight_peers)
endforeach()
