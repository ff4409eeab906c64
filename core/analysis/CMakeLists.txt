find_package(Boost REQUIRED)
waterline_library(analysis HOT LINKS waterline_cost)
target_link_libraries(waterline_analysis PRIVATE Boost::boost)
