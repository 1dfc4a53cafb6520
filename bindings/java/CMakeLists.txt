# Makes ledge.jar, with this machine's native library in it.
cmake_minimum_required(VERSION 3.16)
project(ledge_java LANGUAGES C)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(LEDGE_API=) # the library exports only what the JVM calls
add_subdirectory(../.. core EXCLUDE_FROM_ALL)
get_directory_property(version DIRECTORY ../.. DEFINITION PROJECT_VERSION)

# FindJNI would ask for AWT, which a server's JDK lacks.
find_package(Java 11 REQUIRED COMPONENTS Development)
get_filename_component(javac "${Java_JAVAC_EXECUTABLE}" REALPATH)
get_filename_component(jdk "${javac}/../.." ABSOLUTE)
file(GLOB_RECURSE jni_md "${jdk}/include/jni_md.h")
if(NOT jni_md)
  message(FATAL_ERROR "There is no jni_md.h in ${jdk}/include: set JAVA_HOME to a JDK.")
endif()
get_filename_component(jni_md "${jni_md}" DIRECTORY)

add_library(ledge_jni SHARED native/calls.c native/support.c)
target_include_directories(ledge_jni SYSTEM PRIVATE "${jdk}/include" "${jni_md}")
target_link_libraries(ledge_jni PRIVATE ledge::ledge)
set_target_properties(ledge_jni PROPERTIES C_VISIBILITY_PRESET hidden)
if(WIN32)
  set_target_properties(ledge_jni PROPERTIES PREFIX "")
endif()

# The names that Library.java looks for.
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" platform)
string(REPLACE darwin mac platform ${platform})
string(REPLACE amd64 x86_64 platform ${platform})
string(REPLACE arm64 aarch64 platform ${platform})

file(GLOB sources CONFIGURE_DEPENDS src/ledge/*.java)
file(WRITE ${PROJECT_BINARY_DIR}/manifest.txt
  "Automatic-Module-Name: ledge\nImplementation-Title: Ledge\nImplementation-Version: ${version}\n")
add_custom_command(OUTPUT ledge.jar DEPENDS ledge_jni ${sources} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E remove_directory jar
  COMMAND ${CMAKE_COMMAND} -E make_directory jar/ledge/native/${platform} jar/META-INF
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:ledge_jni> jar/ledge/native/${platform}
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/../../LICENSE jar/META-INF
  COMMAND ${Java_JAVAC_EXECUTABLE} --release 11 -g -parameters -Xlint:all -d jar ${sources}
  COMMAND ${Java_JAR_EXECUTABLE} cfm ledge.jar manifest.txt -C jar .)
add_custom_command(OUTPUT ledge-sources.jar DEPENDS ${sources} VERBATIM
  COMMAND ${Java_JAR_EXECUTABLE} cf ledge-sources.jar -C ${PROJECT_SOURCE_DIR}/src .)
add_custom_target(jars ALL DEPENDS ledge.jar ledge-sources.jar)
