waterline_library(base LINKS Qt6::Core Threads::Threads waterline_translations)
target_compile_definitions(waterline_base PRIVATE WATERLINE_VERSION="${PROJECT_VERSION}")
