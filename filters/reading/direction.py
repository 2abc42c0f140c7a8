"""Text that a right-to-left override turns round, put in the order in which it is read.

This follows the explicit levels and rule L2 of the Unicode Bidirectional Algorithm (UAX 9). Only
lines with an override change, and they lose their direction controls. Hebrew and Arabic words are
read from the right, so their letters keep their order. Controls nested over 125 deep are ignored,
as the algorithm has it.
"""

import re

_MAX_LEVEL = 125
_RLO, _POP, _POP_ISOLATE = "\u202e", "\u202c", "\u2069"
_ISOLATES = ("\u2066", "\u2067", "\u2068")
_RIGHT_TO_LEFT = "\u202b\u202e\u2067"
_CONTROL = re.compile("([\u202a-\u202e\u2066-\u2069])")
_RTL_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RTL_WORDS = re.compile(f"[{_RTL_LETTERS}]++(?> ++[{_RTL_LETTERS}]++)*+")
_MIRRORED = str.maketrans("()<>[]{}«»（）《》【】「」", ")(><][}{»«）（》《】【」「")


def in_shown_order(text: str) -> str:
    if _RLO not in text:
        return text
    return "\n".join(_reordered(line) if _RLO in line else line for line in text.split("\n"))


def _reordered(line: str) -> str:
    """Turn the text of each level round once for each level from it down to the first."""
    open_runs: list[list[str]] = [[]]  # the index is the level
    for level, text in [*_runs(line), (0, "")]:
        while len(open_runs) > level + 1:
            turned = "".join(open_runs.pop())[::-1]
            open_runs[-1].append(turned)
        open_runs += [[] for _ in range(level + 1 - len(open_runs))]
        open_runs[-1].append(text)
    return "".join(open_runs[0])


def _runs(line: str) -> list[tuple[int, str]]:
    """The pieces between the controls, each with its level. An odd level runs right to left."""
    runs = []
    stack = [(0, "")]  # each open control, after the level that it set
    for piece in filter(None, _CONTROL.split(line)):
        level, control = stack[-1]
        if piece == _POP:
            if control and control not in _ISOLATES:
                stack.pop()
        elif piece == _POP_ISOLATE:
            isolates = [at for at, (_, opener) in enumerate(stack) if opener in _ISOLATES]
            del stack[max(isolates, default=len(stack)) :]
        elif _CONTROL.match(piece):
            is_odd = level % 2 == 1
            level += 2 if is_odd == (piece in _RIGHT_TO_LEFT) else 1
            if level <= _MAX_LEVEL:
                stack.append((level, piece))
        elif control == _RLO:
            mirrored = piece.translate(_MIRRORED)
            runs.append((level, _RTL_WORDS.sub(lambda words: words[0][::-1], mirrored)))
        else:  # without an override, English and Chinese run left to right at any level
            runs.append((level + level % 2, piece))
    return runs
