"""Random games of each example, through `playtest` on one core."""

import json
import subprocess
import sys

import resources

SECONDS = 1.5


def playtest(name, games):
    options = ["--games", str(games), "--workers", "1", "--json"]
    return json.loads(
        subprocess.check_output([sys.executable, "-m", "designer_app", "playtest", name, *options])
    )


if __name__ == "__main__":
    print("| Game | Games a second | Moves a second |\n|---|---|---|")
    for name in resources.examples():
        trial = playtest(name, 300)
        report = playtest(name, max(300, round(300 * SECONDS / trial["seconds"])))
        rates = (float(f"{report[field] / report['seconds']:.2g}") for field in ("games", "moves"))
        print("| {} | {:,.0f} | {:,.0f} |".format(name, *rates), flush=True)
