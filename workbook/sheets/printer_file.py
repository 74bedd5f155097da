"""All the papers end to end, with a blank page after any that would leave the next one on its back."""

import io
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name


class PrinterFile:
    """It is only for printing, so it leaves out the papers' tags, which would take five times the memory."""

    def __init__(self) -> None:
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

    def save(self, path: Path) -> None:
        self.pdf.Root.ViewerPreferences = Dictionary(Duplex=Name.DuplexFlipLongEdge)
        self.pdf.save(path, stream_decode_level=pikepdf.StreamDecodeLevel.none, deterministic_id=True)
