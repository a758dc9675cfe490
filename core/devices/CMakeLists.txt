add_subdirectory(wire)

add_library(blindplug_devices frame_maker.cpp resampler.cpp)
target_link_libraries(blindplug_devices PUBLIC blindplug_core blindplug_wire Qt6::Core Qt6::Network)

add_subdirectory(calibration)
