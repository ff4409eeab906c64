# A folder uses only those listed before it.
waterline_folders(common charts figures document forms report import wizard workspace performance risk
    history library window)
