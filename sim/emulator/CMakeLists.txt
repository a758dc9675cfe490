add_library(blindplug_emulator emulated_holder.cpp hand/hand_motions.cpp hand/routes.cpp hand/scripted_hand.cpp)
target_link_libraries(blindplug_emulator PUBLIC blindplug_sim blindplug_devices)
