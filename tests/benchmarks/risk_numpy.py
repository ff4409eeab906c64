#!/usr/bin/env python3
"""Times `waterline risk` against plain NumPy doing the same sums, and checks that both get the same figures.

Usage: risk_numpy.py PROGRAM [--draws N] [--seed S]

It covers what risk_scenario.json uses of the cost model. Only the ranges are taken from the program.
"""

import argparse
import copy
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Json = dict[str, Any]

SCENARIO = Path(__file__).with_name("risk_scenario.json")
HOURS = 730
FAMILY_WEIGHTS = {"market": 2 / 3, "demand": 0.5, "energy": 0.5, "project": 0.5}
MASK = 2**64 - 1


def scrambled(bits: int) -> int:
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MASK
    return bits ^ bits >> 31


def uniforms(seed: int, name: str, draws: int) -> Floats:
    hashed = 0xCBF29CE484222325
    for byte in name.encode():
        hashed = ((hashed ^ byte) * 0x100000001B3) & MASK
    stream = scrambled(hashed ^ scrambled(seed))
    steps = (scrambled((stream + (draw + 1) * 0x9E3779B97F4A7C15) & MASK) >> 11 for draw in range(draws))
    return np.fromiter(steps, float) * 2.0**-53


def ranks(seed: int, path: str, family: str | None, draws: int) -> Floats:
    own = uniforms(seed, path, draws)
    if family is None:
        return own
    larger = FAMILY_WEIGHTS[family]
    smaller = 1 - larger
    total = larger * uniforms(seed, family, draws) + smaller * own
    rising = total * total / (2 * smaller * larger)
    falling = 1 - (1 - total) * (1 - total) / (2 * smaller * larger)
    return np.select([total < smaller, total < larger], [rising, (total - smaller / 2) / larger], falling)


def drawn_values(inputs: list[Json], seed: int, draws: int) -> dict[str, Floats]:
    values = {}
    for leader in inputs:
        rank = ranks(seed, leader["input"], leader["family"], draws)
        for estimate in [leader, *leader["in_step"]]:
            low, likely, high = estimate["low"], estimate["likely"], estimate["high"]
            width = high - low
            values[estimate["input"]] = np.where(
                rank * width <= likely - low,
                low + np.sqrt(rank * width * (likely - low)),
                high - np.sqrt((1 - rank) * width * (high - likely)),
            )
    return values


def set_input(scenario: Json, path: str, value: float) -> None:
    *place, key = path.split(".")
    holder = scenario
    if place and place[0] == "supplies":
        holder = scenario["supplies"][place[1]]
    elif place:
        holder = next(workload for workload in scenario["workloads"] if workload["name"] == place[1])
    holder[key] = int(value + 0.5) if key.endswith("_months") else value


def trend(rate: float, months: int) -> Floats:
    return (1 + rate) ** (np.arange(months) / 12)


def hourly_demand(scenario: Json) -> Floats:
    """Reference GPUs, as months by hours."""
    months = scenario["horizon_months"]
    demand = np.zeros((months, HOURS))
    for workload in scenario["workloads"]:
        if workload["kind"] == "steady":
            hours = workload["gpus"] * np.clip(workload["utilization"] * HOURS - np.arange(HOURS), 0, 1)
        else:
            hours = workload["series"]
            peak = hours.max()
            own = np.mean(workload["hourly_gpus"]) / peak
            wanted = workload.get("utilization", own)
            hours = hours * wanted / own if wanted <= own else hours + (peak - hours) * (wanted - own) / (1 - own)
        demand += hours * (workload.get("demand_factor", 1) * trend(workload["growth_per_year"], months))[:, None]
    return demand


class Ledger:
    """One plan's payments by month, apart from tax."""

    def __init__(self, months: int) -> None:
        self.at_start = np.zeros(months)
        self.deducted_at_start = np.zeros(months)
        self.running = np.zeros(months)
        self.deducted = np.zeros(months)

    def present_cost(self, scenario: Json) -> float:
        tax = scenario["tax_rate"]
        discount = 1 / trend(scenario["discount_rate"], len(self.running) + 1)
        early = self.at_start + self.deducted_at_start * (1 - tax)
        late = self.running * (1 - tax) - self.deducted * tax
        return float(early @ discount[:-1] + late @ discount[1:])


def add_rent(ledger: Ledger, supply: Json, block: Json, live: slice, price_factor: float) -> None:
    monthly = supply.get("price_per_node_month") or supply["price_per_node_hour"] * HOURS
    rent = block["nodes"] * monthly * price_factor
    upfront = supply.get("upfront_share", 0)
    ledger.at_start[block["order_month"]] += rent * upfront * (live.stop - live.start)
    ledger.running[live] += rent * (1 - upfront)
    ledger.deducted[live] += rent * upfront


def add_hardware(
    ledger: Ledger, supply: Json, block: Json, live: slice, price_factor: float, kwh_price: Floats, load: Floats
) -> None:
    nodes = block["nodes"]
    capital = nodes * (supply["price_per_node"] + supply["fabric_per_node"]) * price_factor
    kilowatts = nodes * (supply["idle_kw"] + (supply["max_kw"] - supply["idle_kw"]) * load)
    ledger.at_start[block["order_month"]] += capital
    ledger.running[live] += (
        HOURS * kilowatts * supply["pue"] * kwh_price
        + nodes * supply["max_kw"] * supply["space_per_kw_month"]
        + capital * supply["maintenance_share_per_year"] / 12
    )
    life_left = 1 - (live.stop - live.start) / supply["life_months"]
    residual = supply["residual_share"]
    ledger.running[live.stop - 1] -= capital * (residual + (1 - residual) * life_left**2)
    ledger.deducted[live] += capital / supply["life_months"]
    ledger.deducted[live.stop - 1] += capital * life_left


def egress(gigabytes: Floats, tiers: list[list[float]]) -> Floats:
    ends = [start for start, _ in tiers[1:]] + [np.inf]
    return np.sum([(np.clip(gigabytes, start, end) - start) * rate for (start, rate), end in zip(tiers, ends)], axis=0)


def present_cost(scenario: Json, option: Json, demand: Floats) -> float:
    months = scenario["horizon_months"]
    supplies = scenario["supplies"]
    ledger = Ledger(months)
    left = demand.copy()
    in_cloud = np.zeros(months)
    staffed: dict[str, NDArray[np.bool_]] = {}
    for block in sorted(option.get("blocks", []), key=lambda block: supplies[block["supply"]]["kind"] == "owned"):
        supply = supplies[block["supply"]]
        hardware = supplies[supply.get("cloud", block["supply"])]
        first = block["order_month"] + supply.get("lead_months", 0)
        live = slice(first, min(first + supply.get("life_months", supply.get("term_months")), months))
        capacity = block["nodes"] * hardware["gpus_per_node"] * supply.get("availability", 1)
        served = np.minimum(left[live], capacity)
        left[live] -= served
        gpu_hours = served.sum(axis=1)
        price_factor = (1 + hardware.get("price_change_per_year", 0)) ** (block["order_month"] / 12)
        if supply["kind"] == "owned":
            kwh_price = supply["price_per_kwh"] * trend(scenario.get("electricity_change_per_year", 0), months)[live]
            add_hardware(ledger, supply, block, live, price_factor, kwh_price, gpu_hours / (HOURS * capacity))
        else:
            add_rent(ledger, supply, block, live, price_factor)
        if supply["kind"] == "committed":
            in_cloud[live] += gpu_hours
        if block["supply"] not in staffed:
            ledger.deducted_at_start[block["order_month"]] += supply.get("setup_cost", 0)
        staffed.setdefault(block["supply"], np.zeros(months, bool))[live] = True
    for name, is_live in staffed.items():
        ledger.running += is_live * supplies[name].get("staff_per_year", 0) / 12
    cloud = supplies[option["overflow"]]
    overflow = left.sum(axis=1)
    node_price = cloud["price_per_node_hour"] * trend(cloud["price_change_per_year"], months)
    ledger.running += overflow / cloud["gpus_per_node"] * node_price
    ledger.running += egress((overflow + in_cloud) * scenario["egress_gb_per_gpu_hour"], cloud["egress_tiers"])
    return ledger.present_cost(scenario)


def simulate(base: Json, values: dict[str, Floats], draws: int) -> Floats:
    """Present costs, as draws by options."""
    scenario = copy.deepcopy(base)
    for workload in scenario["workloads"]:
        if workload["kind"] == "measured":
            workload["series"] = np.resize(np.array(workload["hourly_gpus"], float), (base["horizon_months"], HOURS))
    costs = np.empty((draws, len(scenario["options"])))
    for draw in range(draws):
        for path, drawn in values.items():
            set_input(scenario, path, float(drawn[draw]))
        demand = hourly_demand(scenario)
        costs[draw] = [present_cost(scenario, option, demand) for option in scenario["options"]]
    return costs


def largest_gap(costs: Floats, options: list[Json]) -> float:
    """Between the two sets of figures: relative for costs, and absolute for chances."""
    theirs = np.array([[option[key] for option in options] for key in ("p10", "p50", "p90")])
    chances = np.bincount(costs.argmin(axis=1), minlength=len(options)) / len(costs)
    cost_gap = np.abs(np.percentile(costs, [10, 50, 90], axis=0) / theirs - 1).max()
    return float(max(cost_gap, np.abs(chances - [option["chance_cheapest"] for option in options]).max()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--draws", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    command = [given.program, "risk", str(SCENARIO), "--json", f"--draws={given.draws}", f"--seed={given.seed}"]
    start = time.perf_counter()
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    program_seconds = time.perf_counter() - start

    # The random numbers are made in pure Python, to match bit for bit, so NumPy is not charged for them.
    values = drawn_values(result["inputs"], given.seed, given.draws)
    start = time.perf_counter()
    costs = simulate(json.loads(SCENARIO.read_text()), values, given.draws)
    numpy_seconds = time.perf_counter() - start

    gap = largest_gap(costs, result["options"])
    print(f"waterline risk, the whole command: {program_seconds:.3f} s")
    print(f"NumPy, the sums alone:             {numpy_seconds:.3f} s, {numpy_seconds / program_seconds:.1f} times as long")
    print(f"Largest gap between their figures: {gap:.1e}")
    return 0 if gap < 1e-9 else 1


if __name__ == "__main__":
    sys.exit(main())
