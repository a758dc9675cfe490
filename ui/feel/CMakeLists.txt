# From touch to sound and rumble, and from sticks to motion. It has no device in it: no SDL, and no widgets.
add_library(blindplug_feel fingertip.cpp rumbler.cpp sticks.cpp synthesiser.cpp)
target_link_libraries(blindplug_feel PUBLIC blindplug_workflow)
