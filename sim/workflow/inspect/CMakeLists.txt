add_library(blindplug_inspect
  describe_capture.cpp describe_natnet.cpp describe_netft.cpp describe_recorded.cpp inspect.cpp)
target_link_libraries(blindplug_inspect PUBLIC blindplug_files)
