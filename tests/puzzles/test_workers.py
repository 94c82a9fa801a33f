import multiprocessing
import subprocess
import sys

import pytest

from puzzles import workers
from tests.samples import ROOT

SCRIPT = """
import multiprocessing, sys, time
sys.path.insert(0, {root!r})
from puzzles.workers import in_order

def work(task):
    print("working", flush=True)
    time.sleep(600)

if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    list(in_order(work, iter(range(2)), 2))
"""


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_do_not_outlive_a_killed_parent(tmp_path, method):
    (script := tmp_path / "script.py").write_text(SCRIPT.format(root=str(ROOT), method=method))
    parent = subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE)
    assert b"working" in parent.stdout.readline()
    parent.kill()
    parent.communicate(timeout=60)  # the pipe closes only when its last holder is gone
    assert parent.returncode != 0


def test_no_more_workers_are_asked_for_than_windows_allows(monkeypatch):
    def refuse(jobs, initializer):
        raise ValueError(jobs)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    with pytest.raises(ValueError, match="61"):
        next(workers.in_order(str, iter([1]), 64))
