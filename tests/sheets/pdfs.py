"""Reading PDFs back, with another library than the ones that wrote them."""

from io import BytesIO

from pypdf import PdfReader


def opened(pdf):
    return PdfReader(BytesIO(pdf) if isinstance(pdf, bytes) else pdf)


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in opened(pdf).pages]


def words(pdf):
    return " ".join(pages(pdf))


def formulas(pdf):
    """The alt text of each formula in the tags, in reading order; None where it has none."""

    def walk(node):
        node = node.get_object()
        if isinstance(node, list):
            for child in node:
                yield from walk(child)
        elif isinstance(node, dict):
            if node.get("/S") == "/Formula":
                yield node.get("/Alt")
            if "/K" in node:
                yield from walk(node["/K"])

    return list(walk(opened(pdf).trailer["/Root"]["/StructTreeRoot"]))


def links(pdf):
    return [x.get_object()["/A"]["/URI"] for page in opened(pdf).pages for x in page.get("/Annots", [])]
