"""Times `waterline import` on a generated AWS bill, beside pandas reading one column of it.

    bill_streaming.py build/waterline --megabytes 2000

Runs both at that size and at a tenth of it. Exits with 1 if a total is wrong or a target is missed.
"""

import argparse
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

MEMORY_LIMIT_MB = 50
COST_COLUMN = "lineItem/UnblendedCost"
COLUMNS = [
    "identity/LineItemId", "lineItem/UsageStartDate", "lineItem/UsageEndDate", "lineItem/ResourceId",
    "lineItem/UsageAmount", COST_COLUMN, "lineItem/LineItemType", "lineItem/ProductCode", "lineItem/UsageType",
    "pricing/unit", "lineItem/CurrencyCode", "lineItem/LegalEntity", "lineItem/LineItemDescription",
    "resourceTags/user",
] + [f"product/attribute{number}" for number in range(80)]
# Product, usage type, unit and GPUs.
SERVICES = [
    ("AmazonEC2", "BoxUsage:p5.48xlarge", "Hrs", 8),
    ("AmazonEC2", "SpotUsage:g5.12xlarge", "Hrs", 4),
    ("AmazonEC2", "BoxUsage:m5.large", "Hrs", 0),
    ("AmazonEC2", "DataTransfer-Out-Bytes", "GB", 0),
    ("AmazonS3", "TimedStorage-ByteHrs", "GB-Mo", 0),
]
# The time to import pandas is left out of its figure.
PANDAS = f"""
import sys, time, pandas
start = time.perf_counter()
total = pandas.read_csv(sys.argv[1], usecols=[{COST_COLUMN!r}]).iloc[:, 0].sum()
print(time.perf_counter() - start, total)
"""


@dataclass
class Bill:
    rows: int = 0
    cost: float = 0
    gpu_hours: float = 0


@dataclass
class Run:
    seconds: float
    peak_mb: float
    output: str


def wordings(chance: random.Random) -> list[tuple[str, int]]:
    """The columns after the cost, as wide and as sparse as a real report's, with the GPUs that they name."""
    made = []
    for region in range(200):
        for product, usage, unit, gpus in SERVICES:
            attributes = [f"value-{chance.getrandbits(40):x}" if chance.random() < 0.3 else "" for _ in range(80)]
            text = (f'Usage,{product},R{region}-{usage},{unit},USD,"Amazon Web Services, Inc.",'
                    f'Price per {unit} of {usage} in region {region},"{{""team"": ""t{region}""}}",')
            made.append((text + ",".join(attributes), gpus))
    return made


def write_bill(path: Path, megabytes: float) -> Bill:
    chance = random.Random(1)
    endings = wordings(chance)
    hours = [f"{datetime(2026, 1, 1) + timedelta(hours=hour):%Y-%m-%dT%H:%M:%SZ}" for hour in range(745)]
    bill = Bill()
    with path.open("w", encoding="ascii", newline="") as file:
        written = file.write(",".join(COLUMNS) + "\n")
        while written < megabytes * 1e6:
            ending, gpus = chance.choice(endings)
            hour = chance.randrange(744)
            amount, cost = round(chance.random(), 6), round(chance.random() * 50, 10)
            written += file.write(f"{chance.getrandbits(200):050x},{hours[hour]},{hours[hour + 1]},"
                                  f"i-{chance.getrandbits(64):017x},{amount:.6f},{cost:.10f},{ending}\n")
            bill.rows += 1
            bill.cost += cost
            bill.gpu_hours += amount * gpus
    return bill


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Run(time.perf_counter() - start, usage.ru_maxrss * bytes_per_unit / 1e6, output)


def compare(program: str, megabytes: float, repeats: int) -> tuple[Run, Run]:
    """The fastest run of each, taken in turns so that both meet the same cache and load."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "bill.csv"
        bill = write_bill(path, megabytes)
        pairs = [(run([program, "import", str(path), "--json"]), run([sys.executable, "-c", PANDAS, str(path)]))
                 for _ in range(repeats)]
    for _, each in pairs:
        each.seconds = float(each.output.split()[0])
    ours = min((pair[0] for pair in pairs), key=lambda each: each.seconds)
    pandas = min((pair[1] for pair in pairs), key=lambda each: each.seconds)
    result = json.loads(ours.output)
    if not (math.isclose(result["billed_cost"], bill.cost) and math.isclose(result["gpu_hours"], bill.gpu_hours)):
        sys.exit("The totals are wrong")
    print(f"{megabytes:7.0f} MB {bill.rows:10,} rows   waterline {ours.seconds:6.2f} s {ours.peak_mb:5.0f} MB"
          f"   pandas {pandas.seconds:6.2f} s {pandas.peak_mb:5.0f} MB")
    return ours, pandas


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--megabytes", type=float, default=2000)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    tenth, _ = compare(arguments.program, arguments.megabytes / 10, arguments.repeats)
    ours, pandas = compare(arguments.program, arguments.megabytes, arguments.repeats)
    growth = ours.seconds / tenth.seconds
    print(f"{pandas.seconds / ours.seconds:.2f} times as fast as pandas; ten times the rows take {growth:.1f} times as long")
    return 0 if ours.peak_mb < MEMORY_LIMIT_MB and 2 * ours.seconds <= pandas.seconds and growth < 13 else 1


if __name__ == "__main__":
    sys.exit(main())
