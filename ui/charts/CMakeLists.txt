waterline_library(charts MOC LINKS waterline_base waterline_common Qt6::Widgets)
target_link_libraries(waterline_charts PRIVATE Qt6::Charts Qt6::Svg)
