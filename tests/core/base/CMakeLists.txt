blindplug_test(base_tests SOURCES table_test.cpp LINK blindplug_base LABEL core)
