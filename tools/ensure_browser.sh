#!/bin/sh
# Installs a Chromium unless dicespec finds one. The argument is the Python that has dicespec.
python=$1

find_browser() {
    "$python" -c '
import sys
from dicespec.drivers.page.browser import find_browser
from dicespec.verdicts import CannotJudge
try:
    print("Browser:", find_browser())
except CannotJudge as error:
    sys.exit(str(error))'
}

find_browser && exit 0
# No install can mend a setting that names a missing program.
[ -n "${DICESPEC_BROWSER:-}" ] && exit 1

from_apt() {
    command -v apt-get >/dev/null || return 1
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    $sudo apt-get update && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y "$@"
}

from_playwright() {
    "$python" -m playwright install chromium
}

# Debian's package brings the libraries that Chromium needs. Ubuntu's is only a pointer to a snap.
if [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
    from_apt chromium chromium-headless-shell || from_playwright
else
    from_playwright || from_apt chromium
fi
find_browser
