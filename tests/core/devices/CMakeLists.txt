blindplug_test(link_tests
  SOURCES
    natnet_client_test.cpp
    natnet_samples_test.cpp
    natnet_wire_test.cpp
    netft_wire_test.cpp
    packet_capture_test.cpp
    record_stream_test.cpp
    replay_test.cpp
    resampler_test.cpp
    timing_test.cpp
  LINK blindplug_devices
  LABEL devices)
