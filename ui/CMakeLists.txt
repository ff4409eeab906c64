waterline_precompiled(waterline_ui_headers -O1 precompiled.h Qt6::Widgets)
set(WATERLINE_PRECOMPILED waterline_ui_headers)

# A folder uses only those listed before it.
waterline_folders(common charts figures document forms report import prices wizard workspace offers fit jobs performance risk
    history library window)
