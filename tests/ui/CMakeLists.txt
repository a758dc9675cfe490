# Each window test starts its own Xvfb, and sends it input with xdotool.
blindplug_test(window_tests
  SOURCES demonstrate_test.cpp desktop.cpp drawing_test.cpp launch_test.cpp pictures_test.cpp user.cpp workflow_test.cpp
  LINK blindplug_ui
  LABEL window)
