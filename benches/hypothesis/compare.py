"""How many runs of a wrong program it takes to find and shrink a failure, beside Hypothesis.

Usage: python compare.py PATH_TO_FEWEST

It needs Python 3.11, `pip install hypothesis`, gcc and g++, on Unix. The eight pairs were chosen
before either tool had run on any. Each strategy allows the inputs that its `pair.toml` does, and
is written as Hypothesis advises: a count follows from its list, wherever it can.

Hypothesis is charged only for distinct inputs that the reference answered. `fewest` is charged for
every run, those that confirm a failure too. A search that finds nothing counts with all its runs.
"""

import contextlib
import io
import signal
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from typing import NoReturn

import hypothesis
from hypothesis import HealthCheck, Phase
from hypothesis import strategies as st

PAIRS = Path(__file__).resolve().parents[2] / "tests" / "pairs"
SEEDS = range(5)
REFERENCE_SECONDS = 1
SETTINGS = hypothesis.settings(
    # Named, since Hypothesis picks another profile where it sees a CI server.
    hypothesis.settings.get_profile("default"),
    database=None,
    deadline=None,
    max_examples=1000,
    phases=[phase for phase in Phase if phase is not Phase.explain],
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)

Line = Sequence[int | str]
Lines = list[Line]
# From an input to the tokens of the output, or to None for a crash or a timeout.
Program = Callable[[str], list[str] | None]


@st.composite
def max_subarray(draw: st.DrawFn) -> Lines:
    """Draw an array."""
    numbers = draw(st.lists(st.integers(-1000, 1000), min_size=1, max_size=100_000))
    return [[len(numbers)], numbers]


@st.composite
def meeting_rooms(draw: st.DrawFn) -> Lines:
    """Draw intervals."""
    time = st.integers(0, 2**31 - 1)
    meetings = draw(st.lists(st.tuples(time, time), min_size=1, max_size=100_000))
    return [[len(meetings)], *(sorted(meeting) for meeting in meetings)]


@st.composite
def knapsack(draw: st.DrawFn) -> Lines:
    """Draw a capacity and items."""
    weight = st.integers(1, 100_000)
    capacity = draw(weight)
    items = draw(st.lists(st.tuples(weight, st.integers(0, 1000)), min_size=1, max_size=100))
    return [[len(items), capacity], *items]


@st.composite
def near_palindrome(draw: st.DrawFn) -> Lines:
    """Draw words."""
    word = st.text(ascii_lowercase, min_size=3, max_size=100_000)
    words = draw(st.lists(word, min_size=1, max_size=30))
    return [[len(words)], *([word] for word in words)]


@st.composite
def island_map(draw: st.DrawFn) -> Lines:
    """Draw one grid."""
    width = draw(st.integers(1, 50))
    row = st.lists(st.integers(0, 1), min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=1, max_size=50))
    return [[width, len(rows)], *rows]


@st.composite
def islands(draw: st.DrawFn) -> Lines:
    """Draw grids, and the end marker."""
    maps = draw(st.lists(island_map(), min_size=1))
    return [*(line for lines in maps for line in lines), [0, 0]]


@st.composite
def tree(draw: st.DrawFn, most_vertices: int) -> list[list[int]]:
    """Draw the edges of any labelled tree, in any order and either way round."""
    # An integer for the size would mostly pass the most data that Hypothesis draws for a case.
    picks = draw(st.lists(st.integers(0, most_vertices), min_size=1, max_size=most_vertices - 1))
    labels = draw(st.permutations(range(1, len(picks) + 2)))
    edges = [[labels[pick % child], labels[child]] for child, pick in enumerate(picks, 1)]
    return [draw(st.permutations(edge)) for edge in draw(st.permutations(edges))]


@st.composite
def tree_parents(draw: st.DrawFn) -> Lines:
    """Draw a tree."""
    edges = draw(tree(100_000))
    return [[len(edges) + 1], *edges]


@st.composite
def spanning_tree(draw: st.DrawFn) -> Lines:
    """Draw a connected graph with weights: a tree, and more edges."""
    edges = draw(tree(10_000))
    vertices = len(edges) + 1
    edge = st.lists(st.integers(1, vertices), min_size=2, max_size=2, unique=True)
    edges = draw(st.permutations(edges + draw(st.lists(edge, max_size=100_000 - len(edges)))))
    weight = st.integers(-(10**6), 10**6)
    return [[vertices, len(edges)], *([u, v, draw(weight)] for u, v in edges)]


@st.composite
def distinct_window(draw: st.DrawFn) -> Lines:
    """Draw several arrays. Hypothesis draws too little to pass the limit on their sum."""
    array = st.lists(st.integers(1, 10**9), min_size=1, max_size=200_000)
    arrays = draw(st.lists(array, min_size=1, max_size=10_000))
    return [[len(arrays)], *(line for array in arrays for line in ([len(array)], array))]


STRATEGIES = {
    "max-subarray": max_subarray(),
    "meeting-rooms": meeting_rooms(),
    "knapsack": knapsack(),
    "near-palindrome": near_palindrome(),
    "islands": islands(),
    "tree-parents": tree_parents(),
    "spanning-tree": spanning_tree(),
    "distinct-window": distinct_window(),
}


@dataclass(frozen=True)
class Search:
    """What one tool came to, on one pair with one seed."""

    runs: int
    """To find and shrink."""
    runs_at_exit: int
    values: int | None
    """In the shrunk case, or None if nothing was found."""


@dataclass(frozen=True)
class Comparison:
    """Both tools on one pair, with a search for each seed."""

    ours: list[Search]
    theirs: list[Search]


class WrongAnswerError(Exception):
    """The two programs differ."""


def count_values(text: str) -> int:
    """Count a number as one value, and a word as its characters."""
    return sum(1 if token.lstrip("-").isdigit() else len(token) for token in text.split())


def time_out(*_: object) -> NoReturn:
    """End a program that runs in this process."""
    raise TimeoutError


def interpreted(source: Path, seconds: float) -> Program:
    """Load a Python program, to run in this process. With 0 seconds it has no limit."""
    code = compile(source.read_text(), source, "exec")
    signal.signal(signal.SIGALRM, time_out)

    def run(text: str) -> list[str] | None:
        output = io.StringIO()
        sys.stdin = io.StringIO(text)
        with contextlib.suppress(Exception), contextlib.redirect_stdout(output):
            signal.setitimer(signal.ITIMER_REAL, seconds)
            try:
                exec(code, {"__name__": "__main__"})
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
            return output.getvalue().split()
        return None

    return run


def compiled(source: Path, seconds: float, scratch: Path) -> Program:
    """Build a C or C++ program."""
    binary = scratch / source.parent.name
    compiler = "gcc" if source.suffix == ".c" else "g++"
    subprocess.run([compiler, "-O2", "-w", source, "-o", binary], check=True)

    def run(text: str) -> list[str] | None:
        with contextlib.suppress(subprocess.SubprocessError):
            return subprocess.check_output([binary], input=text, text=True, timeout=seconds).split()
        return None

    return run


def reference_of(name: str) -> Path:
    """Find a pair's reference, whatever its language."""
    return next((PAIRS / name).glob("reference.*"))


def search_with_hypothesis(name: str, seed: int, reference: Program) -> Search:
    """Let Hypothesis find and shrink a failure."""
    wrong = interpreted(PAIRS / name / "wrong.py", 0)
    # Whether the wrong program passed each input, or None where the reference gave no answer.
    passed: dict[str, bool | None] = {}

    @hypothesis.seed(seed)
    @SETTINGS
    @hypothesis.given(STRATEGIES[name])
    def agrees(lines: Lines) -> None:
        text = "".join(" ".join(map(str, line)) + "\n" for line in lines)
        if text not in passed:
            answer = reference(text)
            passed[text] = None if answer is None else wrong(text) == answer
        hypothesis.assume(passed[text] is not None)
        if not passed[text]:
            raise WrongAnswerError(text)

    values = None
    try:
        agrees()
    except WrongAnswerError as error:
        values = count_values(error.args[0])
    runs = sum(result is not None for result in passed.values())
    return Search(runs, runs, values)


def search_with_fewest(name: str, seed: int, fewest: str, scratch: Path) -> Search:
    """Let `fewest stress` do so, on a copy of the program that logs a byte for each run."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    log, copy, saved = folder / "runs", folder / "wrong.py", folder / "saved"
    log.touch()
    logs_a_run = f"with open({str(log)!r}, 'ab') as _log: _log.write(b'.')\n"
    copy.write_text(logs_a_run + (PAIRS / name / "wrong.py").read_text())
    label = tomllib.loads((PAIRS / name / "pair.toml").read_text())
    command: list[str | Path] = [fewest, "stress", copy, "--against", reference_of(name)]
    command += ["--input", label["input"], "--where", label["where"], "--save", saved]
    command += ["--jobs", "1", "--seed", str(seed), "--budget", "600"]
    command += ["--no-sandbox"]  # A confined program could not write its log.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        report = process.stdout or io.BytesIO()
        report.readline()
        runs = log.stat().st_size
        report.read()
    case = next(saved.glob("*.in"), None)
    if process.returncode != (1 if case else 0) or runs == 0:
        sys.exit(f"{name}, seed {seed}: exit code {process.returncode} after {runs} logged runs")
    return Search(runs, log.stat().st_size, count_values(case.read_text()) if case else None)


def load_reference(name: str, scratch: Path) -> Program:
    """Make a pair's reference ready to run."""
    source = reference_of(name)
    if source.suffix == ".py":
        return interpreted(source, REFERENCE_SECONDS)
    return compiled(source, REFERENCE_SECONDS, scratch)


def summary(searches: list[Search]) -> list[object]:
    """Give how many searches found a failure, their median values, and the median runs of all."""
    values = [search.values for search in searches if search.values is not None]
    found = f"{len(values)}/{len(searches)}"
    return [found, median(values) if values else "-", median(search.runs for search in searches)]


def print_row(cells: Iterable[object]) -> None:
    """Print a row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_ratio(title: str, results: list[Comparison]) -> None:
    """Print the ratio of the totals of the medians."""
    theirs = sum(median(search.runs for search in it.theirs) for it in results)
    ours = sum(median(search.runs for search in it.ours) for it in results)
    at_exit = sum(median(search.runs_at_exit for search in it.ours) for it in results)
    print(
        f"{title}: {ours / theirs:.2f} of the runs to find and shrink ({ours} against {theirs}),"
        f" and {at_exit / theirs:.2f} at exit ({at_exit})"
    )


def main(fewest: str, scratch: Path) -> None:
    """Print the medians for each pair, and the ratio of their totals."""
    print(f"Hypothesis {hypothesis.__version__}; medians over {len(SEEDS)} seeds\n")
    heads = ["Pair", "Smallest", "Hypothesis: found", "values", "runs"]
    heads += ["fewest: found", "values", "runs", "runs at exit"]
    print_row(heads)
    print_row("---" for _ in heads)
    results = []
    for name in STRATEGIES:
        ours = [search_with_fewest(name, seed, fewest, scratch) for seed in SEEDS]
        reference = load_reference(name, scratch)
        theirs = [search_with_hypothesis(name, seed, reference) for seed in SEEDS]
        smallest = tomllib.loads((PAIRS / name / "pair.toml").read_text())["smallest"]
        at_exit = median(search.runs_at_exit for search in ours)
        print_row([name, smallest, *summary(theirs), *summary(ours), at_exit])
        results.append(Comparison(ours, theirs))
    print()
    print_ratio("all pairs", results)
    # A search that finds nothing costs whatever its limit is, which says little of the tool.
    found = [it for it in results if all(search.values for search in it.ours + it.theirs)]
    if found:
        print_ratio(f"the {len(found)} that both always found", found)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [path]:
            with tempfile.TemporaryDirectory() as temporary:
                main(path, Path(temporary))
        case _:
            sys.exit("usage: python compare.py PATH_TO_FEWEST")
