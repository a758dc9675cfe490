pkg_check_modules(PCAP REQUIRED IMPORTED_TARGET libpcap)

add_library(blindplug_wire
  capture.cpp
  natnet.cpp
  natnet_frame.cpp
  natnet_models.cpp
  natnet_version.cpp
  netft.cpp
  netft_configuration.cpp)
target_link_libraries(blindplug_wire PUBLIC blindplug_base Qt6::Core PRIVATE PkgConfig::PCAP)
