"""A line plot of percentages, as SVG."""

import math
from collections.abc import Iterator, Mapping, Sequence

Point = tuple[float, float, str]  # the label may be empty

WIDTH, HEIGHT, MARGIN = 640, 400, 60
TICK = 5  # per cent
STYLES = (("#0b4f9e", "none"), ("#9a3400", "8 5"))  # colour and dashes


def line_plot(lines: Mapping[str, Sequence[Point]], across: str, up: str) -> str:
    body = "\n".join(_marks(lines, across, up))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'font-family="sans-serif" font-size="15" text-anchor="middle">\n{body}\n</svg>\n'
    )


def _marks(lines: Mapping[str, Sequence[Point]], across: str, up: str) -> Iterator[str]:
    points = [point for line in lines.values() for point in line]
    widest, tallest = (TICK * math.floor(max(p[at] for p in points) / TICK + 1) for at in (0, 1))

    def x(value: float) -> int:
        return round(MARGIN + (WIDTH - 1.5 * MARGIN) * value / widest)

    def y(value: float) -> int:
        return round(HEIGHT - MARGIN - (HEIGHT - 1.5 * MARGIN) * value / tallest)

    yield f"<title>{up} against {across}</title>"
    yield '<rect width="100%" height="100%" fill="white"/>'
    for value in range(0, widest + 1, TICK):
        yield f'<path d="M{x(value)} {y(0)}V{y(tallest)}" stroke="#ddd"/>'
        yield f'<text x="{x(value)}" y="{y(0) + 20}">{value}</text>'
    for value in range(0, tallest + 1, TICK):
        yield f'<path d="M{x(0)} {y(value)}H{x(widest)}" stroke="#ddd"/>'
        yield f'<text x="{x(0) - 16}" y="{y(value) + 5}">{value}</text>'
    yield f'<text x="{x(widest / 2)}" y="{HEIGHT - 14}">{across}</text>'
    yield f'<text transform="translate(20 {y(tallest / 2)}) rotate(-90)">{up}</text>'
    for row, (name, line) in enumerate(lines.items()):
        colour, dashes = STYLES[row]
        pen = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        yield f'<polyline points="{" ".join(f"{x(a)},{y(b)}" for a, b, _ in line)}" {pen}/>'
        yield f'<path d="M{WIDTH - 160} {50 + 24 * row}h40" {pen}/>'
        yield f'<text x="{WIDTH - 85}" y="{55 + 24 * row}">{name}</text>'
        for a, b, label in (point for point in line if point[2]):
            yield f'<circle cx="{x(a)}" cy="{y(b)}" r="5" fill="{colour}"/>'
            yield f'<text x="{x(a) + 10}" y="{y(b) - 9}" fill="{colour}">{label}</text>'
