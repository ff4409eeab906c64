# A folder uses only those listed before it.
waterline_folders(base catalog network performance scenario workload cost analysis risk history
    io/table io/import io/measurements io/scenario io/export store)
