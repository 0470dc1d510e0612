"""Runs a program on many inputs, each in a fork of an interpreter that has never run it.

The batch ends at the first run that is slow, is killed or leaves a trace in the working folder.
`toolchain/batch.rs` describes what is read and written.
"""

import atexit
import builtins
import gc
import os
import signal
import sys
import types

assert sys.platform != "win32", "Windows cannot fork"

INPUT, OUTPUT, ERRORS = ".case-input", ".case-output", ".case-errors"
MOST_PRINTED_BYTES = 256 << 10
# These take longer to import than a small case takes to solve, and keep nothing that a run can see.
SHARED_MODULES = {"bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "queue", "re", "typing"}


def read_inputs() -> "list[bytes]":
    # `sys.stdin` must stay as new, since the program inherits it.
    with open(0, "rb", closefd=False) as stream:
        return [stream.read(int(length)) for length in iter(stream.readline, b"")]


def replace(name: str, contents: bytes) -> None:
    if os.path.lexists(name):
        os.remove(name)
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    with open(name, "wb") as file:
        file.write(contents)


def read(name: str) -> bytes:
    with open(name, "rb") as file:
        return file.read(MOST_PRINTED_BYTES + 1)


def state_of_folder() -> "set[tuple[str, int, int]]":
    paths = []
    for folder, folders, files in os.walk("."):
        paths += [os.path.join(folder, name) for name in [".", *folders, *files] if name not in (OUTPUT, ERRORS)]
    return {(path, own.st_size, own.st_ctime_ns) for path, own in zip(paths, map(os.lstat, paths))}


def become_a_run(seconds: float) -> None:
    os.setpgid(0, 0)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    for stream, (name, mode) in enumerate([(INPUT, os.O_RDONLY), (OUTPUT, os.O_WRONLY), (ERRORS, os.O_WRONLY)]):
        opened = os.open(name, mode)
        os.dup2(opened, stream)
        os.close(opened)


def kill_what_it_started(run: int) -> None:
    try:
        os.killpg(run, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        return


def fork_for_each_input(seconds: float, input_files: "list[str]") -> None:
    """Returns only in a fork, which is then to run the program."""
    for text in read_inputs():
        for name in [INPUT, *input_files]:
            replace(name, text)
        for name in OUTPUT, ERRORS:
            replace(name, b"")
        before = state_of_folder()
        run = os.fork()
        if run == 0:
            return become_a_run(seconds)
        _, status, usage = os.wait4(run, 0)
        kill_what_it_started(run)
        output, errors = read(OUTPUT), read(ERRORS)
        is_too_long = max(len(output), len(errors)) > MOST_PRINTED_BYTES
        if not os.WIFEXITED(status) or is_too_long or state_of_folder() != before:
            break
        microseconds = int(1e6 * (usage.ru_utime + usage.ru_stime))
        heading = b"%d %d %d %d\n" % (os.WEXITSTATUS(status), microseconds, len(output), len(errors))
        os.write(1, heading + output + errors)
    os._exit(0)


def run_program(code: types.CodeType, program: types.ModuleType) -> None:
    has_ended_well = False

    def skip_the_clearing_up() -> None:
        """Freeing every module takes longer than a small case. Threads and exit handlers are done by now."""
        if has_ended_well and sys.implementation.name == "cpython":
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)

    atexit.register(skip_the_clearing_up)
    sys.modules["__main__"] = program
    try:
        exec(code, vars(program))  # noqa: S102
    except SystemExit as leaving:
        has_ended_well = leaving.code is None or leaving.code == 0
        raise
    has_ended_well = True


def main() -> None:
    source, milliseconds, *input_files = sys.argv[1:]
    sys.argv, sys.path[0] = [source], os.getcwd()
    program = types.ModuleType("__main__")
    program.__file__ = os.path.abspath(source)
    vars(program)["__builtins__"] = builtins
    with open(source, "rb") as file:
        code = compile(file.read(), program.__file__, "exec", dont_inherit=True)
    for name in SHARED_MODULES.intersection(code.co_names):
        __import__(name)
    # Otherwise each fork would copy the whole heap by collecting it. PyPy cannot be asked.
    if hasattr(gc, "freeze"):
        gc.freeze()
    fork_for_each_input(int(milliseconds) / 1000, input_files)
    run_program(code, program)


main()
