blindplug_test(command_tests SOURCES command_test.cpp LINK Qt6::Core LABEL command)
target_compile_definitions(command_tests PRIVATE BLINDPLUG_PROGRAM="$<TARGET_FILE:blindplug>")
add_dependencies(command_tests blindplug)
