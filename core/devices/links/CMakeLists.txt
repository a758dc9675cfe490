add_library(blindplug_links
  clock_map.cpp
  datagram_socket.cpp
  diagnosis.cpp
  frame_timer.cpp
  host.cpp
  link_meter.cpp
  natnet_client.cpp
  natnet_link.cpp
  natnet_questions.cpp
  natnet_status.cpp
  netft_link.cpp
  netft_status.cpp
  record_stream.cpp
  scale_reader.cpp
  sequence_tracker.cpp)
target_link_libraries(blindplug_links PUBLIC blindplug_wire Qt6::Network)
