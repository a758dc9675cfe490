blindplug_test(command_tests
  SOURCES command_test.cpp exchange_test.cpp holder_test.cpp inspect_test.cpp programs_test.cpp study_test.cpp
  LINK blindplug_study blindplug_searched_files blindplug_wire Qt6::Core
  LABEL command)
target_compile_definitions(command_tests PRIVATE BLINDPLUG_PROGRAM="$<TARGET_FILE:blindplug>")
add_dependencies(command_tests blindplug)
