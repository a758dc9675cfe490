target_sources(blindplug_devices PRIVATE
  calibrator.cpp edge_fit.cpp posture.cpp robust_fit.cpp sensor_fit.cpp still_fit.cpp wall_fit.cpp)
