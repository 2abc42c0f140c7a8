"""Reads the text of a picture with RapidOCR's models: Chinese and English, either way up.

Lines are read largest first while the budget lasts, and returned in reading order. A column is
read as a line turned on its side, whether its characters stand upright or lie with it.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from filters.attachments.budget import Budget
from filters.attachments.line_finder import MODELS, Corners, LineFinder, Rgb, model_input
from filters.networks.inference import Network

LINE_HEIGHT = 48  # what the model takes
# The model's cost is by the column, and it reads narrowed type about as well as wide.
CHINESE_SQUEEZE, LATIN_SQUEEZE = 0.55, 0.8
MIN_COLUMNS, MAX_COLUMNS = 32, 3200
LINE_WORK, COLUMN_WORK = 2.5, 0.105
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


@dataclass
class _Run:
    """What has been learned of the lines that lie one way: as rows, or as columns."""

    upside_down: bool = False
    vain_turns: int = 0
    squeeze: float = LATIN_SQUEEZE


class Ocr:
    def __init__(self) -> None:
        self._finder = LineFinder()
        self._network = Network(MODELS / "PP-OCRv6_rec_small.onnx")
        # Class 0 is the blank of CTC, and the last is the space.
        self._alphabet = ["", *self._network.metadata("character").splitlines(), " "]

    def read(self, picture: Rgb, budget: Budget) -> list[str]:
        runs = {False: _Run(), True: _Run()}
        found = []
        boxes = self._finder.find(picture, budget)
        for box in sorted(boxes, key=_prominence, reverse=True):
            line = self._read_either_way(picture, box, runs[_is_column(box)], budget)
            if line.confidence >= MIN_CONFIDENCE:
                found.append((box, line.text))
        found.sort(key=lambda item: _place(item[0], runs[_is_column(item[0])]))
        return [text for _, text in found]

    def _read_either_way(self, picture: Rgb, box: Corners, run: _Run, budget: Budget) -> _Line:
        """Try the other way up when unsure. This errs less than RapidOCR's angle classifier."""
        thickness, length = sorted(_sides(box))
        columns = round(LINE_HEIGHT * length / thickness * run.squeeze)
        columns = min(MAX_COLUMNS, max(MIN_COLUMNS, columns))
        work = LINE_WORK + columns * COLUMN_WORK + thickness * length / 1e6 * CUT_MEGAPIXEL_WORK
        if not budget.take(work):
            return _Line()
        strip = _strip(picture, box, columns)
        line = self._recognise(strip, run.upside_down)
        unsure = line.confidence < SURE_CONFIDENCE or len(line.text) < length / thickness / 2
        telling = length / thickness >= MIN_TURNED_LENGTH
        if unsure and telling and run.vain_turns < MAX_VAIN_TURNS and budget.take(work):
            turned = self._recognise(strip, not run.upside_down)
            if turned.sure_characters > line.sure_characters + 1:
                line, run.upside_down = turned, not run.upside_down
            else:
                run.vain_turns += 1
        chinese = sum(not c.isascii() for c in line.text) > len(line.text) / 3
        run.squeeze = CHINESE_SQUEEZE if chinese else LATIN_SQUEEZE
        return line

    def _recognise(self, strip: Rgb, upside_down: bool) -> _Line:
        chances = self._network(model_input(strip[::-1, ::-1] if upside_down else strip))[0]
        best = chances.argmax(axis=1)
        steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        if not len(steps):
            return _Line()
        text = "".join(self._alphabet[index] for index in best[steps])
        return _Line(text.strip(), float(chances[steps, best[steps]].mean()))


def _strip(picture: Rgb, box: Corners, columns: int) -> Rgb:
    """Cut out a line, level and of the model's height. A column's top goes to the left."""
    if _is_column(box):
        box = np.roll(box, -1, axis=0)
    width, height = (max(1, round(side)) for side in _sides(box))
    level = np.array([(0, 0), (width, 0), (width, height)], np.float32)
    turn = cv2.getAffineTransform(box[:3], level)
    line = cv2.warpAffine(
        picture, turn, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    method = cv2.INTER_AREA if height > LINE_HEIGHT else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(line, (columns, LINE_HEIGHT), interpolation=method), np.uint8)


def _sides(box: Corners) -> tuple[float, float]:
    return float(np.linalg.norm(box[1] - box[0])), float(np.linalg.norm(box[3] - box[0]))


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
