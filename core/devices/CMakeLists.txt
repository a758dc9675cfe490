add_subdirectory(wire)
add_subdirectory(links)

add_library(blindplug_devices address.cpp frame_maker.cpp reading_queue.cpp resampler.cpp rig.cpp)
target_link_libraries(blindplug_devices PUBLIC blindplug_core blindplug_links)

add_subdirectory(calibration)
add_subdirectory(files)
