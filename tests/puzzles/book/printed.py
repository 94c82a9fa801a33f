"""What a PDF holds, read back as a printer's or a screen reader's software would."""

from io import BytesIO
from math import hypot

from pypdf import PdfReader
from pypdf.generic import ContentStream, DictionaryObject


def opened(data):
    return PdfReader(BytesIO(data))


def text_of(pdf, number):
    return " ".join(pdf.pages[number - 1].extract_text().split())


def bookmarks(pdf):
    """The page of each part, by its title, and of each puzzle and solution, by (part, number)."""
    pages, part = {}, None
    for item in pdf.outline:
        if isinstance(item, list):
            for each in item:
                pages[part, int(each.title.split(".")[0])] = page_of(pdf, each)
        else:
            part = item.title
            pages[part] = page_of(pdf, item)
    return pages


def page_of(pdf, bookmark):
    return pdf.get_destination_page_number(bookmark) + 1


def links_from(pdf, number):
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(pdf.pages, 1)}
    targets = (link.get_object()["/Dest"].get_object() for link in pdf.pages[number - 1]["/Annots"])
    return {numbers[target[0].idnum] for target in targets}


def lettering(pdf, page):
    """The place and the printed size of each piece of text, in diagrams too: (x, y, points)."""
    return list(_lettering(pdf, page.get_contents(), page["/Resources"], (1, 0, 0, 1, 0, 0)))


def _lettering(pdf, stream, resources, matrix):
    saved, size, placed = [], 0, None
    for operands, operator in ContentStream(stream, pdf).operations:
        if operator == b"q":
            saved.append(matrix)
        elif operator == b"Q":
            matrix = saved.pop()
        elif operator == b"cm":
            matrix = _times(operands, matrix)
        elif operator == b"Tf":
            size = float(operands[1])
        elif operator == b"Tm":
            placed = _times(operands, matrix)
        elif operator in (b"Tj", b"TJ"):
            yield placed[4], placed[5], size * hypot(placed[2], placed[3])
        elif (
            operator == b"Do"
            and (form := resources["/XObject"][operands[0]])["/Subtype"] == "/Form"
        ):
            yield from _lettering(pdf, form, form["/Resources"], matrix)


def _times(first, second):
    a, b, c, d, e, f = map(float, first)
    g, h, i, j, k, m = second
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def tags(pdf):
    """Every element of the structure tree, in reading order."""

    def walk(node):
        node = node.get_object()
        if isinstance(node, list):
            for child in node:
                yield from walk(child)
        elif isinstance(node, DictionaryObject) and "/S" in node:
            yield node
            yield from walk(node.get("/K", pdf.trailer))

    return list(walk(pdf.root_object["/StructTreeRoot"]["/K"]))
