"""The checkout's files, and the installed command."""

import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]


def rows(name: str) -> list[list[str]]:
    lines = (ROOT / "tests" / "vectors" / name).read_text().splitlines()
    return [line.split("\t") for line in lines[1:]]


def run(*args: str, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["ninefold", *args], input=text, capture_output=True, text=True, check=False
    )


def run_json(*args: str) -> dict[str, Any]:
    ran = run(*args, "--json")
    assert (ran.returncode, ran.stderr) == (0, "")
    return json.loads(ran.stdout)
