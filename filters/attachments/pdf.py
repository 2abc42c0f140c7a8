"""Takes the text of a PDF's first pages, and pictures of them, with PDFium.

A page is a program, and its cost cannot be counted before it runs. So PDFium runs in a child
process, which the kernel ends at a limit of CPU time or memory; the pages read by then stand.
"""

import base64
import json
import subprocess
import sys
from pathlib import Path

from filters.attachments.budget import Budget
from filters.attachments.content import (
    DAMAGED,
    OVER_BUDGET,
    TOO_LARGE,
    DocumentContent,
    InnerPicture,
)

START_WORK = 110
PDF_WORK = 500
MIN_PDF_WORK = 60
RENDERING_WORK = 100  # a page; the time really used would differ from run to run
_CHILD = Path(__file__).with_name("pdf_child.py")


def read_pdf(data: bytes, budget: Budget) -> DocumentContent:
    if not budget.take(START_WORK + MIN_PDF_WORK):
        return DocumentContent(fault=OVER_BUDGET)
    milliseconds = MIN_PDF_WORK + budget.take_up_to(PDF_WORK - MIN_PDF_WORK, share=1)
    # -P keeps the script's own folder, with our `docx` and `cache`, out of the import path.
    command = [sys.executable, "-P", str(_CHILD), str(milliseconds / 1000)]
    child = subprocess.run(
        command, input=data, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, check=False
    )
    whole_lines = child.stdout.split(b"\n")[:-1]
    records = [json.loads(line) for line in whole_lines]
    text = "\n".join(record["text"] for record in records if record.get("text"))
    pictures = tuple(
        InnerPicture(base64.b64decode(record["picture"]), record["needs_ocr"])
        for record in records
        if "picture" in record
    )
    if not child.returncode:
        budget.refund(max(0, milliseconds - RENDERING_WORK * len(pictures)))
    fault = TOO_LARGE if child.returncode < 0 else DAMAGED if child.returncode else ""
    return DocumentContent(text, pictures, fault)
