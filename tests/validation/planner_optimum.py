#!/usr/bin/env python3
"""Checks the planner against the proven optimum of a mixed-integer programme, on seeded random scenarios.

Usage: planner_optimum.py PROGRAM [--scenarios N] [--first-seed S]

The programme has its own copy of the cost model's fixed part. Needs NumPy and SciPy 1.9 or later.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import lil_matrix

Json = dict[str, Any]
Terms = dict[tuple[object, ...], float]

HOURS = 730
GPUS_PER_NODE = 8
ALLOWED_GAP = 0.005


def random_scenario(seed: int) -> Json:
    random = Random(seed)
    size = random.choice([10, 30, 100, 400])
    on_demand = random.uniform(25, 60)

    def site(most_lead: int) -> Json:
        return {
            "gpus_per_node": GPUS_PER_NODE,
            "speed": random.choice([1, 1, 1.3]),
            "lead_months": random.randint(0, most_lead),
            "availability": random.uniform(0.95, 1),
            "setup_cost": random.choice([0, 50_000, 400_000]),
            "staff_per_year": random.choice([0, 150_000, 450_000]),
            "price_change_per_year": random.uniform(-0.2, 0.05),
        }

    def committed(months: int, share: float) -> Json:
        return {"kind": "committed", "cloud": "cloud", "term_months": months, "price_per_node_hour": on_demand * share}

    hours = [round(size * random.lognormvariate(0, 0.5), 1) for _ in range(24)]
    return {
        "version": 1,
        "defaults": "none",
        "horizon_months": random.choice([36, 48, 60]),
        "discount_rate": random.uniform(0, 0.15),
        "tax_rate": random.choice([0, 0.21, 0.3]),
        "workloads": [{"kind": "measured", "hourly_gpus": hours, "growth_per_year": random.uniform(-0.2, 0.5)}],
        "supplies": {
            "cloud": {
                "kind": "cloud",
                "gpus_per_node": GPUS_PER_NODE,
                "price_per_node_hour": on_demand,
                "price_change_per_year": random.uniform(-0.25, 0.1),
            },
            "one-year": committed(12, random.uniform(0.6, 0.85)),
            "three-years": committed(36, random.uniform(0.4, 0.7)),
            "dedicated": {
                "kind": "dedicated",
                "price_per_node_month": on_demand * HOURS * random.uniform(0.35, 0.7),
                "term_months": random.choice([12, 24, 36]),
                **site(2),
            },
            "owned": {
                "kind": "owned",
                "price_per_node": random.uniform(220_000, 450_000),
                "life_months": random.choice([36, 48, 60]),
                "residual_share": random.uniform(0, 0.2),
                "idle_kw": 2,
                "max_kw": 10,
                "price_per_kwh": random.uniform(0.08, 0.25),
                "space_per_kw_month": random.uniform(100, 300),
                **site(6),
            },
        },
        "options": [{"id": "mix", "plan_from": ["one-year", "three-years", "dedicated", "owned"], "overflow": "cloud"}],
    }


class Programme:
    """Variables are named by tuples, and are at least zero."""

    def __init__(self) -> None:
        self.costs: Terms = defaultdict(float)
        self.whole_up_to: Terms = {}
        self.rows: list[tuple[Terms, float]] = []

    def at_least(self, terms: Terms, bound: float) -> None:
        self.rows.append((terms, bound))

    def least_cost(self) -> float:
        index = {name: column for column, name in enumerate(self.costs)}
        matrix = lil_matrix((len(self.rows), len(index)))
        for row, (terms, _) in enumerate(self.rows):
            for name, factor in terms.items():
                matrix[row, index[name]] = factor
        result = milp(
            list(self.costs.values()),
            constraints=LinearConstraint(matrix.tocsr(), [bound for _, bound in self.rows], np.inf),
            integrality=[name in self.whole_up_to for name in index],
            bounds=Bounds(0, [self.whole_up_to.get(name, np.inf) for name in index]),
            # With presolve, SciPy 1.10 now and then returns a dearer plan as the optimum.
            options={"mip_rel_gap": 1e-6, "presolve": False},
        )
        if not result.success:
            raise RuntimeError(result.message)
        return float(result.fun)


def trend(rate: float, month: int) -> float:
    return float((1 + rate) ** (month / 12))


def node_cost(scenario: Json, supply: Json, order: int, live: range, weights: NDArray[np.float64]) -> float:
    """`weights` are the discount factors at the start of each month."""
    tax = scenario["tax_rate"]
    ends = weights[live.start + 1 : live.stop + 1]
    factor = trend(scenario["supplies"].get(supply.get("cloud"), supply)["price_change_per_year"], order)
    if supply["kind"] != "owned":
        rent = supply.get("price_per_node_month") or supply["price_per_node_hour"] * HOURS
        return float(rent * factor * (1 - tax) * ends.sum())
    capital = supply["price_per_node"] * factor
    running = HOURS * supply["idle_kw"] * supply["price_per_kwh"] + supply["max_kw"] * supply["space_per_kw_month"]
    left = 1 - len(live) / supply["life_months"]
    resale = capital * (supply["residual_share"] + (1 - supply["residual_share"]) * left**2)
    monthly = running * (1 - tax) - tax * capital / supply["life_months"]
    return float(capital * weights[order] + monthly * ends.sum() - (resale - tax * (resale - capital * left)) * ends[-1])


def optimum(scenario: Json, planned: list[Json]) -> float:
    """Over yearly orders, and the dates of the `planned` ones, which may follow the end of a block."""
    months, kept = scenario["horizon_months"], 1 - scenario["tax_rate"]
    supplies, workload = scenario["supplies"], scenario["workloads"][0]
    weights = np.array([1 / trend(scenario["discount_rate"], month) for month in range(months + 1)])
    growth = np.array([trend(workload["growth_per_year"], month) for month in range(months)])
    demand = np.resize(workload["hourly_gpus"], (months, HOURS)) * growth[:, None]
    most_nodes = np.ceil(demand.max() / (GPUS_PER_NODE * 0.95))
    programme = Programme()
    rented: list[Terms] = [{} for _ in range(months)]
    owned: list[Terms] = [{} for _ in range(months)]

    def gpus_of(supply: Json) -> float:
        return float(GPUS_PER_NODE * supply.get("speed", 1) * supply.get("availability", 1))

    for name in scenario["options"][0]["plan_from"]:
        supply = supplies[name]
        lead = supply.get("lead_months", 0)
        dates = {*range(0, months - lead, 12), *(order["order_month"] for order in planned if order["supply"] == name)}
        for order in sorted(dates):
            live = range(order + lead, min(order + lead + supply.get("life_months", supply.get("term_months")), months))
            nodes, placed = ("nodes", name, order), ("placed", name, order)
            programme.costs[nodes] = node_cost(scenario, supply, order, live, weights)
            programme.costs[placed] = 0
            programme.costs["set-up", name, order] = supply.get("setup_cost", 0) * kept * weights[order]
            programme.whole_up_to |= {nodes: most_nodes, placed: 1}
            programme.at_least({placed: most_nodes, nodes: -1}, 0)
            programme.at_least({("set-up", name, early): 1 for early in dates if early <= order} | {placed: -1}, 0)
            for month in live:
                programme.costs["staff", name, month] = supply.get("staff_per_year", 0) / 12 * kept * weights[month + 1]
                programme.at_least({("staff", name, month): 1, placed: -1}, 0)
                (owned if supply["kind"] == "owned" else rented)[month][nodes] = gpus_of(supply)

    # What rented blocks leave costs energy; what all blocks leave costs the cloud's price instead.
    cloud, server = supplies["cloud"], supplies["owned"]
    energy = (server["max_kw"] - server["idle_kw"]) * server["price_per_kwh"] / gpus_of(server)
    for month in range(months):
        price = cloud["price_per_node_hour"] * trend(cloud["price_change_per_year"], month) / GPUS_PER_NODE
        for kind, rate, capacity in (("rented", energy, rented[month]), ("all", price - energy, rented[month] | owned[month])):
            programme.costs["left", kind, month] = rate * kept * weights[month + 1]
            for level in np.unique(demand[month]):
                above = demand[month][demand[month] >= level]
                served = {nodes: gpus * len(above) for nodes, gpus in capacity.items()}
                programme.at_least({("left", kind, month): 1} | served, above.sum())
    return programme.least_cost()


def planned_option(program: str, scenario: Json) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenario.json")
        path.write_text(json.dumps(scenario))
        output = subprocess.run([program, "evaluate", path, "--json"], check=True, stdout=subprocess.PIPE).stdout
    return dict(json.loads(output)["options"][0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--scenarios", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    gaps = []
    for seed in range(given.first_seed, given.first_seed + given.scenarios):
        scenario = random_scenario(seed)
        option = planned_option(given.program, scenario)
        gaps.append(option["present_cost"] / optimum(scenario, option["blocks"]) - 1)
        if abs(gaps[-1]) > 1e-5:
            print(f"Seed {seed}: {gaps[-1]:+.4%}", flush=True)
    print(f"{sum(abs(gap) <= 1e-5 for gap in gaps)} of {len(gaps)} plans are optimal. The largest gap is {max(gaps):.4%}.")
    # A plan under the optimum would mean that the two cost models differ.
    return 0 if -1e-5 <= min(gaps) and max(gaps) <= ALLOWED_GAP else 1


if __name__ == "__main__":
    sys.exit(main())
