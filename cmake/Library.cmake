# The core, as ledge::ledge (static) and ledge::shared.
file(GLOB_RECURSE LEDGE_SOURCES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)

add_library(ledge_objects OBJECT ${LEDGE_SOURCES})
add_library(ledge STATIC $<TARGET_OBJECTS:ledge_objects>)
if(WIN32)
  # Only the DLL's objects may be marked for export.
  add_library(ledge_dll_objects OBJECT EXCLUDE_FROM_ALL ${LEDGE_SOURCES})
  target_compile_definitions(ledge_dll_objects PRIVATE LEDGE_BUILDING_SHARED)
  set(shared_objects ledge_dll_objects)
else()
  set(shared_objects ledge_objects)
endif()
add_library(ledge_shared SHARED $<TARGET_OBJECTS:${shared_objects}>)
add_library(ledge::ledge ALIAS ledge)
add_library(ledge::shared ALIAS ledge_shared)

set(object_libraries ledge_objects ${shared_objects})
list(REMOVE_DUPLICATES object_libraries)
foreach(objects IN LISTS object_libraries)
  target_include_directories(${objects} PRIVATE include src)
  set_target_properties(${objects} PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden C_EXTENSIONS OFF)
  if(LEDGE_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL "Debug")
    target_compile_definitions(${objects} PRIVATE LEDGE_ASSERTIONS)
  endif()
  if(NOT MSVC)
    target_compile_options(${objects} PRIVATE -Wpedantic -Wconversion -Wmissing-prototypes)
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Lets one public function inline another.
    target_compile_options(${objects} PRIVATE -fno-semantic-interposition)
  endif()
endforeach()

foreach(library ledge ledge_shared)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endforeach()

# No release breaks the ABI, so the soname stays.
set_target_properties(ledge_shared PROPERTIES
  OUTPUT_NAME ledge EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION 0)
if(NOT LEDGE_INSTALL)
  set_target_properties(ledge_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(MSVC)
  set_target_properties(ledge PROPERTIES OUTPUT_NAME ledge_static) # the DLL has ledge.lib
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(ledge_shared PRIVATE LINKER:-Bsymbolic-functions)
endif()
