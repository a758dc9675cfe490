# Each window test starts its own Xvfb, and sends it input with xdotool.
add_library(blindplug_user desktop.cpp user.cpp)
target_link_libraries(blindplug_user PUBLIC blindplug_test_support blindplug_ui)
target_compile_definitions(blindplug_user PUBLIC BLINDPLUG_PROGRAM="$<TARGET_FILE:blindplug>")
add_dependencies(blindplug_user blindplug)

blindplug_test(window_tests
  SOURCES demonstrate_test.cpp drawing_test.cpp holder_test.cpp import_dialog_test.cpp launch_test.cpp
          pictures_test.cpp programs_test.cpp study_test.cpp workflow_test.cpp
  LINK blindplug_searched_files blindplug_user
  LABEL window)

find_package(SDL2 REQUIRED)
blindplug_test(lesson_tests
  SOURCES gamepad_test.cpp menus_test.cpp scene_editor_test.cpp timeline_test.cpp
  LINK blindplug_user SDL2::SDL2
  LABEL lesson)

blindplug_test(feel_tests
  SOURCES feel_test.cpp
  LINK blindplug_feel
  LABEL sim)
