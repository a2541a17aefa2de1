add_executable(make-workload MakeWorkload.cpp)
