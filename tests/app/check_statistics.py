"""Recomputes a report's statistics with SciPy: check_statistics.py RESULTS.csv ESTIMATES.csv DIFFERENCES.csv"""

import csv
import sys

import numpy as np
from scipy import stats

results, estimates, differences = (list(csv.DictReader(open(path))) for path in sys.argv[1:])


def values(policy, row):
    wanted = (policy, row["scene"], row["start"])
    return np.array([float(r[row["measure"]]) for r in results if (r["policy"], r["scene"], r["start"]) == wanted])


def check(row, **expected):
    for column, value in expected.items():
        np.testing.assert_allclose(float(row[column]), value, rtol=1e-5, atol=1e-12, err_msg=f"{column} of {row}")


def mean_interval(x):
    return stats.ttest_1samp(x, 0).confidence_interval() if x.std() > 0 else (x[0], x[0])


for row in estimates:
    x = values(row["policy"], row)
    if row["measure"] in ("found", "connected"):
        low, high = stats.binomtest(int(x.sum()), len(x)).proportion_ci(method="wilson")
    else:
        low, high = mean_interval(x)
        rank = int(stats.binom.ppf(0.025, len(x), 0.5))
        check(row, median=np.median(x), median_low=np.sort(x)[rank - 1], median_high=np.sort(x)[-rank])
        check(row, p90=np.quantile(x, 0.9))
        below, above = (int(rank) for rank in stats.binom.ppf([0.025, 0.975], len(x), 0.9))
        if above < len(x):
            check(row, p90_low=np.sort(x)[below - 1], p90_high=np.sort(x)[above])
        else:
            assert row["p90_high"] == ""
    check(row, mean=x.mean(), mean_low=low, mean_high=high)

for row in differences:
    d = np.round(values(row["first"], row) - values(row["second"], row), 8)
    low, high = mean_interval(d)
    if row["measure"] in ("found", "connected"):  # Bonett and Price's, which SciPy lacks
        won, lost = (np.sum(d > 0) + 1) / (len(d) + 2), (np.sum(d < 0) + 1) / (len(d) + 2)
        spread = np.sqrt((won + lost - (won - lost) ** 2) / (len(d) + 2))
        low, high = np.clip(stats.norm.interval(0.95, won - lost, spread), -1, 1)
    check(row, mean_difference=d.mean(), low=low, high=high)
    d = d[d != 0]
    if len(d) == 0:
        check(row, p=1)
    elif row["measure"] in ("found", "connected"):
        check(row, p=stats.binomtest(int((d > 0).sum()), len(d)).pvalue)
    elif len(d) > 50 or len(set(abs(d))) == len(d):  # SciPy's exact test allows no ties
        check(row, p=stats.wilcoxon(d, method="approx" if len(d) > 50 else "exact").pvalue)

for measure in {row["measure"] for row in differences}:
    family = sorted((row for row in differences if row["measure"] == measure), key=lambda row: float(row["p"]))
    corrected = np.maximum.accumulate([float(row["p"]) * (len(family) - i) for i, row in enumerate(family)])
    for row, p in zip(family, corrected):
        check(row, p_holm=min(p, 1))

print(len(estimates), len(differences))
