pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(LEDGE_SHARED ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "Real maps and cases; may be absent")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c questions/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(test_support PUBLIC ledge::ledge PkgConfig::CMOCKA)

# One cmocka program for each test_*.c in a folder.
function(ledge_c_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

# One unittest run for each test_*.py in a folder. Those that skip anything are listed as skipped.
function(ledge_python_tests folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
  set(environment
      LEDGE_BUILD=${PROJECT_BINARY_DIR} LEDGE_SHARED=${LEDGE_SHARED}
      LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/support/leaks.txt:print_suppressions=0
      PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support PYTHONDONTWRITEBYTECODE=1)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${name} COMMAND Python3::Interpreter -m unittest -v ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}"
                         SKIP_REGULAR_EXPRESSION "\nOK \\(skipped=")
  endforeach()
endfunction()

ledge_c_tests(core)
# These look inside the core: to hold a fast path against the rule, to see which method ran, or
# to mend a file's hash.
foreach(test test_exits test_instances test_kernels test_labels test_map test_path test_path_work)
  target_include_directories(${test} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endforeach()
find_package(Threads REQUIRED)
target_link_libraries(test_threads PRIVATE Threads::Threads)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(test_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=qsort)
else()
  set_target_properties(test_memory PROPERTIES EXCLUDE_FROM_ALL ON) # it needs the linker's --wrap
  set_tests_properties(test_memory PROPERTIES DISABLED ON)
endif()

# tests/matrix builds this for many platforms; here it only has to compile.
add_executable(answers matrix/answers.c)
target_link_libraries(answers PRIVATE test_support)

add_executable(released matrix/released.c)
target_link_libraries(released PRIVATE test_support)
add_test(NAME released COMMAND released)

if(LEDGE_TOOLS)
  ledge_python_tests(tools)
endif()
if(TARGET arena_level)
  ledge_c_tests(arena arena_game recipes)
  target_compile_definitions(test_arena PRIVATE
                             VILLAGE="${PROJECT_BINARY_DIR}/examples/arena/village.ledge")
  add_dependencies(test_arena arena_level)
  ledge_python_tests(arena)
endif()
