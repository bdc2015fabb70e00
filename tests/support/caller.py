"""A program that uses the library. It prints what that changed in its process, what it was told, and whom it called."""

import gc
import json
import logging
import os
import sys
import warnings

WATCHED_LOGGERS = ("", "caller", "recall", "py.warnings", "great_expectations", "apprise")


def state():
    loggers = {name: logging.getLogger(name) for name in WATCHED_LOGGERS}
    return {
        **{f"variable {name}": value for name, value in os.environ.items()},
        **{
            f"logger {name}": (each.level, each.propagate, each.disabled, [*each.handlers])
            for name, each in loggers.items()
        },
        "logging": (logging.root.manager.disable, logging.getLoggerClass()),
        "warnings": ([*warnings.filters], warnings.showwarning),
        "collector": (gc.isenabled(), gc.get_freeze_count(), gc.get_threshold()),
    }


def main(is_unusual):
    heard, hosts, changed = set(), set(), {}
    handler = logging.Handler()
    handler.emit = lambda record: heard.add(record.name.partition(".")[0])
    logging.basicConfig(level=logging.DEBUG, handlers=[handler])
    if is_unusual:
        gc.disable()
        logging.captureWarnings(True)

    def watch(event, arguments):
        if event == "socket.getaddrinfo" or (event == "socket.connect" and isinstance(arguments[1], tuple)):
            hosts.add(host := arguments[0] if event == "socket.getaddrinfo" else arguments[1][0])
            if host not in ("127.0.0.1", "::1", "localhost"):
                raise OSError("Only loopback may be called.")

    sys.addaudithook(watch)
    before = state()

    def note(step):
        after = state()
        changed[step] = sorted(key for key in {*before, *after} if before.get(key) != after.get(key))

    import recall.project

    note("import")
    project = recall.open()
    assert project.run(as_of="2026-03-04").exit_code == 3
    note("run")
    project.summary()
    project.misses()
    project.explain("u", "a")
    note("questions")
    # It must still be possible to turn this on.
    logging.captureWarnings(True)
    warnings.warn("The caller's own.", stacklevel=1)
    print(json.dumps({"changed": changed, "heard": sorted(heard), "hosts": sorted(hosts)}))


if __name__ == "__main__":
    main(sys.argv[1] == "unusual")
