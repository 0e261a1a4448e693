"""The benchmarks print Markdown tables, ready for `docs/contributors/performance.md`."""


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def heading(*cells: str) -> str:
    return f"{row(*cells)}\n{'|---' * len(cells)}|"
