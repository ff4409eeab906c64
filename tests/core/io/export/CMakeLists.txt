waterline_tests(export LINKS waterline_export waterline_scenario_io PkgConfig::Zip)
