add_library(blindplug_emulator
  box_server.cpp
  emulated_cameras.cpp
  emulated_holder.cpp
  emulator.cpp
  emulator_settings.cpp
  faulty_outlet.cpp
  hand/hand_motions.cpp
  hand/routes.cpp
  hand/scripted_hand.cpp
  motive_server.cpp
  one_answer_server.cpp
  orders.cpp)
target_link_libraries(blindplug_emulator PUBLIC blindplug_sim blindplug_devices)
