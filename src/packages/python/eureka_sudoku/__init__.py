"""Eureka: solve, explain, rate and make Sudoku puzzles. See `docs/python.md`."""

from .batch import count_many, explain_many, rate_many, solve_many
from .calls import backdoors, check, count, diagnose, explain, generate, hint, prove, rate, solve, steps, techniques, verify
from .errors import EurekaError, EurekaWarning, GaveUpError, InputError, NoSolutionError, OptionError
from .files import parse, read, read_array, verify_file
from .grid import Grid, Puzzle
from .paths import Hint, Mistake, Path, Proof, Step, Steps
from .results import Backdoor, Backdoors, Check, Count, Diagnosis, Generated, PathSummary, Rating, Remark, Technique, Verification

__all__ = ['Backdoor', 'Backdoors', 'Check', 'Count', 'Diagnosis', 'EurekaError', 'EurekaWarning', 'GaveUpError', 'Generated', 'Grid', 'Hint', 'InputError', 'Mistake', 'NoSolutionError', 'OptionError', 'Path', 'PathSummary', 'Proof', 'Puzzle', 'Rating', 'Remark', 'Step', 'Steps', 'Technique', 'Verification', 'backdoors', 'check', 'count', 'count_many', 'diagnose', 'explain', 'explain_many', 'generate', 'hint', 'parse', 'prove', 'rate', 'rate_many', 'read', 'read_array', 'solve', 'solve_many', 'steps', 'techniques', 'verify', 'verify_file']
