blindplug_test(study_tests SOURCES claims_test.cpp inference_test.cpp results_test.cpp LINK blindplug_study LABEL core)
