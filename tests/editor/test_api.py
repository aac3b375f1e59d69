import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

import asciimap
from tests.support import write

PROGRAM = """
import sys
import asciimap

edit = asciimap.edit
assert "starlette" not in sys.modules
print(edit("map.twee", port=0, open_browser=False, ready=lambda url: print(url, flush=True)))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process.")
def test_edit_serves_until_interrupted_and_prints_nothing_itself():
    write("map.twee", ":: Hall [map]\n00\n")
    command = [sys.executable, "-c", PROGRAM]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            address = process.stdout.readline().strip()
            with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
                assert b"editor.js" in page.read()
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30) == ("[]\n", "")
        finally:
            process.kill()
    assert process.returncode == 0


@pytest.mark.parametrize(("paths", "port"), [([], 0), (["-"], 0), (["map.twee"], 70_000)])
def test_edit_refuses_what_it_cannot_serve(paths, port):
    with pytest.raises(asciimap.AsciimapError, match="bad-option"):
        asciimap.edit(*paths, port=port, open_browser=False)
