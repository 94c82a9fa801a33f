"""Books of proved puzzles, as PDF and as HTML. docs/books.md describes them."""

from puzzles.book.cards import write_cards
from puzzles.book.gathering import Refused, gather
from puzzles.book.html import book_html
from puzzles.book.model import Book, Chapter, Cover, Imprint, Paper, Stock
from puzzles.book.outline import read_outline
from puzzles.book.pdf import book_for_press, book_pdf

__all__ = [
    "Book",
    "Chapter",
    "Cover",
    "Imprint",
    "Paper",
    "Refused",
    "Stock",
    "book_for_press",
    "book_html",
    "book_pdf",
    "gather",
    "read_outline",
    "write_cards",
]
