"""All the papers end to end, with a blank page after any that would leave the next one on its back."""

import io
from math import ceil
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

# A file is built in memory, and this many papers take about 300 MB of it.
PAPERS_IN_A_FILE = 1000


class PrinterFile:
    """It is only for printing, so it leaves out the papers' tags, which would take five times the memory."""

    def __init__(self, folder: Path, papers: int) -> None:
        self.folder, self.papers, self.added = folder, papers, 0
        self.pdf = pikepdf.new()

    def add(self, pdf: bytes) -> None:
        with pikepdf.open(io.BytesIO(pdf)) as paper:
            pages = [self.pdf.copy_foreign(page.obj) for page in paper.pages]
        if len(pages) % 2:
            blank = Dictionary(Type=Name.Page, MediaBox=list(pages[0].MediaBox.as_list()), Resources=Dictionary())
            pages.append(self.pdf.make_indirect(blank))
        # `Pdf.pages.append` would take time in proportion to the pages already there.
        tree = self.pdf.Root.Pages
        for page in pages:
            page.Parent = tree
            tree.Kids.append(page)
        tree.Count = len(tree.Kids)
        self.added += 1
        if self.added == self.papers or self.added % PAPERS_IN_A_FILE == 0:
            self._save()

    def _save(self) -> None:
        number = f"-{ceil(self.added / PAPERS_IN_A_FILE)}" if self.papers > PAPERS_IN_A_FILE else ""
        path = self.folder / f"all-for-the-printer{number}.pdf"
        self.pdf.Root.ViewerPreferences = Dictionary(Duplex=Name.DuplexFlipLongEdge)
        self.pdf.save(path, stream_decode_level=pikepdf.StreamDecodeLevel.none, deterministic_id=True)
        self.pdf.close()
        self.pdf = pikepdf.new()
