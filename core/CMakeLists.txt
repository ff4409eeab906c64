# A folder uses only those listed before it.
waterline_folders(base catalog network performance forecast scenario inputs demand model serving cost planning market
    analysis risk history wording io/table io/import io/measurements io/scenario io/export store)
