find_package(Catch2 REQUIRED)
include(Catch)

add_library(blindplug_test_support support/main.cpp)
target_link_libraries(blindplug_test_support PUBLIC Catch2::Catch2 blindplug_base)
target_compile_definitions(blindplug_test_support PUBLIC BLINDPLUG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# blindplug_test(NAME SOURCES files... LINK targets... [LABEL label]): a Catch2 program whose cases are CTest tests.
function(blindplug_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE blindplug_test_support ${arg_LINK})
  catch_discover_tests(${name} PROPERTIES LABELS ${arg_LABEL} SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 900)
endfunction()

add_subdirectory(core)
add_subdirectory(sim)
add_subdirectory(files)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(fuzz)
