import multiprocessing
import signal
import threading

import eureka_sudoku as e
import numpy as np
import pytest
from support import CLASH, EMPTY, PUZZLE, SAMPLE, SOLUTION, numbers

LINES = [PUZZLE, CLASH, EMPTY] * 1000
ARRAY = np.array([numbers(line) for line in LINES])
ENDLESS = 10**15


@pytest.mark.parametrize(
    "array",
    [ARRAY, ARRAY.astype(np.uint8), ARRAY.astype(np.float32), np.asfortranarray(ARRAY), ARRAY[::4]],
)
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_an_array_gives_an_array_of_its_shape(array, shape):
    given = array.reshape(shape)
    solved = e.solve_many(given, unique=True)
    assert (solved.shape, solved.dtype) == (given.shape, np.uint8)
    expected = [numbers(SOLUTION), [0] * 81, [0] * 81] * (len(given) // 3)
    assert solved.reshape(-1, 81).tolist() == expected
    assert e.count_many(given).tolist() == [1, 0, 2] * (len(given) // 3)


def test_a_list_gives_a_list():
    solutions = e.solve_many(iter(LINES), threads=3)
    assert solutions[:2] == [SOLUTION, None]
    assert e.count(solutions[2]).count == 1
    assert e.solve_many(np.array(LINES), threads=1) == solutions
    assert e.count_many(LINES[:3], 5000) == [1, 0, 5000]
    assert e.solve_many([]) == e.count_many([]) == e.rate_many([]) == []
    assert e.solve_many(ARRAY[:0]).shape == (0, 81)


def test_pencilmarks_count_in_a_batch():
    rubbed_out = e.Grid(PUZZLE).to_dict()
    rubbed_out["candidates"][0] = "49"
    assert e.solve_many([rubbed_out, PUZZLE]) == [None, SOLUTION]
    assert e.count_many([rubbed_out, PUZZLE]) == [0, 1]


@pytest.mark.parametrize("value", [10, -1, 256, 1.5, np.nan])
def test_a_value_that_is_no_digit_is_named(value):
    array = ARRAY.astype(type(value))
    array[2000, 80] = value
    with pytest.raises(e.InputError, match=f"puzzle 2001: {value} is not a digit"):
        e.solve_many(array)


def test_a_bad_batch_is_refused_before_any_work():
    with pytest.raises(e.InputError, match="puzzle 2: line 1"):
        e.count_many([EMPTY, PUZZLE[1:]], ENDLESS)
    with pytest.raises(e.InputError, match="not one puzzle"):
        e.solve_many(PUZZLE)
    with pytest.raises(e.InputError, match="shape"):
        e.solve_many(ARRAY[0].reshape(9, 9))
    with pytest.raises(e.OptionError, match="threads"):
        e.solve_many(LINES, threads=0)


def test_progress_is_told_and_may_stop_the_work():
    done = []
    e.rate_many(SAMPLE[:3], progress=done.append)
    assert done == sorted(done)
    assert done[-1] == 3
    with pytest.raises(ZeroDivisionError):
        e.count_many([EMPTY] * 9, ENDLESS, progress=lambda _: 1 / 0)


@pytest.fixture
def ctrl_c():
    """A shell's background job starts with the signal ignored, and Python leaves it so."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.parametrize(
    "call",
    [
        lambda: e.count(EMPTY, ENDLESS),
        lambda: e.count_many([EMPTY] * 9, ENDLESS),
        lambda: e.count_many(np.zeros((10**6, 81), np.uint8), 1000),
        lambda: e.generate(10**9),
    ],
)
def test_another_thread_runs_and_ctrl_c_stops_the_call(call, ctrl_c):
    # The timer's thread could not send the signal if the call held the interpreter.
    threading.Timer(0.3, ctrl_c).start()
    with pytest.raises(KeyboardInterrupt):
        call()


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork")
def test_a_forked_process_can_run_a_batch():
    expected = e.rate_many(SAMPLE[:2])
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(e.rate_many, [SAMPLE[:2]]).get(60) == expected
