"""Reads the text of a picture with PP-OCRv6's networks: Chinese and English, either way up.

Lines are read largest first while the budget lasts, and returned in reading order. A column is
read as a line turned on its side, whether its characters stand upright or lie with it.
"""

import math
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from filters.attachments.budget import Budget
from filters.attachments.line_finder import Corners, LineFinder, Rgb, model_input
from filters.networks.inference import Network

NETWORK = Path(__file__).parents[1] / "networks/ocr/recognition.onnx"  # see training.ocr_network
LINE_HEIGHT = 32  # what the network takes
MARGIN = 0.11  # of a box's thickness, cut from each side so that the type fills more of that height
# The network's cost is by the column. A pitch is the columns given to each square of a line, that
# is, to a stretch as long as the line is thick. With too few, letters are dropped.
CHINESE_PITCH, LATIN_PITCH = 26, 38
WIDE_CHINESE_PITCH, WIDE_LATIN_PITCH = 34, 48
NARROW_LATIN_PITCH = 30
LETTER_COLUMNS, CRAMPED_LETTER_COLUMNS = 14, 12  # the network writes at most one letter in 8
MIN_SAMPLE_LETTERS = 10
MIN_WIDENING = 1.1  # a second reading is not worth less
MIN_COLUMNS, MAX_COLUMNS = 32, 3200
LINE_WORK, COLUMN_WORK = 1.2, 0.05
BUDGET_SHARE = 0.6  # enough for about 1,000 letters, which is plenty to judge a picture by
CUT_MEGAPIXEL_WORK = 40
MIN_CONFIDENCE = 0.6
SURE_CONFIDENCE = 0.85
MAX_VAIN_TURNS = 2
MIN_TURNED_LENGTH = 3  # thicknesses; a short line such as "60" reads well either way up
_COLUMN_RATIO = 1.5  # of height to width, from which a box is a column


@dataclass(frozen=True)
class _Line:
    text: str = ""
    confidence: float = 0.0

    @property
    def sure_characters(self) -> float:
        return len(self.text) * self.confidence**4

    @property
    def is_chinese(self) -> bool:
        return sum(not c.isascii() for c in self.text) > len(self.text) / 3


@dataclass
class _Run:
    """What has been learned of the lines that lie one way: as rows, or as columns."""

    upside_down: bool = False
    vain_turns: int = 0
    pitch: int = LATIN_PITCH


class Ocr:
    def __init__(self) -> None:
        self._finder = LineFinder()
        self._network = Network(NETWORK)
        # Class 0 is the blank of CTC, and the last is the space.
        self._alphabet = ["", *self._network.metadata("character").splitlines(), " "]

    def read(self, picture: Rgb, budget: Budget) -> list[str]:
        runs = {False: _Run(), True: _Run()}
        found = []
        boxes = self._finder.find(picture, budget)
        with budget.part(BUDGET_SHARE) as part:
            for box in sorted(boxes, key=_prominence, reverse=True):
                line = self._read_line(picture, box, runs[_is_column(box)], part)
                if line.confidence >= MIN_CONFIDENCE:
                    found.append((box, line.text))
        found.sort(key=lambda item: _place(item[0], runs[_is_column(item[0])]))
        return [text for _, text in found]

    def _read_line(self, picture: Rgb, box: Corners, run: _Run, budget: Budget) -> _Line:
        """Read it narrowed. If unsure, try the other way up, and then at a greater width.

        Turning errs less than RapidOCR's angle classifier.
        """
        thickness, length = sorted(_sides(box))
        squares = length / thickness
        cutting = thickness * length / 1e6 * CUT_MEGAPIXEL_WORK
        if not budget.take(cutting + _work(squares, run.pitch)):
            return _Line()
        cut = _cut_out(picture, box)
        line = self._recognise(cut, squares, run.pitch, run.upside_down)
        unsure = line.confidence < SURE_CONFIDENCE or len(line.text) < squares / 2
        may_turn = squares >= MIN_TURNED_LENGTH and run.vain_turns < MAX_VAIN_TURNS
        if unsure and may_turn and budget.take(_work(squares, run.pitch)):
            turned = self._recognise(cut, squares, run.pitch, not run.upside_down)
            if turned.sure_characters > line.sure_characters + 1:
                line, run.upside_down = turned, not run.upside_down
            else:
                run.vain_turns += 1
        wide = WIDE_CHINESE_PITCH if line.is_chinese else WIDE_LATIN_PITCH
        cramped = _columns(squares, run.pitch) < CRAMPED_LETTER_COLUMNS * len(line.text)
        doubtful = cramped or line.confidence < SURE_CONFIDENCE
        wider = _columns(squares, wide) > MIN_WIDENING * _columns(squares, run.pitch)
        if line.text and doubtful and wider and budget.take(_work(squares, wide)):
            again = self._recognise(cut, squares, wide, run.upside_down)
            line = max(line, again, key=lambda one: one.sure_characters)
        run.pitch = _next_pitch(line, squares)
        return line

    def _recognise(self, cut: Rgb, squares: float, pitch: int, upside_down: bool) -> _Line:
        method = cv2.INTER_AREA if len(cut) > LINE_HEIGHT else cv2.INTER_LINEAR
        size = _columns(squares, pitch), LINE_HEIGHT
        strip = np.asarray(cv2.resize(cut, size, interpolation=method), np.uint8)
        chances = self._network(model_input(strip[::-1, ::-1] if upside_down else strip))[0]
        best = chances.argmax(axis=1)
        steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        if not len(steps):
            return _Line()
        text = "".join(self._alphabet[index] for index in best[steps])
        return _Line(text.strip(), float(chances[steps, best[steps]].mean()))


def _next_pitch(line: _Line, squares: float) -> int:
    """The next line is likely to be in the same type as this one."""
    if line.is_chinese:
        return CHINESE_PITCH
    if len(line.text) < MIN_SAMPLE_LETTERS or line.confidence < SURE_CONFIDENCE:
        return LATIN_PITCH
    fitting = round(LETTER_COLUMNS * len(line.text) / squares)
    return min(WIDE_LATIN_PITCH, max(NARROW_LATIN_PITCH, fitting))


def _columns(squares: float, pitch: int) -> int:
    return min(MAX_COLUMNS, max(MIN_COLUMNS, round(squares * pitch)))


def _work(squares: float, pitch: int) -> float:
    return LINE_WORK + _columns(squares, pitch) * COLUMN_WORK


def _cut_out(picture: Rgb, box: Corners) -> Rgb:
    """A line, made level. A column's top goes to the left."""
    if _is_column(box):
        box = np.roll(box, -1, axis=0)
    width, height = (max(1, round(side)) for side in _sides(box))
    level = np.array([(0, 0), (width, 0), (width, height)], np.float32)
    turn = cv2.getAffineTransform(box[:3], level)
    line = cv2.warpAffine(
        picture, turn, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    margin = round(height * MARGIN)
    return np.asarray(line[margin : height - margin], np.uint8)


def _sides(box: Corners) -> tuple[float, float]:
    top_left, top_right, _, bottom_left = box.tolist()
    return math.dist(top_left, top_right), math.dist(top_left, bottom_left)


def _is_column(box: Corners) -> bool:
    width, height = _sides(box)
    return height >= _COLUMN_RATIO * width


def _prominence(box: Corners) -> tuple[float, float]:
    """Headlines first; among lines of about one size, the longest."""
    thickness, length = sorted(_sides(box))
    return round(np.log2(thickness)), length


def _place(box: Corners, run: _Run) -> tuple[bool, float]:
    """Rows run down the page. Columns run leftward, as do the lines of a page turned clockwise."""
    x, y = box.mean(axis=0)
    column = _is_column(box)
    # Of two boxes on one row, the left one comes first even if it sits a little lower.
    along = -x + y / 50 if column else y + x / 50
    return column, float(-along if run.upside_down else along)
