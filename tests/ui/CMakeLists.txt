# Each window test starts its own Xvfb, and sends it input with xdotool.
blindplug_test(window_tests
  SOURCES demonstrate_test.cpp desktop.cpp drawing_test.cpp holder_test.cpp import_dialog_test.cpp
          launch_test.cpp pictures_test.cpp programs_test.cpp study_test.cpp user.cpp workflow_test.cpp
  LINK blindplug_searched_files blindplug_ui
  LABEL window)
target_compile_definitions(window_tests PRIVATE BLINDPLUG_PROGRAM="$<TARGET_FILE:blindplug>")
add_dependencies(window_tests blindplug)
