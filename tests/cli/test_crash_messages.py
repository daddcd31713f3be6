"""What smoke and a run say of engines that go wrong in each real runtime."""

import shlex
import shutil
import subprocess
import sys

import pytest

from dicespec.support.text import log_excerpt, short_stacks

HELLO = r'"{\"seq\": 1, \"protocol\": 1, \"games\": [\"bank-it\"]}"'
# Each answers hello, and fails deep in a stack at the next request.
SOURCES = {
    "crash.py": f"""
def even(n): return odd(n - 1) if n else {{}}["no " + "picture"]
def odd(n): return even(n - 1)
input(); print({HELLO}, flush=True); input(); even(200)
""",
    "crash.js": f"""
const dig = (n) => n ? dig(n - 1) : (() => {{ throw Error('no ' + 'picture'); }})();
require('readline').createInterface({{ input: process.stdin }})
  .on('line', (line) => line.includes('hello') ? console.log({HELLO}) : dig(200));
""",
    "Crash.java": f"""
public class Crash {{
    static int dig(int n) {{ return n > 0 ? dig(n - 1) : Integer.parseInt("no picture"); }}

    public static void main(String[] arguments) throws Exception {{
        var in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        var out = new java.io.PrintWriter(System.out, arguments.length == 0);
        for (String line; (line = in.readLine()) != null; ) {{
            if (line.contains("hello")) out.println({HELLO});
            else dig(1000);
        }}
    }}
}}
""",
    "crash.rs": f"""
fn dig(n: u32) {{ if n > 0 {{ dig(n - 1) }} else {{ panic!("no picture") }} }}

fn main() {{
    std::env::set_var("RUST_BACKTRACE", "1");
    for line in std::io::stdin().lines() {{
        if line.unwrap().contains("hello") {{ println!("{{}}", {HELLO}) }} else {{ dig(200) }}
    }}
}}
""",
}
COMPILERS = {"Crash.java": "javac", "crash.rs": "rustc"}


@pytest.fixture(scope="module")
def command(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("crash")
    source = folder / request.param
    source.write_text(SOURCES[source.name])
    if compiler := COMPILERS.get(source.name):
        if not shutil.which(compiler):
            pytest.skip(f"no {compiler}")
        subprocess.run([compiler, source.name], cwd=folder, check=True)
    words = {
        ".py": [sys.executable, source],
        ".js": ["node", source],
        ".java": ["java", "-cp", folder, "Crash"],
        ".rs": [folder / "crash"],
    }
    return shlex.join(map(str, words[source.suffix]))


@pytest.mark.slow
@pytest.mark.parametrize("command", SOURCES, indirect=True)
def test_the_message_of_an_uncaught_exception_is_shown(dicespec, command):
    smoke = dicespec("smoke", "--cmd", command)
    assert smoke.code == 2
    assert "no picture" in smoke.stdout
    assert "\\u0009" not in smoke.stdout
    run = dicespec("run", "--cmd", command, "--only", "bank-it.start/after-another-game")
    assert run.code == 2
    assert "no picture" in run.stderr
    assert "crash." in run.stderr.lower()


@pytest.mark.slow
@pytest.mark.parametrize("command", ["Crash.java"], indirect=True)
def test_an_unflushed_print_writer_is_not_taken_for_a_loop(dicespec, command):
    run = dicespec("smoke", "--cmd", f"{command} unflushed", "--start-timeout", "2")
    assert run.code == 2
    assert "flush() on the PrintWriter" in run.stdout
    assert "endless loop" not in run.stdout


@pytest.mark.parametrize(
    "message",
    [
        ["AssertionError [ERR_ASSERTION]: Expected values to be equal"],
        ['Exception in thread "main" game.Broken: no picture', "Caused by: java.io.IOException"],
        ["thread 'main' panicked at src/main.rs:3:5:", "no picture"],
        ["error[E0425]: cannot find value `face` in this scope"],
    ],
)
def test_an_excerpt_keeps_a_message_that_many_lines_follow(message):
    after = [f"  detail {number}" for number in range(30)]
    assert log_excerpt(["rolling", *message, *after], 6) == message + after[len(message) - 6 :]


def test_an_ordinary_log_keeps_its_last_lines():
    lines = [text for n in range(9) for text in (f"  {n}: rolled", f"  at turn {n}")]
    assert short_stacks(lines) == lines
    assert log_excerpt(lines, 6) == lines[-6:]
    assert log_excerpt(lines[:2], 6) == lines[:2]
