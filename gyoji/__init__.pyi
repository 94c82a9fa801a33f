# No module here may have a function's name: importing it would replace the function.
from .advice import AnalyseResult, analyse
from .aiming import AimResult, aim
from .assurance import CheckResult, CompareResult, ProveResult, check, compare, prove
from .authoring import AnnotateResult, VerifyResult, annotate, verify
from .books import BookResult, make_book
from .boxes import BoxReport, NewBox, examine_box, new_box
from .composing import GenerateResult, ThemeList, generate, list_themes
from .corpus import ExportResult, export, make_faq
from .files import Box, Record, load, load_box, loads, loads_box
from .hanami import park, score
from .hibachi import action, bowl, cook
from .oneline import OneLineResult
from .positions import Drawing, SetUp, draw, new
from .reference import RuleList, find_rules
from .result import BadInput, Budget, Listener, NoVerdict, Result, Status
from .reviewing import ReviewResult, review
from .rulings import (
    AdjudicateResult,
    SolveResult,
    Undecided,
    adjudicate,
    after_play,
    at_step,
    solve,
)
from .schemas import schema
from .testing import EngineReport, assert_passes, test
from .workbench.server import serve

__all__ = [
    "AdjudicateResult",
    "AimResult",
    "AnalyseResult",
    "AnnotateResult",
    "BadInput",
    "BookResult",
    "Box",
    "BoxReport",
    "Budget",
    "CheckResult",
    "CompareResult",
    "Drawing",
    "EngineReport",
    "ExportResult",
    "GenerateResult",
    "Listener",
    "NewBox",
    "NoVerdict",
    "OneLineResult",
    "ProveResult",
    "Record",
    "Result",
    "ReviewResult",
    "RuleList",
    "SetUp",
    "SolveResult",
    "Status",
    "ThemeList",
    "Undecided",
    "VerifyResult",
    "action",
    "adjudicate",
    "after_play",
    "aim",
    "analyse",
    "annotate",
    "assert_passes",
    "at_step",
    "bowl",
    "check",
    "compare",
    "cook",
    "draw",
    "examine_box",
    "export",
    "find_rules",
    "generate",
    "list_themes",
    "load",
    "load_box",
    "loads",
    "loads_box",
    "make_book",
    "make_faq",
    "new",
    "new_box",
    "park",
    "prove",
    "review",
    "schema",
    "score",
    "serve",
    "solve",
    "test",
    "verify",
]
