# A folder uses only those listed before it.
waterline_folders(base catalog network performance forecast scenario jobs inputs demand model serving cost planning market
    analysis risk history wording io/table io/import io/feeds io/jobs io/measurements io/scenario io/export store)
